from pathlib import Path

import pytest

from normalizer.golden import GoldenFile

FILES = sorted((Path(__file__).parent / "golden").glob("*.tsv"))
CASES = [pytest.param(case, id=f"{path.stem}:{case.line}") for path in FILES for case in GoldenFile(path).cases]


@pytest.mark.parametrize("case", CASES)
def test_reading(reader, case):
    assert reader.normalize(case.written) == case.expected


def test_spoken_text_is_left_alone(reader):
    spoken = [case.values[0].expected for case in CASES]
    assert reader.normalize_many(spoken) == spoken
