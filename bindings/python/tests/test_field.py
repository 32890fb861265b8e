import io
import json

import numpy as np
import pandas as pd
import pytest
from support import (
    CASTLES,
    NAMES,
    POINTS,
    ROWS,
    allocations,
    as_csv,
    command,
    command_json,
    margin,
    with_keywords,
)

import outplay

ZONES = ["Castle 1", "Castle 2", "Castle 3"]


def frame():
    return pd.DataFrame(ROWS, columns=ZONES)


def entries(result):
    placings = sorted(result.standings, key=lambda it: it.line)
    return [(it.name, it.allocation) for it in placings]


def test_the_best_is_that_of_enumeration():
    def value(mine):
        return sum(np.sign(margin(mine, row, POINTS)) + 1 for row in ROWS) / 2

    result = outplay.field(ROWS, points=POINTS)
    assert value(result.allocation) == result.bound == max(map(value, allocations(6, 3)))
    assert result.proved


@pytest.mark.parametrize(
    ("keywords", "flags"),
    [
        ({}, ""),
        ({"goal": "margin", "arrows": 9, "ties": "me"}, "--goal=margin --arrows=9 --ties=me"),
        ({"try_": [1, 1, 4], "explain": True}, "--try=1,1,4 --explain"),
        ({"standings": True, "lang": "ko"}, "--standings --lang=ko"),
        ({"try_": ROWS[:2], "goal": "score"}, "--try=2,2,2 --try=1,2,3 --goal=score"),
        ({"top": 3, "draw_value": 0.25}, "--top=3 --draw-value=0.25"),
        ({"robust": True, "seed": 7}, "--robust --seed=7"),
        ({"cap": 5, "lead": [1, 2, 1], "ties": "none"}, "--cap=5 --lead=1,2,1 --ties=none"),
        ({"streak": 2, "neighbour_bonus": 4}, "--streak=2 --neighbour-bonus=4"),
        ({"at_most": True, "arrows": 8, "try_": "1,1,1"}, "--at-most --arrows=8 --try=1,1,1"),
        ({"columns": [3, 1, 2]}, "--columns=3,1,2"),
    ],
)
def test_rows_give_what_the_command_gives(keywords, flags):
    words = ["field", "--points=1..3", *flags.split()]
    result = outplay.field(ROWS, points=range(1, 4), **keywords)
    assert json.dumps(result.to_dict()) == json.dumps(command_json(*words, text=as_csv(ROWS)))
    assert str(result) == with_keywords(command(*words, text=as_csv(ROWS)).stdout)


def test_a_file_in_every_form():
    expected = command_json("field", CASTLES, "--goal=margin")
    data = CASTLES.read_bytes()
    files = [io.BytesIO(data), io.StringIO(data.decode())]
    for table in [CASTLES, str(CASTLES), pd.read_csv(CASTLES), *files]:
        assert outplay.field(table, goal="margin").to_dict() == expected


def test_a_file_that_cannot_be_read(tmp_path):
    with pytest.raises(FileNotFoundError, match="missing.csv"):
        outplay.field(tmp_path / "missing.csv")
    for path in [tmp_path / "missing.csv", tmp_path, "a\0b"]:
        with pytest.raises(outplay.InputError, match="cannot read"):
            outplay.field(path)


def test_a_row_with_another_total_is_left_out_with_a_warning():
    rows = [[1, 2, 4], *ROWS]
    with pytest.warns(outplay.InputWarning, match="line 1 is left out: the total is 7") as caught:
        result = outplay.field(rows, points=POINTS)
    assert caught[0].filename == __file__
    assert (result.entries, result.skipped[0].line) == (4, 1)
    assert outplay.field(rows, points=POINTS, any_total=True).entries == 5
    with pytest.raises(outplay.InputError, match="line 1: the total is 7"):
        outplay.field(rows, points=POINTS, strict=True)


@pytest.mark.parametrize(
    "table",
    [
        frame().assign(Name=NAMES, Total=6),
        frame().assign(id=[7, 8, 9, 10], Player=NAMES)[["id", "Player", *ZONES]],
        frame().set_axis(NAMES),
        frame().astype("Int64").assign(Name=NAMES, paid=True, when=pd.Timestamp("2020-01-02")),
        frame().astype(float).assign(Name=NAMES, rating=[1.125, 2.25, 0.5, 1.375]),
        frame().assign(Name=NAMES).to_dict("records"),
    ],
)
def test_names_and_totals_are_no_zones(table):
    for points in [None, POINTS]:
        result = outplay.field(table, points=points, standings=True)
        assert entries(result) == list(zip(NAMES, ROWS, strict=True))
        assert result.points == POINTS and any("zones: 3" in note for note in result.notes)


def test_columns_by_name():
    assert outplay.field(frame().assign(Name=NAMES).to_dict("list")) == outplay.field(frame())


def test_rows_by_name():
    named = dict(zip(NAMES, np.array(ROWS), strict=True))
    result = outplay.field(named, points=POINTS, standings=True)
    assert entries(result) == list(zip(NAMES, ROWS, strict=True))


def test_a_total_is_no_zone_under_equal_points():
    table = pd.DataFrame(ROWS, columns=["north", "south", "east"]).assign(total=6)
    assert outplay.field(table, points="equal") == outplay.field(ROWS, points="equal")


def test_numbered_columns_are_not_taken_for_points():
    with pytest.raises(outplay.InputError, match="points="):
        outplay.field(pd.DataFrame(ROWS))
    assert outplay.field(pd.DataFrame(ROWS), points=POINTS) == outplay.field(ROWS, points=POINTS)


@pytest.mark.parametrize(
    "cell", [np.nan, -1, 1.125, 2 + 1e-12, True, "two", 10**400, np.inf, pd.NA]
)
def test_a_bad_cell_of_a_frame_leaves_its_row_out(cell):
    table = pd.DataFrame([[2, cell, 2], *ROWS], columns=ZONES, dtype=object)
    with pytest.warns(outplay.InputWarning, match="line 1 is left out: column 2"):
        assert outplay.field(table).entries == len(ROWS)


def test_a_row_of_totals_is_no_entry():
    table = frame().set_axis(NAMES)
    table.loc["Total"] = table.sum()
    with pytest.warns(outplay.InputWarning, match="line 5 .* sums up"):
        assert outplay.field(table, any_total=True).entries == len(ROWS)


def test_columns_by_heading():
    table = frame().set_axis(["a", "b", "c"], axis=1).assign(d=1)
    result = outplay.field(table, columns=["c", "b", "a"], points=POINTS)
    assert result == outplay.field([row[::-1] for row in ROWS], points=POINTS)
    with pytest.raises(outplay.InputError, match="no column 'e'"):
        outplay.field(table, columns=["e"])
    with pytest.raises(outplay.InputError, match="two columns are headed 'a'"):
        outplay.field(table.set_axis(["a", "b", "a", "d"], axis=1))


def test_any_best_has_the_same_value():
    result = outplay.field(ROWS, points=POINTS, any_best=True)
    assert result.proved and result.value == outplay.field(ROWS, points=POINTS).value
    assert "tie-break was skipped" in str(result)
    with pytest.raises(outplay.InputError, match="any_best=True shortens a proof"):
        outplay.field(ROWS, points=POINTS, any_best=True, robust=True)
