"""A table as it is really pasted and typed."""

import re

import pytest

from tests.apps.solver.asking import Reply, csv, on_a_line, refused, solved

CLEAN = "size,lift,rent\n40,no,14\n55,yes,26\n60,no,12\n75,yes,30"
ROWS = [line.split(",") for line in CLEAN.splitlines()]


def laid_out(between, before="", after="", rule=None):
    lines = [before + between.join(row) + after for row in ROWS]
    return "\n".join([lines[0], *[rule] * bool(rule), *lines[1:]])


PASTES = {
    "spreadsheet": laid_out("\t").replace("\n", "\r\n") + "\r\n",
    "bars between tabs": laid_out("\t|\t", rule="=========="),
    "semicolons": laid_out("; "),
    "spaces": laid_out(" "),
    "aligned": laid_out("    ", "  "),
    "markdown": laid_out(" | ", "| ", " |", "|---:|:--|---|").replace("26", "**26**"),
    "quoted markdown": "```\n" + laid_out(" | ", "> | ", " |", "> | --- | --- | --- |") + "\n```",
    "latex": laid_out(" & ", after=r" \\", rule=r"\hline"),
    "a cell to a line": CLEAN.replace(",", "\n"),
    "one line": CLEAN.replace(",", " ").replace("\n", " "),
    "sideways": "\n".join("\t".join(column) for column in zip(*ROWS, strict=True)),
    "lists": "size: 40, 55, 60, 75\nlift = [no, yes, no, yes]\nrent: 14 26 12 30",
    "title and note": f"Table 1: flats\n\n{CLEAN}\n\nFind the rent.",
    "spellings": CLEAN.replace("55,yes", "55, Y ").replace("60,no", "60,NO"),
    "units": re.sub(r"(\d+),(\w+),", r"\1 sqft,\2,Rs. ", CLEAN),
    "row numbers": csv(["S.No", *ROWS[0]], [[i, *row] for i, row in enumerate(ROWS[1:], 1)]),
    "row names": csv(["flat", *ROWS[0]], [[f"F{i}", *row] for i, row in enumerate(ROWS[1:])]),
    "short markdown rule": laid_out("|", "|", "|", "|:-:|--| - |"),
    "drawn box": "┌──┬──┐\n" + laid_out(" │ ", "│ ", " │", "├──┼──┤") + "\n└──┴──┘",
    "pandas": "\n".join(f"{i - 1 if i else ' '}  {'  '.join(row)}" for i, row in enumerate(ROWS)),
    "pairs": "\n".join("size = {}, lift={}, rent = {}".format(*row) for row in ROWS[1:]),
    "points": "\n".join("({}, {}, {})".format(*row) for row in ROWS[1:]),
    "numbered list": csv(
        ["ID", *ROWS[0]], [[f"{i}.", *row] for i, row in enumerate(ROWS[1:], 101)]
    ),
    "no header": CLEAN.partition("\n")[2],
}


@pytest.mark.parametrize("text", PASTES.values(), ids=PASTES)
def test_every_paste_gives_the_clean_tables_solution(text):
    reply = solved(text)
    assert reply.column("F.2") == pytest.approx([19.075, 21.925, 19.075, 21.925])
    assert reply.editor["roles"].count("feature") == 2


def test_words_that_spaces_have_cut_up_are_joined_again():
    text = "Height (m) Skill Job offer\n1.6 Good yes\n1.5 Very good yes\n1.8 Poor no\n1.4 Good no"
    reply = solved(text)
    assert reply.editor["cells"][0] == ["Height (m)", "Skill", "Job offer"]
    assert reply.editor["cells"][2] == ["1.5", "Very good", "yes"]
    assert "Check the grid" in reply.text


@pytest.mark.parametrize("header", ["area price\n", ""])
def test_a_prices_commas_do_not_part_cells_that_spaces_do(header):
    assert solved(f"{header}900 45,000\n1200 ₹4,50,000\n1500 60,000").numbers["start.1"] == 185_000


