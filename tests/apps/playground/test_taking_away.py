"""The downloads, and the snippets, which are run here as a reader would run them."""

import csv
import io

import numpy as np
import pytest
from bs4 import BeautifulSoup

from tests.apps.playground.asking import (
    ask,
    downloaded,
    houses,
    rows_in,
    sample,
    table_of,
    written,
)
from tests.apps.playground.lookalikes import DAYS, crops, students, with_a_tiny_class

MARKUP, FORMULA, CODE = "<img src=x onerror=alert(1)>", "=1+1", '\'"]);raise SystemExit("\\'


def hostile():
    spelled = {"Pune": MARKUP, "Köln": FORMULA, "New Delhi": CODE, "yes": "@a", "no": "-b"}
    rows = [[spelled.get(cell, cell) for cell in row] for row in houses(90)[1:]]
    return written([[MARKUP, CODE, FORMULA, "+garden", "{price}"], *rows]).encode()


def run_snippet(data, folder, monkeypatch, capsys, **settings):
    """The page's score, the snippet's, and the snippet's variables."""
    found = ask(data, **settings)
    (folder / "table.csv").write_text(
        downloaded(data, "table", **settings), "utf-8-sig", newline=""
    )
    monkeypatch.chdir(folder)
    exec(found.snippet, made := {})
    return found.numbers["test_score"], float(capsys.readouterr().out.split()[-1]), made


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
    "a tiny class": (
        table_of(**with_a_tiny_class(np.random.default_rng(0))),
        {"split": "time:1", "rounds": 100, "learning_rate": 0.1},
    ),
    "many classes": (table_of(**crops(np.random.default_rng(0), 22, 30)), {"learning_rate": 0.1}),
    "hostile features": (hostile(), {}),
    "hostile classes": (hostile(), {"target": "+garden", "features": "-1,-2,-5"}),
}


@pytest.mark.parametrize("library", ["gbm_pure", "sklearn", "xgboost"])
@pytest.mark.parametrize("scenario", SCENARIOS)
def test_snippets_repeat_the_score(scenario, library, tmp_path, monkeypatch, capsys):
    data, settings = SCENARIOS[scenario]
    settings = {"rounds": 25, "learning_rate": 0.2, "library": library} | settings
    page, snippet, _ = run_snippet(data, tmp_path, monkeypatch, capsys, **settings)
    # The other libraries bin, regularise and break ties in their own ways.
    assert snippet == pytest.approx(page, abs=1e-9 if library == "gbm_pure" else 0.1)


def test_the_librarys_snippet_predicts_as_the_page_whatever_categories_look_like(
    tmp_path, monkeypatch, capsys
):
    rng = np.random.default_rng(0)
    a, b, day = rng.integers(12, size=(3, 200))
    words = np.array(["45,000", "12%", "007", "7", "7.0", "TRUE", "None", "=a", "", *"Zbc"])
    columns = {
        "word": words[a],
        "pin": np.array(["011", "11", "400001"])[b % 3],
        "batch": DAYS[day],
        "once": [f"only {n}" if n % 4 else "usual" for n in range(200)],  # Unseen, if held out.
        "y": a % 3 + b % 3 + day % 2 + np.arange(200) % 4 + rng.normal(size=200),
    }
    data, settings = table_of(**columns), {"types": "2:text,3:text", "features": "4", "rounds": 30}
    *_, made = run_snippet(data, tmp_path, monkeypatch, capsys, **settings)
    assert made["text"] == ["word", "pin", "batch", "once"]
    on_page = [
        float(r["predicted y"]) for r in rows_in(downloaded(data, "predictions", **settings))
    ]
    assert made["model"].predict(made["X"]) == pytest.approx(on_page, abs=1e-9)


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


def test_predictions_carry_the_ids_as_written_and_the_line():
    rows = rows_in(downloaded(f"Marks\n\n{written(students())}", "predictions", rounds=2))
    assert [rows[7][name] for name in ("Roll No", "name", "line")] == ["007", "'=Student 7", "11"]
