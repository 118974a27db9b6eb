"""BIT notation: B and I tags inside an entity, and the part of speech outside, where BIO has O."""

from collections.abc import Sequence

from normalizer.document import Entity, Morpheme
from normalizer.morphemes import POS

LABELS = ("PS", "LC", "OG", "DT", "TI", "QT")
OUTSIDE = 2 * len(LABELS)  # tags below this are B and I of each label in turn
POS_INDEX = {pos: at for at, pos in enumerate(POS)}


def encode(units: Sequence[Morpheme], entities: Sequence[Entity], bit: bool) -> list[int]:
    """A tag for each unit. A unit belongs to the entity that it starts in."""
    tags = [OUTSIDE + POS_INDEX[unit.pos] * bit for unit in units]
    for entity in entities:
        inside = [at for at, unit in enumerate(units) if entity.start <= unit.start < entity.end]
        for at in inside:
            tags[at] = 2 * LABELS.index(entity.label) + (at != inside[0])
    return tags


def decode(units: Sequence[Morpheme], tags: Sequence[int]) -> list[Entity]:
    entities: list[Entity] = []
    before = OUTSIDE
    for unit, tag in zip(units, tags, strict=True):
        if tag < OUTSIDE:
            goes_on = tag % 2 and before // 2 == tag // 2
            entities.append(Entity(entities.pop().start if goes_on else unit.start, unit.end, LABELS[tag // 2]))
        before = tag
    return entities