def test_one_columns_decimal_commas_settle_anothers_points():
    assert solved("x;y\n1,5;14.000\n2,25;26.000").numbers["start.1"] == 20_000


def test_dollar_signs_are_categories_and_not_maths():
    assert "price: $ | $$ | $$$" in solved("|price|y|\n|$|a|\n|$$|b|\n|$$$|a|", method="tree").text


def test_adaboost_finds_a_column_of_weights_even_in_the_last_place():
    reply = solved("x,y,w\n1,+,0.7\n2,-,0.1\n3,+,0.1\n4,-,0.1", method="adaboost")
    assert reply.column("w.0") == pytest.approx([0.7, 0.1, 0.1, 0.1])
    assert reply.pressing("It is a feature").editor["roles"] == ["feature", "target", "feature"]


@pytest.mark.parametrize("table", [on_a_line(2, 5, 7), "quality,y\nGood,9\nPoor,2\nAverage,4"])
def test_no_row_of_data_is_taken_for_a_total(table):
    assert len(solved(table).column("F.1")) == 3


@pytest.mark.parametrize("last", ["Total,,55", "Total,7,55", "Mean,2.33,18.3"])
def test_a_row_of_totals_is_marked_and_not_learnt_from(last):
    reply = Reply(f"name,hours,y\nAsha,1,10\nRam,4,20\nSita,2,25\n{last}")
    assert "Delete that row" in reply.raw["error"]["message"]
    assert reply.editor["faults"][0][:2] == [4, 0]


@pytest.mark.parametrize("prices", [('"₹45,00,000"', '"₹1,20,00,000"'), ("45 lakh", "1.2 crore")])
def test_prices_in_rupees(prices):
    reply = solved(on_a_line(*prices), rounds=1)
    assert reply.column("F.1") == pytest.approx([7_875_000, 8_625_000])
    assert "8250000 + 0.1 × (−3750000) = 7875000" in reply.text


@pytest.mark.parametrize(
    "labels",
    [
        ("no", "yes"),
        ("−", "+"),
        ("-1", "+1"),
        ("0", "1"),
        ("False", "True"),
        ("fail", "Pass"),
        ("-ve", "+ve"),
        ("Not fraud", "Fraud"),
        ("nahi", "haan"),
        ("नहीं", "हाँ"),
    ],
)
def test_labels_in_any_spelling(labels):
    no, yes = labels
    reply = solved(on_a_line(no, yes, yes.upper(), yes))
    assert reply.column("r.1") == pytest.approx([-0.75, 0.25, 0.25, 0.25])
    assert reply.pressing("Swap").column("r.1") == pytest.approx([0.75, -0.25, -0.25, -0.25])


def test_each_guess_can_be_overruled():
    named = solved(PASTES["row numbers"].replace("40", "99"))
    assert named.editor["roles"][0] == "ignored"
    assert named.pressing("Use it").editor["roles"][0] == "feature"
    assert solved(PASTES["row numbers"].replace("S.No", "क्रम")).editor["roles"][0] == "ignored"
    counted = solved(PASTES["row numbers"].replace("S.No", "x").replace("40", "99"))
    assert counted.editor["roles"][0] == "feature"
    assert counted.pressing("Leave it out").editor["roles"][0] == "ignored"
    assert solved(on_a_line(1, 1, 2, 3)).pressing("They are classes").column("p.1").shape == (4, 3)
    assert solved(CLEAN, roles="size: target").numbers["F.0.1"] == 57.5


