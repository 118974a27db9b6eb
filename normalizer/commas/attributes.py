"""What the rules know of a comma: the paper's attributes, and more for Korean."""

import re

from normalizer.commas.segments import Comma, Segment

Attributes = dict[str, str]

_QUOTE = re.compile("[\"'“”‘’]")
_CONJUNCTIONS = frozenset(("CCONJ", "JC", "MAJ", "및", "또는"))
_LIST_ENDS = frozenset(("등", "따위", "및", "또는", "그리고", "아니면", "각각", "모두", "중", "순"))
# Digits and Latin letters have the tags of the words that they are spoken as.
_SPOKEN = {"SN": "NR", "SL": "NNG", "SH": "NNG", "SW": "NNB"}
_KINDS = {
    **dict.fromkeys(("NNG", "NNP", "NNB", "NR", "SN", "SL", "SH", "SW", "XSN", "XR", "ETN"), "noun"),
    **dict.fromkeys(("EC", "EF"), "ending"),
    **dict.fromkeys(("JKS", "JKC", "JKG", "JKO", "JKB", "JKV", "JKQ", "JX", "JC"), "particle"),
    **dict.fromkeys(("MAG", "MAJ", "IC"), "adverb"),
}


def paper_attributes(comma: Comma) -> Attributes:
    """Under the paper's names: P is the preceding segment and N the next. A morpheme counts as a word."""
    before, after = comma.segments[comma.order : comma.order + 2]
    return {
        "NT": str(len(comma.segments) - 1),
        "NO": str(comma.order),
        "POS_P1": before.morphemes[0].pos,
        "POS_Pn": before.morphemes[-1].pos,
        "POS_N1": after.morphemes[0].pos,
        "POS_Nn": after.morphemes[-1].pos,
        "W_N1": after.morphemes[0].form,
        "W_Nn": after.morphemes[-1].form,
        "QM": _flag(_QUOTE.search(before.text)),
        "CC": _flag(any(m.pos in _CONJUNCTIONS or m.form in _CONJUNCTIONS for m in after.morphemes)),
        "LP": str(len(before.words)),
        "LN": str(len(after.words)),
    }


def korean_attributes(comma: Comma) -> Attributes:
    """Korean puts the head last, so these look at how the preceding segment ends and whether the next one echoes it."""
    before, after = comma.segments[comma.order : comma.order + 2]
    last, near = before.morphemes[-1], after.morphemes[:6]
    pos, kind = _SPOKEN.get(last.pos, last.pos), _kind(before)
    inner = before.morphemes[-2].pos if len(before.morphemes) > 1 else ""
    inner = _SPOKEN.get(inner, inner)
    opening = [_SPOKEN.get(m.pos, m.pos) for m in near[:2]]
    earlier = _kind(comma.segments[comma.order - 1]) if comma.order else "start"
    later = _kind(after) if comma.order + 2 < len(comma.segments) else "end"
    closer = next((m.pos for m in near if _KINDS.get(m.pos) != "noun"), "")  # what ends the nouns after the comma
    return {
        "kind": kind,
        "last": f"{last.form}/{pos}",
        "last word": before.words[-1] if before.words else "",
        "last tags": f"{inner} {pos}",
        "last first": f"{last.form} {_flag(comma.order)}",
        "across": f"{pos} {opening[0]}",
        "opening": f"{kind} {' '.join(opening)}",
        "next": f"{kind} {near[0].form}",
        "closer": f"{kind} {closer}",
        "lone word": f"{inner} {pos} {opening[0]}" if len(before.words) == 1 else "",
        "earlier": f"{kind} {earlier}",
        "later": f"{kind} {later}",
        "series": f"{earlier} {kind} {later}",
        "length": f"{kind} {min(len(before.words), 4)} {_flag(comma.order)}",
        "echo": f"{kind} {_flag(any(m.form == last.form for m in near))}",
        "list end": f"{kind} {_flag(any(m.form in _LIST_ENDS for m in near))}",
    }


def all_attributes(comma: Comma) -> Attributes:
    return paper_attributes(comma) | korean_attributes(comma)


def _kind(segment: Segment) -> str:
    pos = segment.morphemes[-1].pos
    return _KINDS.get(pos, pos)


def _flag(value: object) -> str:
    return "1" if value else "0"
