"""Tables that would flatter a model. With no setting touched, the score is honest."""

import re
from datetime import datetime, timedelta

import numpy as np
import pytest

from site_src.build.macros.playground import lesson_links
from site_src.build.page import Course, Page
from tests.apps.playground.asking import SAMPLES, ask, fit, sample, table_of, written
from tests.apps.playground.lookalikes import DAYS, noise


@pytest.fixture
def rng():
    return np.random.default_rng(1)


@pytest.mark.parametrize("name", SAMPLES)
def test_a_clean_table_has_no_findings(name):
    found = ask(sample(name), dataset=name)
    assert (found.findings, found.chose("split")) == ([], "random")
    assert "not clearly better" not in found.reply["summary"]


@pytest.mark.parametrize(
    ("name", "numbers"),
    [
        ("Roll Number", range(1, 201)),
        ("RowNumber", range(200, 0, -1)),
        ("SN", [*range(2101, 2201), *range(2301, 2401)]),
        ("Order", [n + n // 3 + n // 7 for n in range(200)]),
        ("Invoice", [400 * n + n**3 % 397 for n in range(200)]),
        ("USN", [f"1RV21CS{n:03}" for n in range(200)]),
    ],
)
def test_a_running_number_is_set_aside_whatever_its_name(name, numbers, rng):
    result = ["fail"] * 100 + ["pass"] * 100
    found = ask(table_of(**{name: numbers}, noise=noise(rng, 200), result=result))
    assert found.features == ["noise"]
    assert found.numbers["score_low"] < 0.5 < found.numbers["score_high"]
    assert "not clearly better" in found.reply["summary"]
    assert name in found.remarks


def test_a_sorted_column_is_an_id_only_if_it_is_too_close_to_have_no_ties(rng):
    def features(span):
        number = np.sort(rng.choice(span, 1000, replace=False))
        return ask(table_of(x=noise(rng, 1000), n=number, y=noise(rng, 1000)), rounds=1).features

    assert (features(30_000), features(3_000_000)) == (["x"], ["x", "n"])


def test_an_id_can_be_used_anyway_and_is_then_still_named(rng):
    text = table_of(SN=range(200), noise=noise(rng, 200), result=np.repeat(["a", "b"], 100))
    used = ask(text, **ask(text).tap("id"))
    assert used.numbers["test_score"] > 0.95
    assert used.findings == ["leak", "id"]


@pytest.mark.parametrize("y", [lambda x: 2 * x, lambda x: x * x, lambda x: x + x * 7 % 3 / 2])
def test_a_running_number_that_is_the_only_feature_is_used(y):
    found = ask(table_of(x=range(1, 31), y=map(y, range(1, 31))))
    assert (found.features, found.findings) == (["x"], [])
    assert found.numbers["test_score"] > 0.9


@pytest.mark.parametrize("columns", [1, 4])
@pytest.mark.parametrize("kind", ["classes", "numbers"])
def test_copies_stay_on_one_side(columns, kind, rng):
    y = rng.choice(["a", "b"], 300) if kind == "classes" else noise(rng, 300)
    rows = [[*noise(rng, columns), target] for target in y] * 3
    text = written([[*"abcd"[:columns], "y"], *rows])
    found = ask(text, max_depth=6)
    assert (found.findings, found.numbers["copies"]) == (["repeats"], 600)
    assert "not clearly better" in found.reply["summary"]
    problem = fit(text, max_depth=6).problem
    assert not set(problem.training % 300) & set(problem.held_out % 300)
    flattered = ask(text, max_depth=6, **found.tap("repeats"))
    assert flattered.numbers["test_score"] > found.numbers["score_high"]


@pytest.mark.parametrize("order", ["oldest first", "newest first", "shuffled", "day numbers"])
def test_a_random_walk_is_tested_on_its_latest_rows(order, rng):
    price = (100 + noise(rng, 1000).cumsum()).round(2)
    rows = {"newest first": np.arange(1000)[::-1], "shuffled": rng.permutation(1000)}
    rows = rows.get(order, np.arange(1000))
    text = table_of(date=rows if order == "day numbers" else DAYS[rows], price=price[rows])
    found = ask(text)
    assert sorted(rows[fit(text).problem.held_out]) == list(range(800, 1000))
    assert found.numbers["test_score"] < 0.1
    assert found.findings == ["time_order"]
    flattered = ask(text, **found.tap("time_order"))
    assert flattered.numbers["test_score"] > 0.9
    assert flattered.tap("time_order") == {"split": "time:1"}


def test_birthdays_are_no_time_order(rng):
    x = noise(rng, 300)
    found = ask(table_of(born=rng.choice(DAYS, 300), x=x, y=x + noise(rng, 300)))
    assert (found.chose("split"), found.findings) == ("random", [])


def test_the_hour_of_a_timestamp_is_a_feature(rng):
    hours = np.arange(24 * 30)
    load = np.sin(hours / 24 * 2 * np.pi) + 0.1 * noise(rng, len(hours))
    when = [datetime(2024, 3, 1) + timedelta(hours=hour) for hour in hours.tolist()]
    for cells in (when, [f"{moment:%H:%M}" for moment in when]):
        found = ask(table_of(when=cells, load=load))
        assert found.numbers["test_score"] > 0.9
        assert found.chose("feature") == ("when (hour)" if cells is when else "when")


@pytest.mark.parametrize("label", [lambda n: f"P{n}", lambda n: 100 + n])
def test_a_patients_rows_stay_on_one_side(label, rng):
    patient = np.repeat(np.arange(100), 6)
    looks = {name: noise(rng, 100)[patient] + 0.02 * noise(rng, 600) for name in "abc"}
    ill = rng.choice(["no", "yes"], 100)[patient]
    text = table_of(patient=map(label, patient), **looks, ill=ill)
    found, problem = ask(text), fit(text).problem
    assert (found.chose("split"), found.findings) == ("group:1", ["groups"])
    assert not set(patient[problem.training]) & set(patient[problem.held_out])
    assert "not clearly better" in found.reply["summary"]
    assert ask(text, **found.tap("groups")).numbers["test_score"] > 0.9


def test_a_category_with_a_true_effect_is_no_group(rng):
    town, x = rng.integers(40, size=1000), noise(rng, 1000)
    y = 2 * noise(rng, 40)[town] + x + 0.3 * noise(rng, 1000)
    found = ask(table_of(town=[f"T{n}" for n in town], x=x, y=y))
    assert (found.chose("split"), found.findings) == ("random", [])
    assert found.numbers["test_score"] > 0.9


def test_random_categories_cost_little_and_get_no_importance(rng):
    x = noise(rng, 1000)
    y = x + noise(rng, 1000)
    words = {name: [f"w{n}" for n in rng.integers(150, size=1000)] for name in "abc"}
    without, found = ask(table_of(x=x, y=y)).numbers, ask(table_of(x=x, **words, y=y))
    assert (found.features, found.findings) == (["x", "a", "b", "c"], [])
    assert found.numbers["test_score"] == pytest.approx(without["test_score"], abs=0.03)
    assert max(abs(found.numbers[f"importance.{j}"]) for j in (2, 3, 4)) < 0.02


@pytest.mark.parametrize("classes", ["ABC", "BAC", "ACB", "132"])
def test_the_spelling_of_classes_does_not_matter(classes):
    a, b, c = classes
    found = ask("shop,y\n" + f"P,{a}\nP,{c}\nQ,{b}\nQ,{b}\n" * 50)
    assert (found.numbers["test_score"], found.findings) == (0.75, [])


@pytest.mark.parametrize("kind", ["number", "text", "regression", "rare"])
def test_a_feature_that_all_but_decides_the_target_is_named(kind, rng):
    y = (
        noise(rng, 500)
        if kind == "regression"
        else rng.random(500) < (0.12 if kind == "rare" else 0.5)
    )
    refund = y + 0.1 * noise(rng, 500)
    if kind == "text":
        refund = np.where(y ^ (rng.random(500) < 0.02), "sent", "kept")
    text = table_of(age=noise(rng, 500), refund=refund, y=y)
    found = ask(text)
    assert found.findings == ["leak"]
    assert "refund alone almost decides y" in found.remarks
    assert ask(text, **found.tap("leak")).features == ["age"]


@pytest.mark.parametrize(
    "formula", [lambda a, b: a + b, lambda a, b: (a - b) / 2, lambda a, b: (a / b).round(3)]
)
def test_a_target_that_is_worked_out_from_two_features_is_a_leak(formula, rng):
    a, b, c = rng.integers(20, 70, (3, 200))
    text = table_of(a=a, b=b, c=c, y=formula(a, b))
    found = ask(text, rounds=30)
    assert found.findings == ["leak"]
    assert ask(text, rounds=1, **found.tap("leak")).features == ["c"]


def test_a_rare_class_is_named_and_can_be_weighed(rng):
    y = np.arange(1000) % 50 < 3
    text = table_of(x=y + noise(rng, 1000), z=noise(rng, 1000), y=np.where(y, "fraud", "ok"))
    found = ask(text, rounds=20)
    assert found.findings == ["rare_class"]
    assert (found.numbers["rare_share"], found.numbers["rare_held_out"]) == (0.06, 12)
    assert "For “fraud”, recall" in found.reply["summary"]
    weighed = ask(text, rounds=20, **found.tap("rare_class"))
    assert weighed.numbers["recall"] > found.numbers["recall"] + 0.2


def test_a_class_that_comes_only_at_the_end_is_named(rng):
    y = [*rng.choice(["b", "c"], 90), *["a"] * 10]
    found = ask(table_of(day=DAYS[:100], x=noise(rng, 100), y=y), rounds=5)
    assert found.findings == ["time_order", "unseen_class"]
    assert (found.numbers["rows_used"], found.numbers["confusion.1.2.n"]) == (100, 0)


@pytest.mark.parametrize(
    ("code", "low", "high"), [(-999, 10, 40), (-200, 600, 2000), (-200, 2, 1400), (9999, 0, 90)]
)
def test_a_code_for_missing_is_named_and_one_tap_heeds_it(code, low, high, rng):
    x = rng.uniform(low, high, 300).round(1)
    y, coded = noise(rng, 300), np.arange(300) % 5 == 0
    text = table_of(x=np.where(coded, code, x), y=y)
    found = ask(text, rounds=5)
    assert found.findings == ["missing_code"]
    assert "in 60 rows" in found.remarks
    heeded = ask(text, rounds=5, **found.tap("missing_code"))
    clean = ask(table_of(x=np.where(coded, np.nan, x), y=y), rounds=5)
    assert (heeded.findings, heeded.numbers["test_score"]) == ([], clean.numbers["test_score"])
    assert heeded.tap("code") == {"codes": f"-1={code}"}


def test_sums_are_a_finding_and_come_back_with_one_tap(rng):
    a, b = rng.integers(1, 99, (2, 30))
    text = table_of(shop=[*"PQR" * 10, ""], a=[*a, a.sum()], b=[*b, b.sum()])
    found = ask(text, rounds=2)
    assert (found.findings, found.numbers["rows_used"]) == (["sums"], 30)
    assert ask(text, rounds=2, **found.tap("sums")).numbers["rows_used"] == 31


@pytest.mark.parametrize(
    "classes", [["0", "1", "2", "3+"], list("0123456789"), ["NA", "EU", "AS"]], ids=str
)
@pytest.mark.parametrize("name", ["label", "kind"])
def test_classes_are_classes_and_none_is_lost(classes, name, rng):
    text = table_of(x=noise(rng, 20 * len(classes)), **{name: classes * 20})
    problem = fit(text, rounds=1).problem
    assert sorted(problem.classes) == sorted(classes)
    assert len(problem.training) + len(problem.held_out) == 20 * len(classes)


def test_findings_come_most_serious_first_in_each_language(rng, language):
    y = np.arange(300) % 20 == 0
    coded = np.where(np.arange(300) % 7, noise(rng, 300), -999)
    found = ask(table_of(SN=range(300), coded=coded, echo=y * 3, y=y), language)
    assert found.findings == ["leak", "rare_class", "missing_code", "id"]


def test_a_finding_links_to_its_lesson_if_the_course_keeps_it(rng):
    page = Page(
        Course("", ("en", "hi-Latn")), "hi-Latn", "hi-Latn/playground/", {"applied/validation/": ""}
    )
    y = np.arange(300) % 20 == 0
    found = ask(
        table_of(SN=range(300), x=noise(rng, 300), y=y), lessons=lesson_links(page), rounds=1
    )
    assert found.findings == ["rare_class", "id"]
    assert re.findall('href="(.*?)"', found.reply["blocks"][0]) == [
        "../../hi-Latn/applied/validation/#ids"
    ]
