"""SSML as input."""

from normalizer.ssml.parsing import MAX_DEPTH, Script, parse

__all__ = ["MAX_DEPTH", "Script", "parse"]
