"""Finds everything in a line that is not plain Hangul, and lists the ways to read it."""

from normalizer.spans.finder import find_sites
from normalizer.spans.site import Site

__all__ = ["Site", "find_sites"]
