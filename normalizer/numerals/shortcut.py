"""A linear model of the words beside a site.

Where it is all but certain, the network need not run. Elsewhere it has a vote, since their errors differ.
"""

import re
import zlib

import numpy as np

from normalizer.model_folder import ModelFolder
from normalizer.spans import Site
from normalizer.syllables import Array

SHORTCUT = "shortcut.bin"
ROWS = 1 << 17
STEP = 1 / 32
"""What one unit of a stored weight is worth."""
CERTAIN = 0.95
"""The confidence from which its decision stands."""
VOTE = 0.75
"""The weight of its scores beside the network's."""
_DIGITS = str.maketrans("123456789", "000000000")
_LATIN, _ZEROS = re.compile("[A-Za-z]+"), re.compile("0+")
_CUES = 5


def weights_of(folder: ModelFolder) -> Array | None:
    """A row of bytes for each feature, if the model has a shortcut."""
    return np.frombuffer(folder.read(SHORTCUT), np.int8).reshape(ROWS, -1) if folder.settings.get("shortcut") else None


def feature_rows(text: str, site: Site) -> list[int]:
    """Users' stored models are indexed by these rows, so a change to them needs a new model format."""
    written = text[site.start : site.end]
    shape = written.translate(_DIGITS)
    left = text[max(0, site.start - 30) : site.start].translate(_DIGITS)
    right = text[site.end : site.end + 12].translate(_DIGITS)
    before, after = [""] * _CUES + left.split(), [*right.split(), "", "", ""]
    listed = " ".join(site.readings)
    features = (
        *(listed, written, shape, f"{listed}|{shape}"),
        *(right[:1], right[:2], right[:3], right[:4], after[0], after[1][:2], f"{right[:1]}|{after[1][:2]}"),
        *(left[-1:], left[-2:], left[-3:], before[-1], before[-1][:2], before[-2][:2], _LATIN.sub("a", left[-3:])),
        *(f"{shape}|{right[:1]}", f"{shape}|{right[:2]}", f"{written}|{right[:2]}", f"{shape}|{left[-2:]}"),
        *(f"{left[-1:]}|{right[:1]}", f"{before[-1][:2]}|{right[:1]}", f"{before[-1]}|{written}"),
    )
    # A cue word counts wherever it stands, together with the counter or the pattern that it is a cue for.
    subject = right.lstrip()[:1] if site.kind == "number" else _ZEROS.sub("0", shape)
    cues = [*before[-_CUES:], *after[1:3]]
    paired = (f"{after[1][:1]}|{subject}", f"{before[-1][-1:]}|{subject}|{right[1:2]}", f"{after[1][-1:]}|{right[:2]}")
    rows = [_row(feature, kind) for kind, feature in enumerate((*features, *paired), 1)]
    return rows + [_row(f"{word[:2]}|{subject}", 0) for word in cues]


def _row(feature: str, kind: int) -> int:
    return zlib.crc32(feature.encode("utf-8", "replace"), kind) % ROWS
