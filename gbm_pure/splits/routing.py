"""Moving the training rows from one level's nodes into their children."""

import numpy as np

from gbm_pure._arrays import Codes, Ints
from gbm_pure._numerics import CodeSets
from gbm_pure.splits.cuts import Level

ALL_CODES = 2**31 - 1
"""A `last_code` that sends every row left."""

Rule = tuple[int, int, int]
"""A split: its left child's number less its own, its column, and the last code that goes left."""

STAY: Rule = 0, 0, ALL_CODES
"""The rule of a leaf."""


def send_down(
    level: Level,
    rules: list[Rule],
    listed: dict[int, tuple[int, ...]],
    codes: Codes,
    rows: Ints | None,
) -> Codes:
    """Each row's node one level further down. The rows of a leaf stay where they are.

    `listed` has the codes that go left at each node that tests categories. Its `last_code` is −1.
    """
    # Node numbers are kept in the narrowest type that fits: numpy is many times faster on bytes.
    narrow, n_rows = np.min_scalar_type(level.end + 2 * len(rules)), len(level.node)

    # A pass over whole columns for each rule beats a lookup for each row, up to a point.
    if len(rules) <= min(32 if rows is None else 2, 1 + n_rows // 1000):
        below = level.node.astype(narrow)
        for node, (jump, column, last_code) in enumerate(rules, start=level.first):
            if jump:
                x = codes[column] if rows is None else codes[column, rows]
                if node in listed:
                    unlisted = np.ones(max(listed[node]) + 2, bool)
                    unlisted[list(listed[node])] = False
                    goes_right = unlisted.take(x, mode="clip")
                else:
                    goes_right = x > last_code
                move = goes_right.view(np.uint8) + narrow.type(jump)
                move *= (level.node == node).view(np.uint8)
                below += move
        return below

    # Clipping gives the rows of finished leaves rule 0, which goes nowhere.
    node_of_row = level.node.astype(np.intp)
    rule = node_of_row - (level.first - 1)
    jumps, columns, last_codes = [
        np.array(part).take(rule, mode="clip") for part in zip(STAY, *rules, strict=True)
    ]
    x = codes.take(columns * codes.shape[1] + (np.arange(n_rows) if rows is None else rows))
    goes_right = x > last_codes
    if listed:
        goes_right &= ~CodeSets(listed).contains(node_of_row, x)
    return np.asarray(node_of_row + jumps + goes_right, narrow)
