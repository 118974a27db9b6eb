"""Labels raw text with Kiwi's morphemes, once: the labels are kept in the work folder."""

import hashlib
import logging
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

from normalizer.training.sources import Source
from normalizer.training.stages import whole

log = logging.getLogger(__name__)
Token = tuple[int, str, str]  # offset, form, Kiwi's tag


@cache
def analyser() -> Any:
    from kiwipiepy import Kiwi

    return Kiwi(num_workers=1, load_multi_dict=False)


def labelled(source: Source, work: Path) -> Iterator[tuple[str, list[Token]]]:
    """Each training line of `source` with its tokens."""
    lines = source.lines()
    digest = hashlib.sha256("\n".join(lines).encode()).hexdigest()[:16]
    path = work / "kiwi" / f"{source.path.name}.{digest}.tsv"
    if not path.exists():
        log.info("labelling %d lines of %s with Kiwi", len(lines), source.path)
        with whole(path) as partial, partial.open("w", encoding="utf-8") as file:
            for line in lines:
                print(*(f"{t.start}\t{t.form}\t{t.tag}" for t in analyser().tokenize(line)), sep="\t", file=file)
    with path.open(encoding="utf-8") as file:
        for line, row in zip(lines, file, strict=True):
            cells = row.rstrip("\n").split("\t")
            yield line, list(zip(map(int, filter(None, cells[::3])), cells[1::3], cells[2::3], strict=True))
