"""A quick first pass, so that a fault in the file shows before the slow work starts and before anything is written."""

import re
from typing import NamedTuple

from normalizer.corpora.rows import BadRow, Layout, Record, Row
from normalizer.corpora.task import Tally, Task, chunks
from normalizer.corpora.workers import Pool
from normalizer.errors import InputError

# The CP949 syllables that are also valid UTF-8 come out as characters up to U+023F.
_ACCENTED = re.compile("[À-ÖØ-öø-\u023f]")
_BEYOND = re.compile("[^\0-\u023f]")


class Survey(NamedTuple):
    """`only_accented` says that the texts have accented Latin letters, and no other script."""

    rows: int
    blank: int
    only_accented: bool


class _Part(NamedTuple):
    rows: int
    blank: int
    bad: list[BadRow]
    accented: bool
    beyond: bool


def survey(layout: Layout, pool: Pool[Task]) -> Survey:
    """Count the rows, or raise an error that names the bad ones."""
    rows, blank, accented, beyond = 0, 0, False, False
    first, others = None, Tally()
    for part in pool.map(_survey, chunks(layout.records())):
        rows, blank = rows + part.rows, blank + part.blank
        accented, beyond = accented or part.accented, beyond or part.beyond
        if part.bad:
            first = first or part.bad.pop(0)
            others.add([row.line for row in part.bad])
    if first:
        more = f" ({others.count:,} more bad: {others.lines()})" if others.count else ""
        raise InputError(f"{pool.state.name}, line {first.line}: {first.problem}{more}")
    return Survey(rows, blank, accented and not beyond)


def _survey(task: Task, records: list[Record]) -> _Part:
    rows = [task.parse(*record) for record in records]
    texts, bad = [row.text for row in rows if isinstance(row, Row)], [row for row in rows if isinstance(row, BadRow)]
    text = "".join(texts)
    return _Part(len(texts), rows.count(None), bad, bool(_ACCENTED.search(text)), bool(_BEYOND.search(text)))
