"""A linear model of the few characters beside a site. Where it is all but certain, the network need not run."""

import re
import zlib

from normalizer.spans import Site

SHORTCUT = "shortcut.bin"
ROWS = 1 << 16
STEP = 1 / 32
"""What one unit of a stored weight is worth."""
CERTAIN = 0.98
"""The confidence from which its decision stands."""
_DIGITS = str.maketrans("123456789", "000000000")
_LATIN = re.compile("[A-Za-z]+")


def feature_rows(text: str, site: Site) -> list[int]:
    written = text[site.start : site.end]
    shape = written.translate(_DIGITS)
    left = text[max(0, site.start - 12) : site.start].translate(_DIGITS)
    right = text[site.end : site.end + 12].translate(_DIGITS)
    before, after = ["", "", *left.split()], [*right.split(), "", ""]
    listed = " ".join(site.readings)
    features = (
        *(listed, written, shape, f"{listed}|{shape}"),
        *(right[:1], right[:2], right[:3], right[:4], after[0], after[1][:2], f"{right[:1]}|{after[1][:2]}"),
        *(left[-1:], left[-2:], left[-3:], before[-1], before[-1][:2], before[-2][:2], _LATIN.sub("a", left[-3:])),
        *(f"{shape}|{right[:1]}", f"{shape}|{right[:2]}", f"{written}|{right[:2]}", f"{shape}|{left[-2:]}"),
        *(f"{left[-1:]}|{right[:1]}", f"{before[-1][:2]}|{right[:1]}", f"{before[-1]}|{written}"),
    )
    return [zlib.crc32(feature.encode("utf-8", "replace"), kind) % ROWS for kind, feature in enumerate(features)]