@pytest.mark.parametrize(
    ("old", "new", "places", "cause"),
    [
        ("55", "5o", [[2, 0]], "“5o” in row 2 is not a number"),
        ("26", "", [[2, 2]], "write ? to have it predicted"),
        (
            "60,no,12",
            "60",
            [[3, 1], [3, 2]],
            "Row 3 needs a value for “lift”. Cells that are marked: 2",
        ),
        ("30", "1e15", [[4, 2]], "too large"),
        ("55,yes", "55," + "y" * 41, [[2, 1]], "longer than 40"),
        ("lift", "Size", [[0, 1]], "Two columns are named"),
        ("75,yes,30", "75,yes,30,8", [[1, 3], [2, 3], [3, 3]], "Row 1 has no “x4”"),
    ],
)
def test_a_bad_cell_is_marked_where_it_is_and_nothing_is_lost(old, new, places, cause):
    text = CLEAN.replace(old, new)
    reply = Reply(text)
    assert cause in reply.raw["error"]["message"]
    assert [fault[:2] for fault in reply.editor["faults"]] == places
    kept = [cell for row in reply.editor["cells"] for cell in row]
    assert all(cell in kept for cell in text.replace("\n", ",").split(","))


def test_numbers_among_words_can_be_read_as_categories():
    reply = Reply("kids,y\n0,1\n1,4\n3+,9\n1,2\n0,7")
    assert "kids: 3+ | 0, 1" in reply.pressing("as categories").text


def test_a_misspelt_label_is_marked():
    reply = Reply(on_a_line("yes", "no", "yse", "no", "yes"), method="adaboost")
    assert [fault[:2] for fault in reply.editor["faults"]] == [[3, 1]]


def wide(rows, features):
    cells = [[(i * j) % 7 for j in range(2, features + 2)] + [i] for i in range(rows)]
    return csv([*(f"x{j}" for j in range(features)), "y"], cells)


def test_the_limits_themselves_are_taken():
    assert len(solved(wide(30, 8)).column("F.2")) == 30


@pytest.mark.parametrize("method", ["gbm", "adaboost"])
def test_a_long_list_has_each_columns_best_and_the_rest_on_request(method):
    table = csv("aby", [[i, i * 7 % 20, int(i % 3 == 0)] for i in range(20)])
    short = solved(table, method=method, rounds=1)
    whole = short.pressing("List them all")
    names = [
        [o.text() for o in reply.page.css('[class*="option-"] > summary > span')]
        for reply in (short, whole)
    ]
    assert {name[0] for name in names[0]} >= {"a", "b"}
    assert len(names[0]) < 10
    assert len(names[1]) == 2 * 19 + (method == "adaboost")  # It also tries one vote for all.


@pytest.mark.parametrize(
    ("table", "settings", "control", "cause"),
    [
        (wide(31, 2), {}, "table", "from 2 to 30 rows"),
        (wide(5, 9), {}, "table", "9 features"),
        (wide(200, 2), {}, "table", "200 rows"),
        ("1,2\n" * 100_000, {}, "table", "too long"),
        ("", {}, "table", "This is empty"),
        ("x,y", {}, "table", "This table has 0"),
        ("1\n2\n3", {}, "table", "at least one feature"),
        (on_a_line(2, 5, 9, 7), {"method": "adaboost"}, "table", "needs two classes"),
        (on_a_line("a", "a"), {}, "table", "from 2 to 5 classes"),
        (on_a_line("a", "b"), {"loss": "huber"}, "loss", "holds labels"),
        (on_a_line(-1, 4), {"loss": "poisson"}, "loss", "needs counts"),
        (on_a_line(0, 1), {"method": "xgboost", "start": 3}, "start", "probability"),
        (on_a_line(*"abc"), {"rounds": 7}, "rounds", "up to 6 rounds"),
        (CLEAN, {"rounds": 11}, "rounds", "from 1 to 10"),
        (CLEAN, {"method": "forest"}, "method", "not one of the choices"),
        (CLEAN, {"roles": "size: weight"}, "table", "Only AdaBoost"),
    ],
)
def test_a_refusal_names_its_cause(table, settings, control, cause):
    blamed, message = refused(table, **settings)
    assert (blamed, cause in message) == (control, True), message


def test_points_that_run_on_in_one_line_are_told_so():
    points = ", ".join(f"X{i} = ({i}, 0, +1)" for i in range(1, 9))
    assert "all on one line" in refused(points)[1]
