"""The downloads, and the snippets, which are run here as a reader would run them."""

import csv
import io
import re
from html import unescape

import numpy as np
import pytest
from bs4 import BeautifulSoup

from site_src.apps.playground.entry import download, predict
from site_src.build.records import load_strings
from site_src.labs.kit.writer import Writer
from tests.apps.playground.asking import (
    as_bytes,
    as_inputs,
    ask,
    houses,
    sample,
    table_of,
    usual,
    workbook,
    written,
)

MARKUP, FORMULA, CODE = "<img src=x onerror=alert(1)>", "=1+1", '\'"]);raise SystemExit("\\'


def hostile():
    spelled = {"Pune": MARKUP, "Köln": FORMULA, "New Delhi": CODE, "yes": "@a", "no": "-b"}
    rows = [[spelled.get(cell, cell) for cell in row] for row in houses(90)[1:]]
    return written([[MARKUP, CODE, FORMULA, "+garden", "{price}"], *rows]).encode()


def downloaded(data, name, **settings):
    return download(as_bytes(data), as_inputs(settings), name, lambda news: None, usual(settings))


def run_snippet(data, folder, monkeypatch, capsys, **settings):
    """The page's score, and the snippet's."""
    found = ask(data, **settings)
    (folder / "table.csv").write_text(
        downloaded(data, "table", **settings), "utf-8-sig", newline=""
    )
    monkeypatch.chdir(folder)
    exec(unescape(re.sub("<[^>]+>", "", found.reply["regions"]["code"][0])), {})
    return found.numbers["test_score"], float(capsys.readouterr().out.split()[-1])


def shops():
    """Dates, 300 products, a rare class, a class that comes only at the end, and a taken name."""
    rng = np.random.default_rng(0)
    when = np.datetime64("2024-01-01T00:00") + 180 * np.arange(1600)
    x, product = rng.normal(size=1600), rng.integers(300, size=1600)
    y = np.where(x + rng.normal(size=1600) / 3 > 1.5, "late", "on time")
    y[-5:] = "absent"
    return table_of(when=when, part=[f"P{n}" for n in product], x=x, y=y)


SCENARIOS = {
    "time order and weights": (shops(), {"balanced": 1}),
    "groups": (shops(), {"target": "x", "split": "group:2"}),
    "three classes": (sample("penguins"), {"dataset": "penguins"}),
    "gaps in the target": (sample("penguins"), {"target": "sex", "early_stopping": 1}),
    "classes that are numbers": (
        sample("penguins"),
        {"target": "year", "features": "-2", "rounds": 3},
    ),
    "absolute error": (
        sample("penguins"),
        {"target": "body_mass_g", "loss": "absolute_error", "subsample": 0.7, "early_stopping": 1},
    ),
    "counts": (sample("doctor_visits"), {"dataset": "doctor_visits"}),
    "hostile features": (hostile(), {}),
    "hostile classes": (hostile(), {"target": "+garden", "features": "-1,-2,-5"}),
}


@pytest.mark.parametrize("library", ["gbm_pure", "sklearn", "xgboost"])
@pytest.mark.parametrize("scenario", SCENARIOS)
def test_snippets_repeat_the_score(scenario, library, tmp_path, monkeypatch, capsys):
    data, settings = SCENARIOS[scenario]
    settings = {"rounds": 25, "learning_rate": 0.2, "library": library} | settings
    page, snippet = run_snippet(data, tmp_path, monkeypatch, capsys, **settings)
    # The other libraries bin, regularise and break ties in their own ways.
    assert snippet == pytest.approx(page, abs=1e-9 if library == "gbm_pure" else 0.1)


