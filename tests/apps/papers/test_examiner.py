from functools import cache

import pytest

from site_src.apps.papers.examiner import examine
from site_src.apps.papers.pages.practice import check, pose
from site_src.apps.practice.classification import log_loss_residuals
from site_src.apps.practice.generator import KINDS, generate
from site_src.build.records import load_strings
from site_src.labs.kit import InputError
from site_src.labs.kit.typed import read_number
from site_src.labs.kit.writer import Writer
from tests.apps.papers.students import CUTS, ROUNDS, work
from tests.sweeps import first_then_sweep

over_200_seeds = pytest.mark.parametrize("seeds", first_then_sweep([range(25), range(25, 200)]))


def writer(language="en"):
    return Writer(load_strings(language), "practice")


def outcomes(problem, answers):
    """For each answered cell, the name of its mistake or else its verdict."""
    try:
        return examine(problem, {key: read_number(key, str(text)) for key, text in answers.items()})
    except InputError as error:
        return {error.control: "unreadable"}


@cache
def problems(kind, seeds):
    return {seed: generate(kind, seed) for seed in seeds}


def with_slip(problem, slip, keep):
    """The numbers of a student who always makes one slip, and goes on from what they wrote."""
    written = {}
    for cell in problem.cells:
        written[cell.key] = keep(dict(cell.every_slip).get(slip, cell.rule)(written))
    return written


@over_200_seeds
@pytest.mark.parametrize("kind", KINDS)
def test_students_who_round_or_cut_at_every_step_never_lose_a_mark(kind, seeds):
    for seed, problem in problems(kind, seeds).items():
        exact, last = problem.solve(), problem.cells[-1].key
        papers = [work(kind, problem, keep, way) for keep in (ROUNDS, CUTS) for way in range(3)]
        papers += [exact, {key: ROUNDS(value) for key, value in exact.items()}]
        papers += [with_slip(problem, "", ROUNDS)]
        papers += [{last: paper[last]} for paper in papers]  # With the rest on rough paper.
        for answers in {tuple(paper.items()) for paper in papers}:
            assert set(examine(problem, dict(answers)).values()) == {"right"}, (seed, answers)


@over_200_seeds
@pytest.mark.parametrize("kind", KINDS)
def test_each_mistaken_method_gets_its_own_diagnosis_and_no_other(kind, seeds):
    """Two decimals are enough, unless a slip may end beside another method's number."""
    for seed, problem in problems(kind, seeds).items():
        exact = problem.solve()
        for slip in {name for cell in problem.cells for name, _ in cell.every_slip}:
            fine = {key: round(value, 5) for key, value in problem.solve(slip).items()}
            papers = [] if fine == pytest.approx(exact, abs=1e-4) else [fine]
            if any(slip in cell.slips for cell in problem.cells):
                papers += [with_slip(problem, slip, ROUNDS)]
                papers += [{key: ROUNDS(value) for key, value in fine.items()}]
            for answers in papers:
                found = set(examine(problem, answers).values())
                assert found - {"right", "carried"} == {slip}, (seed, answers)


@pytest.mark.parametrize("kind", KINDS)
def test_a_number_that_no_rounding_explains_is_still_wrong(kind):
    for problem in problems(kind, range(25)).values():
        exact = problem.solve()
        for key in exact.keys() - {"t"}:
            off = exact | {key: round(exact[key] + 0.07 * max(1, abs(exact[key])), 2)}
            assert examine(problem, off)[key] not in ("right", "carried"), (problem, key)


@pytest.mark.parametrize("kind", KINDS)
def test_nothing_follows_from_filler(kind):
    for problem in problems(kind, range(40)).values():
        for filler in (0, 1, 0.5):
            findings = examine(problem, dict.fromkeys(problem.solve(), filler))
            assert "carried" not in findings.values()


def test_a_normaliser_worked_with_two_decimals_earns_full_marks():
    """α = 0.95, and Z = 0.87 × 0.38 + 0.13 × 2.58 = 0.33 + 0.33. Unrounded it is 0.6726."""
    answers = {"error": 0.13, "alpha": 0.95, "Z": 0.66, "w.1": 0.2, "w.3": 0.35}
    assert set(outcomes(generate("adaboost", 4), answers).values()) == {"right"}


@pytest.mark.parametrize("before", [{}, {"F_new": -0.96}])
@pytest.mark.parametrize(
    ("typed", "outcome"),
    [(0.38, "no_softmax_sum"), (0.383, "no_softmax_sum"), (0.37, "right"), (0.375, "right")],
)
def test_a_slip_is_named_even_within_a_hundredth_of_the_answer(before, typed, outcome):
    """exp(−0.96) = 0.383, and the three exponentials add up to 1.022."""
    assert outcomes(generate("softmax", 1), before | {"p_new": typed})["p_new"] == outcome


@pytest.mark.parametrize("t", ["x<=9.5", "X ≤ 9", "t = 9.5", "≈9,5"])
@pytest.mark.parametrize("leaf", ["- 4", "γR = −4", "=-4"])
def test_an_answer_may_start_as_it_would_on_paper(t, leaf):
    problem = generate("stump", 1)  # x = 6, 7, 9, 10 and r = −1, 6, 1, −4
    assert outcomes(problem, {"t": t, "leaf.R": leaf}) == {"t": "right", "leaf.R": "right"}


