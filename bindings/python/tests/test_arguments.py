"""Every way to write the same numbers gives one answer, and nothing else gives any."""

import array
import itertools
import re
from decimal import Decimal
from fractions import Fraction

import numpy as np
import pandas as pd
import pytest
from support import INFO, POINTS, ROWS

import outplay

TYPES = [order + kind + size for order in "<>" for kind in "iu" for size in "1248"]


def refused(message):
    return pytest.raises(outplay.InputError, match=re.escape(message))


def standings(rows):
    placings = outplay.field(rows, points=POINTS, standings=True).standings
    return [it.allocation for it in sorted(placings, key=lambda it: it.line)]


@pytest.mark.parametrize(
    "write",
    [
        tuple,
        iter,
        str,
        np.array,
        pd.Series,
        lambda counts: array.array("H", counts),
        lambda counts: np.array(counts, dtype=">u2"),
        lambda counts: np.array(counts, dtype=np.float32),
        lambda counts: [*map(np.int8, counts)],
        lambda counts: [*map(Decimal, counts)],
    ],
)
def test_lists(write):
    assert outplay.archery(np.int64(5), write(INFO)) == outplay.archery(5, INFO)


@pytest.mark.parametrize("dtype", [*TYPES, "<f8", ">f4", "f2", object])
def test_arrays_of_any_type_and_order(dtype):
    rows = np.array(ROWS, dtype=dtype)
    assert standings(rows) == standings(np.asfortranarray(rows)) == ROWS
    assert standings(np.repeat(rows, 2, axis=1)[::-1, ::2]) == ROWS[::-1]


@pytest.mark.parametrize("dtype", TYPES)
def test_the_top_bit_is_a_sign_only_where_the_type_has_one(dtype):
    rows = np.array([[1, 2, 3], [3, -56, 3]]).astype(dtype)
    if "i" in dtype:
        with refused("entries[1][1] (row 2, column 2) is negative: -56"):
            standings(rows)
    elif "1" in dtype:
        assert standings(rows[1:]) == [[3, 200, 3]]
    else:
        with pytest.warns(outplay.InputWarning, match="line 2 .* past the limit"):
            assert outplay.field(rows, points=POINTS, arrows=6).entries == 1


@pytest.mark.parametrize(
    ("value", "cause"),
    [
        (-1, "is negative: -1"),
        (-(10**400), "is negative"),
        (2.5, "is a fraction: 2.5"),
        (2 + 1e-12, "is a fraction"),
        (Fraction(2 * 10**30 + 1, 10**30), "is a fraction"),
        (float("nan"), "is not a number: nan"),
        (float("inf"), "is too large"),
        (2**64, "is too large"),
        pytest.param(10**5000, "is too large", id="no repr"),
        (True, "is not a number: True"),
        (np.True_, "is not a number"),
        (np.array(True), "is not a number"),
        (np.ma.masked, "is missing"),
        (np.complex128(2 + 1j), "is not a number"),
        ("2", "is not a number: '2'"),
        ([2], "is not a number"),
        (None, "is missing"),
    ],
)
def test_a_bad_number_is_refused_with_its_place(value, cause):
    with refused(f"arrows {cause}"):
        outplay.archery(value, INFO)
    with refused(f"opponent[2] {cause}"):
        outplay.archery(5, [1, 1, value], points=POINTS)
    with refused(f"entries[4][1] (row 5, column 2) {cause}"):
        outplay.field([*ROWS, [2, value, 2]], points=POINTS)


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ([[1, 2, 3], [3, 3]], "entries[1] (row 2) has 2 numbers, but the first row has 3"),
        ([], "entries is empty"),
        (np.zeros((0, 3), int), "entries is empty"),
        (itertools.repeat([]), "entries is empty"),
        ([1, 2, 3], "entries[0] must be a list of numbers"),
        ([[1, 2, 3], "123"], "entries[1] must be a list of numbers"),
        ([b"123"], "entries[0] must be a list of numbers"),
        (None, "entries must be"),
        (np.ones((2, 3), bool), "is not a number: True"),
        (np.ones((2, 3, 1), int), "is not a number"),
        (np.ma.masked_equal(ROWS, 5), "entries[2][2] (row 3, column 3) is missing"),
        ([[1, 2]], "points"),
        ([[20_000, 0, 0]], "10000"),
    ],
)
def test_bad_rows_are_refused(rows, message):
    with refused(message):
        outplay.field(rows, points=POINTS)


@pytest.mark.parametrize(
    ("keywords", "message"),
    [
        ({"points": {1, 2, 3}}, "points must be a list"),
        ({"points": {1: 5, 2: 5, 3: 5}}, "points must be a list"),
        ({"points": pd.DataFrame([[5, 5, 5]])}, "points must be a list"),
        ({"points": range(10**18)}, "points has more than 1000000 items"),
        ({"points": None}, "give your own with points="),
        ({"ties": "mine"}, "ties must be one of 'opponent', 'split', 'me'"),
        ({"goal": 1}, "goal must be one of"),
        ({"standings": "no"}, "standings must be bool"),
        ({"threads": 0}, "threads must be a whole number from 1"),
        ({"time_limit": -1}, "time_limit is negative"),
        ({"time_limit": float("nan")}, "time_limit is not a number"),
        ({"progress": True}, "progress must be a function"),
        ({"try_": [1, 1, 1]}, "try_"),
        ({"try_": [2**63, 2**63, 6]}, "try_"),
    ],
)
def test_bad_keywords_are_refused(keywords, message):
    with refused(message):
        outplay.field(ROWS, **{"points": POINTS} | keywords)
