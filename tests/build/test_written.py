"""The records of written answers, and what their model answers claim."""

from functools import cache
from math import log

import numpy as np
import pytest
from sklearn.ensemble import GradientBoostingRegressor, RandomForestRegressor

from site_src.build.paths import CONTENT, BuildError
from site_src.build.study import written
from site_src.build.study.record import records_by_lesson
from site_src.build.study.written import load_written
from tests.apps.papers.small_question_bank import soup
from tests.build.study_content import cards_page, use_content
from tests.built_pages import parsed

RECORD = """\
- id: stumps
  title: Stumps
  asks:
    - {marks: 4, ask: Discuss.}
    - {marks: 1, ask: Define.}
  points:
    - {id: picture, from: 4, marks: 3, point: Drawn, diagram: stump, answer: Two leaves.}
    - {id: depth, from: 1, point: {en: Depth, hi-Latn: Gehrai}, answer: One split.}
"""
DIAGRAMS = {
    "diagrams/stump.svg": '<?xml version="1.0"?>\n<svg><title>A stump</title></svg>',
    "diagrams/nameless.svg": "<svg/>",
    "diagrams/torn.svg": "<svg><title>",
}


@pytest.fixture
def load(monkeypatch, tmp_path_factory):
    def load(record, language="en"):
        folder = tmp_path_factory.mktemp("content")
        use_content(monkeypatch, folder, {"written/why.yml": record, **DIAGRAMS})
        monkeypatch.setattr(written, "DIAGRAMS", folder / "diagrams")
        return load_written(cards_page(language))

    return load


@cache
def course():
    lessons = records_by_lesson(CONTENT / "written")
    return {each.anchor: each for each in load_written(cards_page(titles=dict.fromkeys(lessons)))}


def model(subject, point):
    (box,) = (b for b in course()[subject].lengths[-1].boxes if b.name.endswith(f"/{point}"))
    return soup(box.right.why).text


def test_a_longer_answer_adds_points_and_hinglish_keeps_the_english_answer(load):
    (subject,) = load(RECORD, "hi-Latn")
    short, long = subject.lengths
    assert [(box.name, box.label) for box in short.boxes] == [("written.stumps/depth", "Gehrai")]
    assert [box.worth for box in long.boxes] == [3, 1]
    assert [soup(box.right.why).text for box in long.boxes] == ["A stumpTwo leaves.", "One split."]
    assert short.edition == load(RECORD)[0].lengths[0].edition != long.edition


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("marks: 3", "marks: 2", "asks 1: it is for 4 marks, but its points add up to 3"),
        ("marks: 3", "marks: 1.5", "points 1: 'marks' must be a whole number"),
        ("marks: 1,", "marks: 4,", "asks 2: an earlier one is also for 4 marks"),
        ("from: 4", "from: 3", "points 1: 'from' must be one of 4, 1"),
        ("id: picture", "id: depth", "the same id"),
        ("id: picture", "id: A/b", "points 1: 'id' must be lower-case"),
        ("diagram: stump", "diagram: stomp", "no diagram 'stomp'.*stump"),
        ("diagram: stump", "diagram: nameless", "nameless.svg needs a <title>"),
        ("diagram: stump", "diagram: torn", "torn.svg cannot be read"),
    ],
)
def test_a_mistake_names_its_record(load, old, new, cause):
    with pytest.raises(BuildError, match=rf"why.yml, line \d+: 'stumps'.*{cause}"):
        load(RECORD.replace(old, new))


def test_every_subject_comes_at_three_lengths():
    assert {tuple(q.worth for q in each.lengths) for each in course().values()} == {(2, 5, 10)}
    assert {each.usual.worth for each in course().values()} == {5}


@pytest.mark.parametrize("home", ["", "hi-Latn"])
def test_the_page_arrives_folded_and_can_be_searched(site_dir, home):
    article = parsed(site_dir / home / "written-answers/index.html").css_first("article")
    assert len(article.css("[data-attempt]")) == 3 * len(course())
    assert not article.css("details[open]")
    for hidden in article.css("[data-attempt][data-search-exclude]"):
        hidden.decompose()
    words = article.text().lower()
    for phrase in ("neat diagram", "advantages and disadvantages", "bootstrap aggregating"):
        assert phrase in words


def test_the_examples_agree_with_hand_arithmetic():
    y = np.array([2, 5, 9])
    first = model("gradient-boosting", "example")
    assert f"F_0 = {16 / 3:.2f}" in first
    assert r"\(-3.33\), \(-0.33\) and \(3.67\)" in first  # -10/3, -1/3 and 11/3
    assert r"\(-1.83\) and \(3.67\)" in first  # -11/6 and 11/3
    assert r"\(3.5\), \(3.5\) and \(9\)" in first
    assert rf"from \({((y - 16 / 3) ** 2).sum():.2f}\) to \({2 * 1.5**2}\)" in first
    voted = model("adaboost", "example")
    assert f"= {log(5) / 2:.3f}" in voted
    assert r"\(0.5\), and each right row has \(0.1\)" in voted
    assert f"= {0.9**30:.3f}" in model("learning-rate", "example")


def noisy_wave(seed, rows):
    rng = np.random.default_rng(seed)
    X = rng.uniform(0, 6, (rows, 2))
    return X, np.sin(X[:, 0]) + rng.normal(0, 0.5, rows)


def test_the_learning_rates_graph_and_the_rule_of_halving():
    def errors(rate):
        fitted = GradientBoostingRegressor(learning_rate=rate, n_estimators=200, random_state=0)
        X, y = noisy_wave(1, 2000)
        return np.array([np.mean((y - F) ** 2) for F in fitted.fit(*rows).staged_predict(X)])

    rows = noisy_wave(0, 200)
    large, small, half = errors(1), errors(0.1), errors(0.05)
    assert large.argmin() < small.argmin() < 199
    assert small.min() < large.min() < large[-1]
    assert 1.6 < half.argmin() / small.argmin() < 2.4


def test_boosting_ignores_a_features_scale_and_is_flat_beyond_its_range():
    X, y = noisy_wave(0, 100)
    plain, scaled = (GradientBoostingRegressor(random_state=0).fit(X * k, y) for k in (1, 1024))
    assert scaled.predict(X * 1024) == pytest.approx(plain.predict(X))
    assert len(set(plain.predict([[6, 3], [60, 3], [600, 3]]))) == 1


def test_bagged_trees_share_variance_that_averaging_cannot_remove():
    forests = [RandomForestRegressor(20, random_state=n).fit(*noisy_wave(n, 60)) for n in range(30)]
    trees = np.array([[tree.predict([[3, 3]])[0] for tree in each] for each in forests])
    if_uncorrelated = trees.var() / 20
    assert 3 * if_uncorrelated < trees.mean(axis=1).var() < trees.var()
