"""Normalizes the text in a corpus file, and keeps everything else in it."""
