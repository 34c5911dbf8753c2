"""Compares two engines' rows, in any order."""

import math

TOLERANCE = 1e-9


def differences(found, expected):
    """One line for each value that differs. Floats may differ by TOLERANCE, and nothing else at all."""
    if len(found) != len(expected):
        return [f"{len(found)} rows, not {len(expected)}"]
    if found and found[0].keys() != expected[0].keys():
        return [f"the columns {sorted(found[0].keys() ^ expected[0].keys())} are on one side only"]
    floats = {name for row in found + expected for name, value in row.items() if isinstance(value, float)}

    def order(row):
        exact = [repr(row[name]) for name in sorted(row.keys() - floats)]
        return exact, [-math.inf if row[name] is None else round(row[name], 6) for name in sorted(floats)]

    return [
        f"{name} is {one[name]!r}, not {other[name]!r}, in {list(other.values())[:6]}"
        for one, other in zip(sorted(found, key=order), sorted(expected, key=order), strict=True)
        for name in other
        if not _is_same(one[name], other[name])
    ]


def _is_same(one, other):
    if isinstance(one, float) and isinstance(other, float):
        return abs(one - other) <= TOLERANCE
    return type(one) is type(other) and one == other
