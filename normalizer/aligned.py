"""Text that remembers where each of its characters came from."""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterable
from operator import itemgetter

Edit = tuple[int, int, str]
_OLD_START = itemgetter(1)


class Aligned:
    """A source text, or the result of editing another `Aligned`."""

    __slots__ = ("_moves", "_parent", "_starts", "text")

    def __init__(self, text: str) -> None:
        self.text = text
        self._parent: Aligned | None = None
        self._starts: list[int] = []  # where each edit starts in this text
        self._moves: list[tuple[int, int, int]] = []  # its end in this text, its start and end in the parent

    @property
    def edited(self) -> bool:
        return self._parent is not None

    def replace(self, edits: Iterable[Edit]) -> "Aligned":
        """Apply `(start, end, replacement)` edits, which come in order and do not overlap."""
        text, pieces, starts, moves = self.text, [], [], []
        read = written = 0
        for start, end, replacement in edits:
            pieces.append(text[read:start])
            pieces.append(replacement)
            written += start - read
            starts.append(written)
            written += len(replacement)
            moves.append((written, start, end))
            read = end
        if not pieces:
            return self
        edited = Aligned("".join(pieces) + text[read:])
        edited._parent, edited._starts, edited._moves = self, starts, moves
        return edited

    def sub(self, pattern: re.Pattern[str], replacement: str | Callable[[re.Match[str]], str]) -> "Aligned":
        edits = []
        for match in pattern.finditer(self.text):
            new = replacement if isinstance(replacement, str) else replacement(match)
            if new != match[0]:
                edits.append((match.start(), match.end(), new))
        return self.replace(edits) if edits else self

    def source(self, start: int, end: int) -> tuple[int, int]:
        """The range of the source text that a range of this text came from."""
        if self._parent is None:
            return start, end
        start, end = self._origin(start)[0], self._origin(end - 1)[1]
        return self._parent.source(start, max(start, end))

    def follow(self, earlier: "Aligned", start: int, end: int) -> tuple[int, int]:
        """The range of this text that a range of an earlier version became."""
        if self is earlier or self._parent is None:
            return start, end
        start, end = self._parent.follow(earlier, start, end)
        return (self._destination(start)[0], self._destination(end - 1)[1]) if start < end else (0, 0)

    def _destination(self, at: int) -> tuple[int, int]:
        index = bisect_right(self._moves, at, key=_OLD_START) - 1
        if index >= 0:
            edit_end, _, old_end = self._moves[index]
            if at < old_end:
                return self._starts[index], edit_end
            at += edit_end - old_end
        return at, at + 1

    def _origin(self, at: int) -> tuple[int, int]:
        index = bisect_right(self._starts, at) - 1
        if index >= 0:
            edit_end, old_start, old_end = self._moves[index]
            if at < edit_end:
                return old_start, old_end
            at += old_end - edit_end
        return at, at + 1
