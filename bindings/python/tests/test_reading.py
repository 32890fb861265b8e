"""Headings align what has them, and a doubt is a question."""

import io
import pickle

import pandas as pd
import pytest
from support import POINTS, ROWS

import outplay

ZONES = ["Castle 1", "Castle 2", "Castle 3"]
FRAME = pd.DataFrame(ROWS, columns=ZONES)
REORDERED = FRAME[ZONES[::-1]]


def test_allocations_are_aligned_by_heading():
    assert outplay.scores(REORDERED, FRAME) == outplay.scores(ROWS, FRAME)
    assert outplay.payoffs(REORDERED, FRAME) == outplay.payoffs(ROWS, points=POINTS)
    for own, plain in [(REORDERED.iloc[2], ROWS[2]), (REORDERED, ROWS)]:
        assert outplay.field(FRAME, try_=own) == outplay.field(FRAME, try_=plain)
    assert outplay.field([FRAME, REORDERED]) == outplay.field([FRAME, FRAME])


@pytest.mark.parametrize(
    ("key", "values"), [("points", [9, 2, 4]), ("cap", [2, 3, 6]), ("lead", [3, 1, 1])]
)
def test_a_series_for_the_zones_is_aligned_by_heading(key, values):
    series = pd.Series(values, index=ZONES)[::-1]
    assert outplay.field(FRAME, **{key: series}) == outplay.field(FRAME, **{key: values})


def test_archery_aligns_its_points():
    opponent, points = pd.Series({"a": 3, "b": 0}), pd.Series({"b": 1, "a": 9})
    assert outplay.archery(4, opponent, points=points) == outplay.archery(4, [3, 0], points=[9, 1])


def test_weights_are_aligned_by_index():
    weights = pd.Series([9, 1, 4, 2])
    assert outplay.field(FRAME, weights=weights.sort_values()) == outplay.field(
        FRAME, weights=[9, 1, 4, 2]
    )
    with pytest.raises(outplay.InputError, match="index"):
        outplay.field(FRAME, weights=weights.set_axis(range(1, 5)))


def test_other_headings_are_refused():
    with pytest.raises(outplay.InputError, match="Castle 1"):
        outplay.scores(FRAME.set_axis(["a", "b", "c"], axis=1), FRAME)


def test_a_weight_that_is_a_solvers_noise_is_zero():
    def best(weight):
        return outplay.field(ROWS, points=POINTS, weights=[0.5, 0.25, 0.25, weight])

    assert best(-3e-16) == best(0)
    with pytest.raises(outplay.InputError):
        best(-0.01)


def test_a_count_beside_the_zones_is_offered_as_weights():
    shares = pd.concat([FRAME, FRAME[:1]]).value_counts(normalize=True).reset_index()
    with pytest.warns(outplay.InputWarning, match="weights="):
        outplay.field(shares)


@pytest.mark.parametrize(
    ("entries", "keywords"),
    [
        (pd.DataFrame(ROWS).add_prefix("castle_"), {}),
        ([[1] * 11, [11] + [0] * 10], {}),
        ("Castle 1,Castle 2\n1,1\n2,3\n", {}),
        ("Castle 1\tCastle 2\n1.000\t2.000\n", {}),
        ("Year,Castle 1,Castle 2\n3,1,1\n3,2,0\n", {"keep": "last"}),
        ('Name,C1,C2\n"Ann,1,1\nBo,2,0\n",0,2\nCy,1,1\n', {}),
    ],
)
@pytest.mark.filterwarnings("ignore::outplay.InputWarning")
def test_each_choice_of_a_question_settles_it(entries, keywords):
    def read(**more):
        table = io.StringIO(entries) if isinstance(entries, str) else entries
        return outplay.field(table, **keywords, **more)

    with pytest.raises(outplay.Question) as raised:
        read()
    question = pickle.loads(pickle.dumps(raised.value))
    assert len(question.choices) > 1
    for choice in question.choices:
        assert choice.reading in str(question)
        assert read(**choice.keywords).proved


def test_names_ids_and_the_encoding_can_be_stated():
    text = "Name,Seat,Castle 1,Castle 2\n李四,a,1,1\n李四,b,2,0\n王五,b,0,2\n"

    def names(**keywords):
        file = io.BytesIO(text.encode("gbk"))
        result = outplay.field(file, standings=True, encoding="gbk", lang="ko", **keywords)
        return [placing.name for placing in sorted(result.standings, key=lambda it: it.line)]

    assert names() == ["李四", "李四", "王五"]
    assert names(names="Seat") == ["a", "b", "b"]
    assert names(keep="last", id="Seat") == ["李四", "王五"]
