"""The question's own splits and classifiers."""

import math

import pytest

from tests.apps.solver.asking import COMMUTE, RENTS, TRAVEL, on_a_line, refused, solved


@pytest.mark.parametrize(
    "text", ["area < 70", "Area<=70", "area ≥ 61", "AREA > 60?", "area ≤ 67,5"]
)
def test_the_working_goes_on_from_a_worse_split(text):
    reply = solved(RENTS, rounds=1, learning_rate=1, splits=f"1: {text}")
    assert reply.column("F.1") == pytest.approx([52 / 3] * 3 + [74 / 3] * 3)
    assert "city: Delhi | Agra, Pune would be better" in reply.text
    assert reply.pressing("Remove").numbers["gain.1"] == pytest.approx(147)


@pytest.mark.parametrize(
    "text",
    ["city = Agra", "city is agra", "city != Agra", "city in {Delhi, Pune}", "city: Pune or Delhi"],
)
def test_categories_are_named_in_any_usual_way(text):
    F = solved(RENTS, rounds=1, learning_rate=1, splits=f"1: {text}").column("F.1")
    assert pytest.approx([23.75, 23.75, 15.5, 23.75, 15.5, 23.75]) == F


def test_less_than_and_at_most_differ_on_the_threshold():
    def F(text):
        return solved(on_a_line(0, 3, 9), rounds=1, learning_rate=1, splits=f"1: {text}").column(
            "F.1"
        )

    assert F("x < 2") == pytest.approx([0, 6, 6])
    assert F("<= 2") == pytest.approx([1.5, 1.5, 9])


def test_a_node_below_the_depth_limit_or_in_one_classs_tree():
    deeper = solved(RENTS, rounds=1, learning_rate=1, splits="1.0: lift")
    assert deeper.column("F.1") == pytest.approx([17.5, 26, 17.5, 30, 17.5, 17.5])
    classes = solved(on_a_line(*"aaabbc"), rounds=1, splits="1.2: leaf")
    assert [key for key in classes.numbers if key.startswith("leaf.1.2")] == ["leaf.1.2.1"]


def test_a_column_at_the_root_and_a_leaf_below_it():
    reply = solved(TRAVEL, method="tree", splits="1: rain\n1.0: leaf")
    assert reply.numbers["gain.1"] == pytest.approx(0.1589, abs=5e-5)
    assert "a leaf, as you chose" in reply.text
    assert "The tree has 4 leaves" in reply.text


@pytest.mark.parametrize("method", ["gbm", "xgboost", "adaboost", "tree"])
def test_every_candidates_button_takes_that_candidate(method):
    settings = {"method": method, "rounds": 1, "max_depth": 1, "criterion": "gini"}
    table = RENTS if method != "adaboost" else COMMUTE
    for option in solved(table, **settings).page.css('.decision [class*="option-"]:has(> button)'):
        order, name = (
            option.css_first('[data-sets="splits"]').attributes["data-text"],
            option.css_first("span"),
        )
        reply = solved(table, splits=f"1: {order}", **settings)
        assert reply.page.css_first(".option-taken span").text() == name.text()


@pytest.mark.parametrize("text", ["+ + + + − − − −", "++++----", "1,1,1,1,-1,-1,-1,-1", "wrong 2"])
def test_a_round_is_given_its_classifiers_votes(text):
    reply = solved(f"{COMMUTE}\nno,no,1,?", method="adaboost", splits=f"1: {text}", rounds=2)
    assert reply.numbers["alpha.1"] == pytest.approx(math.log(7) / 2)
    assert reply.column("w.1") * 14 == pytest.approx([1, 7, 1, 1, 1, 1, 1, 1])
    assert "No other candidate is better" in reply.text
    assert "vote on a new row is unknown" in reply.text


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ("x > 2.5 then +1", 0.8),
        ("if x <= 2 then +, else -", 0.2),
        ("x ≤ 2.5 → −; x > 2.5 → +", 0.8),
        ("x >= 3 -> -", 0.2),
        ("x = 5 then +", 0.4),
        ("x != 5 then +", 0.6),
        ("wrong 1 to 3", 0.6),
        ("wrong 2-3, 5", 0.6),
    ],
)
def test_a_stump_votes_the_way_round_that_the_question_says(text, error):
    reply = solved(on_a_line(*"++--+"), method="adaboost", splits=f"1: {text}", rounds=1)
    assert reply.numbers["error.1"] == pytest.approx(error)
    assert ("would be better" in reply.text) == (error > 0.2)


def test_worse_votes_are_followed_and_the_better_stump_is_named():
    reply = solved(COMMUTE, method="adaboost", splits="1: wrong 1, 2, 3", rounds=1)
    assert reply.numbers["error.1"] == 3 / 8
    assert "rain = no → +; rain = yes → − would be better" in reply.text


@pytest.mark.parametrize(
    ("method", "splits", "cause"),
    [
        ("gbm", "1: height < 3", "Begin with the name of a feature"),
        ("gbm", "1: km 3", "follow it with <"),
        ("gbm", "1: km < many", "“many” is not a number"),
        ("gbm", "1: rain = hail", "has no value “hail”"),
        ("gbm", "1: km < 100", "the same way"),
        ("gbm", "7: km < 4", "no longer in the solution"),
        ("adaboost", "1: + − +", "3 votes, but the table has 8 rows"),
        ("adaboost", "1: wrong 9", "from 1 to 8"),
        ("adaboost", "1: km < 100", "the same way"),
    ],
)
def test_an_order_that_cannot_be_followed_is_named_and_passed_over(method, splits, cause):
    reply = solved(COMMUTE, method=method, splits=splits)
    assert cause in reply.text
    assert reply.numbers == solved(COMMUTE, method=method).numbers


def test_the_example_of_a_stump_names_the_side_that_votes():
    table = "color,buy\nGreen,no\nGreen,no\nYellow,yes\nYellow,no"
    assert "color = Green then +" in solved(table, method="adaboost", rounds=1).text
    reply = solved(table, method="adaboost", rounds=1, splits="1: color = Green then +")
    assert reply.numbers["alpha.1"] == pytest.approx(math.log(1 / 3) / 2)  # 3 of 4 are wrong.


def test_a_line_that_names_no_node_is_refused():
    assert "“area < 70”" in refused(RENTS, splits="1: lift\narea < 70")[1]


def test_the_last_of_many_imposed_splits_is_made():
    nodes = [f"{m}{path}" for m in range(2, 11) for path in ("", ".0", ".1", ".0.0", ".0.1")]
    splits = "".join(f"{node}: leaf\n" for node in nodes) + "1: area < 70"
    F = solved(RENTS, rounds=10, learning_rate=1, splits=splits).column("F.1")
    assert pytest.approx([52 / 3] * 3 + [74 / 3] * 3) == F
