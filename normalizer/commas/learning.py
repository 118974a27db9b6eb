"""Learns scored rules from labelled commas."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from normalizer.commas.attributes import Attributes
from normalizer.commas.classifier import LISTING, Rules

Row = tuple[Attributes, str]  # a comma's attributes and its usage

EPSILON = 0.0005
_STEPS, _RATE, _MOMENTUM = 300, 0.05, 0.9
_PENALTY = 10.0  # on the squared scores, in commas


def distribution_rules(rows: Sequence[Row], epsilon: float = EPSILON) -> Rules:
    """The paper's rules. A value's score is its share among listing commas less its share among separating ones."""
    sizes = Counter(usage for _, usage in rows)
    counts = Counter((pair, usage) for attributes, usage in rows for pair in attributes.items())
    differences: dict[tuple[str, str], float] = {}
    for (pair, usage), count in counts.items():
        differences[pair] = differences.get(pair, 0) + (count if usage == LISTING else -count) / sizes[usage]
    return {pair: difference for pair, difference in differences.items() if abs(difference) > epsilon}


def refitted(rules: Rules, rows: Sequence[Row]) -> Rules:
    """The same rules, scored together by logistic regression.

    A difference of shares counts the same evidence once for each attribute that shows it, and is always small for a
    rare value, however sure a sign that is.
    """
    column = {pair: at for at, pair in enumerate(rules)}
    matches = [(at, column[pair]) for at, row in enumerate(rows) for pair in row[0].items() if pair in column]
    commas, columns = np.array(matches, np.int64).reshape(-1, 2).T.copy()
    listing = np.array([usage == LISTING for _, usage in rows])
    scores, velocity = np.array(list(rules.values())), np.zeros(len(rules))
    curvature = np.bincount(columns, minlength=len(rules)) / 4 + _PENALTY
    for _ in range(_STEPS):
        errors = (1 + np.tanh(np.bincount(commas, scores[columns], len(rows)) / 2)) / 2 - listing
        gradient = np.bincount(columns, errors[commas], len(rules)) + _PENALTY * scores
        velocity = _MOMENTUM * velocity - _RATE * gradient / curvature
        scores += velocity
    return dict(zip(rules, scores.tolist(), strict=True))
