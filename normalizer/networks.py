"""The trained stages, each loaded when a text first needs it."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property, lru_cache
from pathlib import Path

from normalizer.commas import CommaClassifier
from normalizer.document import Entity, Morpheme
from normalizer.english import Transliterator
from normalizer.entities import Recognizer
from normalizer.errors import ModelError
from normalizer.model_folder import ModelFolder
from normalizer.morphemes import Tagger
from normalizer.numerals import Classifier
from normalizer.spacing import Spacer
from normalizer.spans import Site
from normalizer.tables import MODELS

STAGES = ("spacing", "morphemes", "entities", "numerals", "english", "commas")
Layers = tuple[list[Morpheme], list[Entity]]


class Networks:
    """The stages in the sub-folders of `folder`, and the shipped ones for those it lacks."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        own = [stage for stage in STAGES if (folder / stage).exists()]
        if not own:
            raise ModelError(f"{folder} is no models folder: it needs a sub-folder named one of {', '.join(STAGES)}")
        self.folders = {stage: ModelFolder((folder if stage in own else MODELS) / stage) for stage in STAGES}
        if folder != MODELS:
            for stage in own:  # a user's own folder fails now, and not at some later sentence
                self.folders[stage].verify()
        self.transliterate = lru_cache(maxsize=4096)(lambda word: self._transliterator(word))

    def weigh(self, text: str, sites: Sequence[Site], before: str) -> list[dict[str, float]]:
        """For each site, the probability of each tag, from the cheapest of three opinions that is sure of itself.

        They are the shortcut's, the classifier's on the text alone, and the classifier's with morphemes, entities
        and the words `before` the text.
        """
        classifier = self.classifier
        weights = [classifier.obvious(text, site) for site in sites]
        if None in weights and classifier.sure < 1:
            for at, glance in enumerate(classifier.weigh(text, sites, (), ())):
                weights[at] = weights[at] or (glance if max(glance.values()) >= classifier.sure else None)
        informed = []
        if None in weights:
            moved = [replace(site, start=site.start + len(before), end=site.end + len(before)) for site in sites]
            informed = classifier.weigh(before + text, moved, *self.layers(before + text))
        return [sure or informed[at] for at, sure in enumerate(weights)]

    def load(self) -> None:
        """What a first sentence may have left unloaded."""
        self.classifier.weigh("1번", [Site(0, 1, "number", {"sino": "일"})], (), ())
        self.spacer.edits("가나", True, ())

    def layers(self, text: str) -> Layers:
        morphemes = self.tagger.morphemes(text)
        return morphemes, self.recognizer.entities(text, morphemes)

    @cached_property
    def tagger(self) -> Tagger:
        return Tagger(self.folders["morphemes"])

    @cached_property
    def spacer(self) -> Spacer:
        return Spacer(self.folders["spacing"], self.tagger)

    @cached_property
    def recognizer(self) -> Recognizer:
        return Recognizer(self.folders["entities"])

    @cached_property
    def classifier(self) -> Classifier:
        return Classifier(self.folders["numerals"])

    @cached_property
    def commas(self) -> CommaClassifier:
        return CommaClassifier(self.folders["commas"])

    @cached_property
    def _transliterator(self) -> Transliterator:
        return Transliterator(self.folders["english"])
