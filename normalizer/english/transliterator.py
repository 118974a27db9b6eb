"""Guesses the Hangul spelling of a word that no table holds."""

from normalizer.english.letters import spell
from normalizer.model_folder import ModelFolder


class Transliterator:
    def __init__(self, folder: ModelFolder) -> None:
        self._folder = folder

    def __call__(self, word: str) -> str:
        return spell(word)
