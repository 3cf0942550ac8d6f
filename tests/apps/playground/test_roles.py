"""Which column is the target, and which are ids or leaks, with no setting touched."""

import numpy as np
import pytest

from tests.apps.playground.asking import ask, downloaded, rows_in, table_of
from tests.apps.playground.lookalikes import DAYS, crops, noise
from tests.sweeps import first_then_sweep


@pytest.fixture
def rng():
    return np.random.default_rng(1)


@pytest.mark.parametrize(
    ("kinds", "each", "name"),
    first_then_sweep([(22, 15, "crop"), (50, 15, "crop"), (22, 100, "label")]),
)
def test_a_last_column_of_many_classes_is_fitted(kinds, each, name, rng):
    columns = crops(rng, kinds, each)
    columns[name] = columns.pop("label")
    found = ask(table_of(**columns))
    assert (found.chose("target"), found.chose("split"), found.findings) == (name, "random", [])
    assert found.numbers["test_score"] > 0.85


@pytest.mark.parametrize("first", [0, 1])
def test_many_classes_may_be_numbered(first, rng):
    columns = crops(rng, 22, 10)
    del columns["label"]
    text = table_of(**columns, crop=np.repeat(np.arange(22) + first, 10))
    assert ask(text, rounds=1).chose("task") == "classification"
    marks = table_of(x=noise(rng, 400), marks=rng.integers(22, size=400) + first)
    assert ask(marks, rounds=1).chose("task") == "regression"


def test_many_classes_are_listed_worst_first():
    # x cannot tell the 5 rows of "k" from the 10 of "a", so its one held-out row is called "a".
    text = table_of(
        x=[*np.repeat(range(10), 10), *[0] * 5], y=[*np.repeat([*"abcdefghij"], 10), *"k" * 5]
    )
    found = ask(text, rounds=10, learning_rate=0.3)
    assert found.table("classes")[:2] == [["k", "0 / 1", "a"], ["a", "2 / 2", "–"]]
    assert found.numbers["confusion.11.2"] == 1


@pytest.mark.parametrize(
    ("last", "said"),
    [
        ([f"kind {n % 51}" for n in range(600)], "at most 50 classes"),
        ([f"kind {n % 200}" for n in range(600)], "at most 50 classes"),
        ([*"ab" * 20, *[""] * 560], "mostly empty"),
        (DAYS[np.arange(600) * 7 % 600], "dates or years"),
    ],
    ids=range(4),
)
def test_a_last_column_is_never_passed_over_in_silence(last, said, rng, language):
    text = table_of(a=noise(rng, 600), b=noise(rng, 600), last=last)
    found = ask(text, rounds=1)
    assert (found.chose("target"), said in found.remarks) == ("b", True)
    assert 'data-remark="passed_over"' in ask(text, language, rounds=1).reply["blocks"][2]
    assert "passed_over" not in ask(text, rounds=1, target="b").reply["blocks"][2]


def test_one_tap_predicts_a_column_that_was_passed_over(rng):
    text = table_of(won=rng.integers(2, size=90), x=noise(rng, 90), port=rng.choice([*"SCQ"], 90))
    found = ask(text, rounds=1)
    assert (found.chose("target"), found.tap("passed_over")) == ("won", {"target": "port"})


@pytest.mark.parametrize(
    "numbers", [range(100_000, 999_999), range(5_000_000), range(9000)], ids=str
)
def test_an_unsorted_id_does_not_hide_copies(numbers, rng):
    rows = rng.permutation(900) % 300
    columns = {name: noise(rng, 300)[rows] for name in "abcd"}
    columns["Order Number"] = rng.choice(numbers, 900, replace=False)
    found = ask(table_of(**columns, y=rng.choice(["a", "b"], 300)[rows]))
    assert (found.features, found.findings) == ([*"abcd"], ["repeats", "id"])
    assert found.numbers["score_low"] < 0.5 < found.numbers["score_high"]


@pytest.mark.parametrize("name", ["Student ID", "Admission"])
@pytest.mark.parametrize("numbers", [range(10_000_000, 99_999_999, 97), range(2000, 9000)], ids=str)
def test_an_id_with_a_duplicate_is_carried_into_the_predictions(name, numbers, rng):
    ids, x = rng.choice(numbers, 900, replace=False), noise(rng, 900)
    ids[500] = ids[20]
    text = table_of(**{name: ids}, x=x, y=x + noise(rng, 900))
    assert ask(text, rounds=2).features == ["x"]
    rows = rows_in(downloaded(text, "predictions", rounds=2))
    assert [int(row[name]) for row in rows] == ids.tolist()


@pytest.mark.parametrize("kind", ["even and telling", "humped and idle", "short and idle"])
def test_whole_measurements_that_all_differ_are_no_id(kind, rng):
    income = {
        "even and telling": rng.integers(200_000, 900_000, 300),
        "humped and idle": rng.normal(500_000, 90_000, 300).round(),
        "short and idle": rng.integers(20_000, 90_000, 300),
    }[kind]
    y = noise(rng, 300) + ("telling" in kind) * np.abs(income - 550_000) / 1e5
    assert ask(table_of(income=income, x=noise(rng, 300), y=y), rounds=1).features[0] == "income"
    assert ask(table_of(x=y, income=income), rounds=1).chose("target") == "income"


@pytest.mark.parametrize(("usual", "share"), [(0, 1), ("", 1), (0, 0.7)])
def test_a_column_that_is_filled_in_for_one_class_alone_is_a_leak(usual, share, rng):
    y = rng.choice(["kept", "swapped", "returned"], 600, p=[0.5, 0.4, 0.1])
    paid = (y == "returned") & (rng.random(600) < share)
    refund = [round(rng.uniform(5, 90), 2) if each else usual for each in paid]
    text = table_of(age=noise(rng, 600), refund=refund, y=y)
    found = ask(text, rounds=10)
    assert (found.findings, "returned" in found.remarks) == (["leak"], True)
    assert ask(text, rounds=10, **found.tap("leak")).features == ["age"]