def test_predictions_cover_every_row():
    data, settings = sample("penguins"), {"target": "sex", "rounds": 10}
    rows = list(csv.DictReader(io.StringIO(downloaded(data, "predictions", **settings))))
    assert [row["row"] for row in rows] == [str(n) for n in range(1, 345)]
    assert [row["actual sex"] for row in rows[:4]] == ["male", "female", "female", ""]
    assert rows[3]["part"] == "no_target"
    assert all(float(row[f"p({row['predicted sex']})"]) >= 0.5 for row in rows)
    right = [row["actual sex"] == row["predicted sex"] for row in rows if row["part"] == "held_out"]
    assert sum(right) / len(right) == ask(data, **settings).numbers["test_score"]


@pytest.mark.parametrize("name", ["predictions", "table"])
@pytest.mark.parametrize("target", [FORMULA, "+garden"])
def test_no_cell_of_a_download_is_a_formula(name, target):
    text = downloaded(hostile(), name, target=target, rounds=2)
    cells = {cell for row in csv.reader(io.StringIO(text)) for cell in row}
    assert cells & {f"'{FORMULA}", "'@a"}
    assert not [cell for cell in cells if cell.startswith(("=", "+", "-", "@"))]


@pytest.mark.parametrize("target", [MARKUP, FORMULA])
def test_markup_stays_text_on_the_page(target):
    reply, _, news = ask(hostile(), target=target, feature=FORMULA, rounds=2)
    regions = [*reply["regions"].values(), *news[0]["regions"].values(), reply["blocks"]]
    html = "".join([reply["summary"], *(block for blocks in regions for block in blocks)])
    page = BeautifulSoup(html, "html.parser")
    assert not page.select("img, [onerror]")
    assert MARKUP in page.text


def rows_in(text):
    return list(csv.DictReader(io.StringIO(text)))


def students(count=40):
    rng = np.random.default_rng(0)
    return [["Roll No", "name", "seen", "hours", "hostel", "city", "marks"]] + [
        [f"{n:03}", f"=Student {n}", f"2024-03-{13 + n * 7 % 17} {n * 5 % 24}:00", *cells]
        for n in range(count)
        for hours, hostel, city in [(rng.integers(9), rng.choice(["yes", "no"]), "ABC"[n % 3])]
        for cells in [[f"{hours} h", hostel, city, 5.5 * hours + 9 * (hostel == "no") + n % 3 * 7]]
    ]


def test_predictions_carry_the_ids_as_written_and_the_line():
    rows = rows_in(downloaded(f"Marks\n\n{written(students())}", "predictions", rounds=2))
    assert [rows[7][name] for name in ("Roll No", "name", "line")] == ["007", "'=Student 7", "11"]


def for_second_file(second, **settings):
    first, writer = written(students()).encode(), Writer(load_strings("en"), "playground")
    inputs = as_inputs({"rounds": 20} | settings)
    return predict(first + as_bytes(second), len(first), inputs, writer, lambda news: None)


@pytest.mark.parametrize("save", [written, lambda rows: workbook(Test=rows)])
def test_a_second_file_is_matched_by_name_and_read_as_the_first(save):
    header, *rows = (row[-2::-1] for row in students())
    rows = [[city.lower(), str(hostel == "yes"), *rest] for city, hostel, *rest in rows[4:7]]
    found = rows_in(for_second_file(save([[name.upper() for name in header], *rows]))["csv"])
    first = rows_in(downloaded(written(students()), "predictions", rounds=20))[4:7]
    for name in ("Roll No", "predicted marks"):
        assert [row[name] for row in found] == [row[name] for row in first]
    assert [row["line"] for row in found] == ["2", "3", "4"]


def test_a_second_file_is_told_what_it_lacks_and_what_was_not_understood():
    lacking = for_second_file(written([row[:4] for row in students()]))
    assert "lacks: “hostel”, “city”" in lacking["error"]["message"]
    odd = for_second_file("seen,hours,hostel,city\n2024-03-20,5 days,no,Goa\n")["account"]
    assert "Rows predicted: 1" in odd
    assert "“5 days” on line 2" in odd
    assert "first file lacks count as missing: 1, such as “Goa”" in odd
