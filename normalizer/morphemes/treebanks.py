"""Reads gold morphemes from KLUE-DP and CoNLL-U files."""

from pathlib import Path

from normalizer.errors import InputError
from normalizer.training.corpus import read_blocks

Analysis = tuple[tuple[str, str], ...]  # a word's morphemes, as form and tag
Sentence = list[tuple[str, Analysis]]  # the words between spaces; the analysis is empty where the file's is broken


def read_treebank(path: Path) -> list[Sentence]:
    """Rows have six columns in KLUE-DP, with spaces between the morphemes, and ten in CoNLL-U, with plus signs."""
    sentences = []
    for block in read_blocks(path):
        sentence: Sentence = []
        glued = False
        for number, cells in block:
            if len(cells) not in (6, 10) or cells[1].split() != [cells[1]]:
                raise InputError(f"{path}, line {number}: expected a word in 6 columns (KLUE-DP) or 10 (CoNLL-U)")
            if not cells[0].isdigit():  # CoNLL-U's ranges and empty nodes
                continue
            word = cells[1]
            forms, tags = (cells[2].split(" "), cells[3]) if len(cells) == 6 else (cells[2].split("+"), cells[4])
            whole = len(forms) == tags.count("+") + 1 and all(forms)
            analysis = tuple(zip(forms, tags.split("+"), strict=True)) if whole else ()
            if glued:
                before, known = sentence.pop()
                word, analysis = before + word, known + analysis if known and analysis else ()
            sentence.append((word, analysis))
            glued = "SpaceAfter=No" in cells[-1]
        sentences.append(sentence)
    return sentences


def text_of(sentence: Sentence) -> str:
    return " ".join(word for word, _ in sentence)
