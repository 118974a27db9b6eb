"""Puts the chosen readings into a line, spaces them, repairs their particles and silences what is left."""

import re
import unicodedata
from collections.abc import Iterator, Sequence

from normalizer import hangul, particles
from normalizer.aligned import Aligned, Edit
from normalizer.patterns import lazy
from normalizer.spans import Site
from normalizer.spans.counters import SOLID, follows_ordinal_prefix

# These keep the writer's spacing (O형, 美대통령). Everything else is a word of its own.
_JOINED_KINDS = ("latin", "hanja", "gloss", "lexicon")
_CLOSERS = lazy(r"""[)\]}'"」』》〉】〕>]+""")
_UNSPOKEN = lazy(r"[^가-힣 .,?!…]+")
_PAUSES = lazy(r"[:;|—→▲△▴▶•※]|->|--")
_CROWDED_MARK = lazy("[.,?!…](?<=[ .,?!…].)")
_COMMA_RUNS = lazy(r"^[ ,]+|(?<=[.?!…,])(?: *,)+")
_EXTRA_SPACES = lazy(r"^ +|(?<! ) +(?=[.,?!…]|$)|(?<= ) +")


def render(line: Aligned, sites: Sequence[Site], readings: Sequence[str], keep_unread: bool = True) -> Aligned:
    spoken = line.replace(_edits(line.text, sites, readings)) if sites else line
    spoken = spoken.sub(_UNSPOKEN, lambda m: _silence(m, keep_unread))
    return spoken if _is_tidy(spoken.text) else spoken.sub(_COMMA_RUNS, "").sub(_EXTRA_SPACES, "")


def _is_tidy(text: str) -> bool:
    """A quick way to tell that no comma or space is in excess."""
    return "  " not in text and text == text.strip(" ,") and not _CROWDED_MARK.search(text)


def unread_ranges(text: str, sites: Sequence[Site]) -> Iterator[tuple[int, int]]:
    """The runs of letters that no site covers."""
    at = 0
    for start, end in [*((site.start, site.end) for site in sites), (len(text), len(text))]:
        for run in _UNSPOKEN.finditer(text, at, start):
            for word in re.finditer("L+", _letter_mask(run[0])):
                yield run.start() + word.start(), run.start() + word.end()
        at = end


def _letter_mask(run: str) -> str:
    """L for each letter and each mark that sits on one, and a space for anything else."""
    mask = [" "]
    for char in run:
        mask.append("L" if char.isalpha() or (mask[-1] == "L" and unicodedata.category(char)[0] == "M") else " ")
    return "".join(mask[1:])


def _silence(run: re.Match[str], keep_unread: bool) -> str:
    text = run.string
    if keep_unread and any(map(str.isalpha, run[0])):
        mask = _letter_mask(run[0])
        return " ".join("".join(c if m == "L" else " " for c, m in zip(run[0], mask, strict=True)).split()).join(
            (mask[0].strip("L"), mask[-1].strip("L"))
        )
    if _CLOSERS.fullmatch(run[0]) and particles.attaches(text, run.end()):
        return ""
    return ", " if _PAUSES.search(run[0]) and text[run.end() : run.end() + 2].strip() else " "


def _edits(text: str, sites: Sequence[Site], readings: Sequence[str]) -> Iterator[Edit]:
    done, said = 0, ""  # how far the text is rewritten, and the last sound before that point
    for index, (site, reading) in enumerate(zip(sites, readings, strict=True)):
        start, end = site.start, site.end
        limit = sites[index + 1].start if index + 1 < len(sites) else len(text)
        said = text[done:start].rstrip(" )]'\"")[-1:] or said
        if site.kind == "joiner" and reading:
            start -= len(text[done:start]) - len(text[done:start].rstrip(" )]'\""))
            if opening := particles.varying(reading, 0):
                reading = particles.after(said, opening) + reading[len(opening) :]
        elif start and _needs_space_before(text, site, sites[index - 1] if index else None):
            reading = " " + reading
        before_counter = reading.endswith(" ")
        said = reading.rstrip()[-1:] or said
        if site.kind not in _JOINED_KINDS and _needs_space_after(text, site, reading):
            reading += " "
        yield start, end, reading
        done = end
        closed = _CLOSERS.match(text, end, limit)
        if before_counter and not closed:
            continue
        at = closed.end() if closed else end
        particle = particles.varying(text, at)
        if particle and at + len(particle) <= limit and (agreed := particles.after(said, particle)) != particle:
            yield at, at + len(particle), agreed
            done, said = at + len(particle), agreed[-1]


def _needs_space_before(text: str, site: Site, previous: Site | None) -> bool:
    if site.kind == "gloss":
        return False
    if previous and previous.end == site.start:
        return not {site.kind, previous.kind} <= {"latin", "number"}
    if site.kind in _JOINED_KINDS:
        return False
    return text[site.start - 1] != " " and not follows_ordinal_prefix(text, site.start)


def _needs_space_after(text: str, site: Site, reading: str) -> bool:
    following = text[site.end : site.end + 1]
    if reading.endswith(" ") or not hangul.is_syllable(following):
        return not reading
    return following not in SOLID and not particles.attaches(text, site.end)