def test_a_leaf_of_the_wrong_statistic_is_named():
    stump = generate("stump", 1)  # The left leaf holds −1, 6 and 1.
    assert outcomes(stump, {"leaf.L": 6}) == {"leaf.L": "sum_for_mean"}
    absolute = generate("median", 1)
    middle = sorted(absolute.columns["y"][:3])[1]
    assert outcomes(absolute, {"leaf.L": middle}) == {"leaf.L": "median_of_y"}


def test_a_strict_inequality_is_not_taken_for_the_threshold():
    assert outcomes(generate("stump", 1), {"t": "x < 9"}) == {"t": "unreadable"}


class Loaded:
    """Dice that give y = [+1, −1, +1] and F = [0.4, 0.2, 1]."""

    def distinct(self, count, options):
        return [1, -1, 1] if -1 in options else [4, 2, 10]

    def pick(self, *options):
        return 1


@pytest.mark.parametrize(
    ("typed", "outcome"),
    [
        *((text, "right") for text in ["-0.55", "−.55", "-0,55", " -11/20 ", "-0.5498", "-0.54"]),
        ("-0.45", "residual_exponent"),
        ("0.55", "flipped"),
        ("-1.55", "mixed_labels"),
        ("-0.5", "coarse"),
        ("-0.57", "unknown"),
        *((text, "unreadable") for text in ["minus half", "1/0", "nan", "-1,550"]),
    ],
)
def test_the_residual_of_a_misclassified_row(typed, outcome):
    assert outcomes(log_loss_residuals(Loaded()), {"r.2": typed}) == {"r.2": outcome}


# y = [23, 12, 7, 14] at x = [5, 7, 8, 10], with F_0 = 14, F_1 = [15.8, 13.4, 13.4, 13.4], ν = 0.2.
ROUND = generate("round", 1)


@pytest.mark.parametrize(
    ("answers", "expected"),
    [
        ({"r.1": 9, "leaf.L": 9, "F2.1": 17.6}, ["stale", "carried", "carried"]),
        ({"r.1": 8.2, "leaf.L": 8.2, "F2.1": 24}, ["unknown", "carried", "no_rate"]),
        ({"r.1": 8.2, "leaf.L": 7.2, "leaf.R": -2.4}, ["unknown", "right", "right"]),
        ({"t": 7.5, "leaf.L": 2.9, "F2.2": 13.98}, ["unknown", "carried", "carried"]),
        ({"leaf.R": 2.4, "F2.1": 17.2, "F2.4": 13.88}, ["sign", "right", "carried"]),
        ({"t": 99, "leaf.R": 5, "F2.4": 1e300}, ["unknown", "unknown", "unknown"]),
    ],
)
def test_a_slip_is_carried_forward(answers, expected):
    assert list(outcomes(ROUND, answers).values()) == expected


@pytest.mark.parametrize(
    ("t", "right"), [(5, True), (6, True), (6.9, True), (7, False), (4, False)]
)
def test_any_threshold_that_parts_the_same_rows_is_right(t, right):
    assert (outcomes(ROUND, {"t": t}) == {"t": "right"}) == right


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("wild", ["0", "-1", "1e308", "-1e308"])
def test_wild_answers_are_marked_without_a_crash(kind, wild):
    keys = generate(kind, 1).solve()
    marks = check(kind, 1, dict.fromkeys(keys, wild), writer())["marks"]
    assert "wrong" in {mark["verdict"] for mark in marks.values()}


def test_the_summary_gives_marks_for_carried_cells():
    summary = check("round", 1, {"r.1": "9", "leaf.L": "9", "r.2": "-1.4"}, writer())["summary"]
    assert check("round", 1, {"t": " "}, writer())["marks"]["t"]["verdict"] == "blank"
    assert "2 of 11 marks" in summary
    assert "Still empty: 8" in summary


def test_typed_markup_stays_text():
    comment = check("round", 1, {"t": "<img src=x>"}, writer())["marks"]["t"]["comment"]
    assert "&lt;img src=x&gt;" in comment


@pytest.mark.parametrize("kind", KINDS)
def test_every_problem_and_diagnosis_has_its_words(kind, language):
    problem = generate(kind, 1)
    posed = pose({"kind": kind}, writer(language))
    assert posed["problem"].count("<input") == len(problem.cells)
    assert posed["help"].count("data-hint") == len(problem.steps)
    assert all(
        writer(language).html(f"slip.{name}").startswith("<b>")
        for cell in problem.cells
        for name, _ in cell.every_slip
    )


@pytest.mark.parametrize(
    ("control", "text"), [("kind", "forest"), ("seed", "-1"), ("seed", "1.5"), ("seed", "1e9")]
)
def test_a_bad_address_blames_its_control(control, text):
    assert pose({control: text}, writer())["error"]["control"] == control


@pytest.mark.parametrize(
    ("changes", "correct"),
    [({}, True), ({"t": ""}, None), ({"t": "?"}, None), ({"t": "", "leaf.R": "44"}, False)],
)
def test_only_a_mistake_or_a_whole_answer_is_an_outcome(changes, correct):
    answers = {key: str(value) for key, value in generate("stump", 1).solve().items()}
    assert check("stump", 1, answers | changes, writer("en"))["correct"] is correct
