import re
from pathlib import Path

from normalizer.spans import finder


def test_no_rule_that_matches_at_a_digit_is_skipped():
    """A rule whose line in `finder.py` is too narrow would never see some of its own cases."""
    for path in (Path(__file__).parent / "golden").glob("*.tsv"):
        for line in path.read_text("utf-8").split("\n"):
            for digit in re.finditer("(?<![0-9])[0-9]", line):
                matching = {rule for rule in finder._AT_DIGIT if rule.pattern.match(line, digit.start())}
                assert matching <= set(finder._rules_at(line, digit.start())), line
