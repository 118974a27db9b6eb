"""Derives the usage of each comma from a dependency tree.

A comma is listing if it stands between two conjuncts that are not clauses. Every other comma is separation.
"""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from normalizer.commas.classifier import LISTING, SEPARATION
from normalizer.commas.examples import Labelled
from normalizer.commas.segments import COMMA
from normalizer.document import Morpheme
from normalizer.errors import InputError
from normalizer.training.corpus import read_blocks

_CONJUNCT = re.compile(r"conj|list|.*_CNJ")
_PARALLEL = ("amod", "nummod", "obj", "NP_OBJ")  # two of these on one head are a list, though no arc joins them
_CLAUSE_END = re.compile(r"(^|\+)(EC|EF|ec[csx]|ef)(\+(J\w+|j\w+|S\w))*$")  # in Sejong and KAIST tags
_VERB = re.compile(r"V[VAX]|XS[VA]|p[vax]|xs[vm]")
_HANGUL = re.compile("[가-힣]")
_CLAUSE_PARTS = ("nsubj", "csubj", "cop", "aux", "expl")
_BARE_NOUN = re.compile(r"(^|\+)(NN[GP]|nq|ncn)$")
_RESTATING = re.compile(r"(즉|곧|이른바|소위|예컨대|이를테면|말하자면|가령|특히|이들은|[이그]것[이은])$")


class Token(NamedTuple):
    """`head` counts from 0 and is -1 at the root. `universal` is empty in KLUE-DP."""

    form: str
    universal: str
    tags: str
    head: int
    relation: str
    glued: bool


Tree = Sequence[Token]


def read_trees(path: Path) -> list[Tree]:
    """The sentences of a KLUE-DP or CoNLL-U file that have a comma."""
    trees: list[Tree] = []
    for block in read_blocks(path):
        rows = [(number, cells) for number, cells in block if not re.fullmatch(r"\d+[-.]\d+", cells[0])]
        tree = []
        for number, cells in rows:
            if len(cells) == 6:
                cells = [*cells[:3], "", cells[3], "", *cells[4:], "", ""]
            if len(cells) != 10 or not cells[6].isdecimal() or int(cells[6]) > len(rows):
                raise InputError(f"{path}, line {number}: expected a word and its head, as in KLUE-DP or CoNLL-U")
            tree.append(Token(cells[1], cells[3], cells[4], int(cells[6]) - 1, cells[7], "SpaceAfter=No" in cells[9]))
        if any(token.form.endswith(",") for token in tree):
            trees.append(tree)
    return trees


def labelled(tree: Tree) -> Labelled:
    text, starts = _written(tree)
    ends = {start + len(token.form) - 1: at for at, (token, start) in enumerate(zip(tree, starts, strict=True))}
    offsets = [match.start() for match in COMMA.finditer(text) if match.start() in ends]
    return Labelled(text, {offset: LISTING if _lists(tree, ends[offset]) else SEPARATION for offset in offsets})


def universal_words(tree: Tree) -> list[Morpheme]:
    """The tree's own words and universal tags, for a language that the tagger does not know."""
    pairs = zip(tree, _written(tree)[1], strict=True)
    return [Morpheme(start, start + len(token.form), token.form.lower(), token.universal) for token, start in pairs]


def _written(tree: Tree) -> tuple[str, list[int]]:
    """The text and where each token starts. Punctuation is closed up, as some files do not record its spacing."""
    text, starts = "", []
    for token in tree:
        if token.form in (",", ".", "?", "!", ")"):
            text = text.rstrip()
        starts.append(len(text))
        text += token.form + ("" if token.glued or token.form == "(" else " ")
    return text.rstrip(), starts


def _lists(tree: Tree, comma: int) -> bool:
    """Whether the comma that ends token `comma` is in a list."""
    words = [at for at, token in enumerate(tree) if any(map(str.isalnum, token.form))]
    end = comma
    if tree[comma - 1].form == ")":  # the item is what stands before the brackets
        end = max((at for at in range(comma) if tree[at].form == "("), default=comma)
    if not words or words[0] > end or words[-1] <= comma:
        return False
    before, after = max(at for at in words if at <= end), min(at for at in words if at > comma)
    if (
        _CLAUSE_END.search(tree[before].tags)
        or tree[before].tags.upper() == "MAJ"
        or _RESTATING.match(tree[after].form)
    ):
        return False
    if tree[before].relation in ("compound", "flat") and tree[before].head > comma:  # Kaist's lists of bare nouns
        return True
    # The two branches that meet above the comma. Some treebanks hang a conjunct on a later one, others on the first.
    up_left, up_right = list(_path(tree, before)), list(_path(tree, after))
    left, right = [at for at in up_left if at not in up_right], [at for at in up_right if at not in up_left]
    conjuncts = [at for at in left if tree[at].head > comma] + [at for at in right if 0 <= tree[at].head <= comma]
    if any(_CONJUNCT.fullmatch(tree[at].relation) and not _is_clause(tree, at) for at in conjuncts):
        return True
    if right and tree[right[-1]].relation == "flat" and _BARE_NOUN.search(tree[before].tags):
        return True
    if not left or not right:
        return False
    one, other = tree[left[-1]], tree[right[-1]]
    return one.relation == other.relation and one.relation in _PARALLEL


def _path(tree: Tree, at: int) -> Iterator[int]:
    for _ in tree:  # bounded, should a file hold a cycle
        if at >= 0:
            yield at
            at = tree[at].head


def _is_clause(tree: Tree, at: int) -> bool:
    """Whether a conjunct is a predicate. A Korean noun with the copula is not: it ends the list in 사과, 배이다."""
    if any(_HANGUL.search(token.form) for token in tree):
        return bool(_VERB.search(tree[at].tags) and _CLAUSE_END.search(tree[at].tags))
    parts = (token.relation.partition(":")[0] for token in tree if token.head == at)
    return tree[at].universal in ("VERB", "AUX") or any(part in _CLAUSE_PARTS for part in parts)
