"""Golden files: one case a line, `written TAB spoken`. A line of one column that starts with `# ` is a comment."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from normalizer.errors import InputError
from normalizer.files import read_text, replace_text


@dataclass(frozen=True, slots=True)
class Case:
    """`expected` is `None` for a sentence that has no reading yet."""

    line: int
    written: str
    expected: str | None


class GoldenFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._lines = read_text(path).split("\n")
        self.cases = []
        for number, line in enumerate(self._lines, 1):
            if not line.strip() or (line.split(" ")[0].strip() == "#" and "\t" not in line.rstrip()):
                continue
            written, *rest = line.split("\t")
            if any(cell.strip() for cell in rest[1:]):
                raise InputError(f"{path}:{number}: more than two columns; a case is written TAB spoken")
            # A reading holds no quotation marks, so any around it are a spreadsheet's.
            self.cases.append(Case(number, written, " ".join(rest[0].split()).strip('"') if rest else None))
        if not self.cases:
            raise InputError(f"{path} holds no cases")

    def changes(self, normalize: Callable[[str], str]) -> list[tuple[Case, str]]:
        """The cases that are now read otherwise, each with its new reading."""
        results = ((case, normalize(case.written)) for case in self.cases)
        return [(case, spoken) for case, spoken in results if spoken != case.expected]

    def accept(self, changes: list[tuple[Case, str]]) -> None:
        """Store the new readings, and keep every other line."""
        for case, spoken in changes:
            self._lines[case.line - 1] = f"{case.written}\t{spoken}"
        replace_text(self.path, "\n".join(self._lines))
