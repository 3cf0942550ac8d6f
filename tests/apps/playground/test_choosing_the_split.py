"""Which rows are held out with no setting touched, and what the page asks when it cannot tell."""

import numpy as np
import pytest
from sklearn.ensemble import GradientBoostingRegressor

from tests.apps.playground.asking import ask, fit, table_of
from tests.apps.playground.lookalikes import (
    DAYS,
    crops,
    deliveries,
    matches,
    noise,
    with_a_tiny_class,
)
from tests.sweeps import first_then_sweep


@pytest.fixture(params=first_then_sweep([1, 2, 3]))
def rng(request):
    return np.random.default_rng(request.param)


@pytest.mark.parametrize("label", ["State {}".format, int], ids=["named", "numbered"])
@pytest.mark.parametrize(("states", "each"), [(4, 15), (4, 100), (12, 15)])
def test_levels_that_a_category_explains_are_no_time_order(label, states, each, rng):
    state = np.repeat(np.arange(states), each)
    level = 10 * np.roll(np.arange(states), 1)[state]
    text = table_of(
        state=map(label, state), rain=noise(rng, len(state)), crop=level + noise(rng, len(state))
    )
    found = ask(text)
    assert (found.chose("split"), "time_order" in found.findings) == ("random", False)
    assert found.numbers["test_score"] > 0.97  # The noise has 1 part in 126 of the variance.


def test_nor_are_levels_that_two_categories_explain_together(rng):
    state, crop = np.repeat(np.arange(4), 60), np.tile(np.repeat(np.arange(3), 20), 4)
    y = 30 * state + 12 * crop + noise(rng, 240)
    found = ask(
        table_of(state=np.array(list("PQRS"))[state], crop=np.array(list("abc"))[crop], y=y)
    )
    assert (found.chose("split"), found.findings) == ("random", [])


@pytest.mark.parametrize("beside", ["dates", "many states"])
def test_blocks_that_could_be_more_than_a_category_are_only_asked_about(beside, rng):
    state = np.repeat(np.arange(4 if beside == "dates" else 28), 15)
    other = DAYS[: len(state)] if beside == "dates" else noise(rng, len(state))
    y = 10 * rng.permutation(state.max() + 1)[state] + noise(rng, len(state))
    found = ask(table_of(other=other, state=[f"State {n}" for n in state], y=y))
    assert found.chose("split") == "random"
    assert found.numbers["test_score"] > 0.97 > found.numbers["strict_score"]


@pytest.mark.parametrize("order", ["share by share", "day by day"])
@pytest.mark.parametrize("label", ["Share {}".format, int], ids=["named", "numbered"])
def test_walks_side_by_side_are_tested_on_their_latest_days(order, label, rng):
    share, day = np.divmod(np.arange(600), 150)
    price = 100 * (share * 3 % 4) + noise(rng, (4, 150)).cumsum(axis=1).ravel()
    rows = np.argsort(day if order == "day by day" else share, kind="stable")
    text = table_of(day=DAYS[day[rows]], share=map(label, share[rows]), price=price[rows])
    assert set(day[rows][fit(text, rounds=2).problem.held_out]) == set(range(120, 150))


def test_walks_one_after_another_never_lose_a_whole_share(rng):
    share, day = np.divmod(np.arange(600), 150)
    price = 100 * share + noise(rng, (4, 150)).cumsum(axis=1).ravel()
    names = np.array(list("PQRS"))[share]
    found = ask(table_of(SN=range(600), share=names, day=day, price=price), rounds=2)
    assert (found.chose("split"), found.tap("time_order")) == ("random", {"split": "time:3"})


def test_a_category_that_only_names_stretches_of_a_walk_explains_nothing(rng):
    term = np.repeat(list("abcdefghij"), 50)
    text = table_of(term=term, x=noise(rng, 500), price=noise(rng, 500).cumsum())
    assert ask(text, rounds=2).chose("split") == "last"


def test_a_trend_is_not_explained_by_its_years(rng):
    days = np.datetime64("2010-01-01") + 10 * np.arange(400)
    sales = np.arange(400) / 40 + noise(rng, 400)
    text = table_of(day=days, year=[str(day)[:4] for day in days], sales=sales)
    assert ask(text, rounds=2).chose("split") == "time:1"


def test_in_doubt_both_scores_are_shown_and_the_reader_is_asked(rng, language):
    year, x = np.repeat(np.arange(2001, 2021), 10), rng.integers(50, size=200)
    y = year - 2000 + x / 10 + noise(rng, 200)
    text, X = table_of(year=year, x=x, y=y), np.column_stack([year, x])
    found = ask(text, language, max_depth=1)
    assert (found.chose("split"), found.findings) == ("random", ["time_order"])
    assert "?" in found.remarks
    theirs = GradientBoostingRegressor(max_depth=1).fit(X[:160], y[:160]).score(X[160:], y[160:])
    assert found.numbers["strict_score"] == pytest.approx(theirs)
    answered = ask(text, language, max_depth=1, **found.tap("time_order")).numbers
    assert answered["test_score"] == answered["strict_score"] == found.numbers["strict_score"]
    assert answered["random_score"] == found.numbers["random_score"] == found.numbers["test_score"]


def test_the_second_fit_reports_its_rounds_and_is_not_repeated_for_a_view(rng):
    text = table_of(day=DAYS[:50], x=noise(rng, 50), y=noise(rng, 50))
    rounds = [(news["round"], news["comparing"]) for news in ask(text, rounds=2).news[1:]]
    assert rounds == [(1, False), (2, False), (1, True), (2, True)]
    assert ask(text, rounds=2, row=3).news[1:] == []


def test_a_tiny_class_does_not_spoil_the_score(rng):
    found = ask(table_of(**with_a_tiny_class(rng)))
    assert min(found.numbers["test_score"], found.numbers["strict_score"]) > 0.9
    assert "latest fifth" in found.remarks


@pytest.mark.parametrize("size", [2, 7])
def test_a_tiny_class_just_before_the_latest_rows_does_not_take_them_over(size, rng):
    text = table_of(**with_a_tiny_class(rng, size))
    assert ask(text, split="time:1").numbers["test_score"] > 0.85
    assert ask(text, split="time:1", pool_latest=0).numbers["test_score"] < 0.1


def test_matches_in_date_order_are_split_at_random_beside_the_forecasts_score(rng):
    found = ask(table_of(**matches(rng)), rounds=40, learning_rate=0.25)
    assert (found.chose("target"), found.chose("split")) == ("winner", "random")
    # Two teams in six are new in the latest rows, and win about a third of them.
    assert found.numbers["test_score"] > 0.85 > 0.75 > found.numbers["strict_score"]


def test_the_balls_of_a_match_stay_together_beside_the_random_score(rng):
    found = ask(table_of(**deliveries(rng)))
    assert (found.chose("split"), found.findings) == ("group:1", ["groups"])
    assert found.numbers["random_score"] > found.numbers["test_score"] + 0.1


def test_a_measure_of_crops_in_blocks_is_split_at_random(rng):
    found = ask(table_of(**crops(rng)), target="rainfall")
    assert (found.chose("split"), "time_order" in found.findings) == ("random", False)
    assert found.numbers["test_score"] > 0.97


def test_the_last_rows_are_pooled_along_a_feature_that_falls(rng):
    columns = with_a_tiny_class(rng, 7)
    text = table_of(**columns | {"day": columns["day"][::-1]})
    assert ask(text, split="last").numbers["test_score"] > 0.85
    assert ask(text, split="last", pool_latest=0).numbers["test_score"] < 0.1
