"""Predict for another file."""

import numpy as np
import pytest

from gbm_pure import GBMRegressor
from site_src.apps.playground.entry import predict
from site_src.build.records import load_strings
from site_src.labs.kit.writer import Writer
from tests.apps.playground.asking import (
    as_bytes,
    downloaded,
    fit,
    houses,
    rows_in,
    table_of,
    workbook,
    written,
)
from tests.apps.playground.lookalikes import students

STUDENTS = written(students())


def for_second_file(second, first=STUDENTS, language="en", **keywords):
    first, writer = as_bytes(first), Writer(load_strings(language), "playground")
    data = first + as_bytes(second)
    return predict(data, len(first), {"rounds": "40"}, writer, lambda news: None, **keywords)


def predictions(reply, target="y"):
    return [float(row[f"predicted {target}"]) for row in rows_in(reply["csv"])]


@pytest.mark.parametrize("save", [written, lambda rows: workbook(Test=rows)])
def test_it_is_matched_by_name_and_read_as_the_first(save):
    header, *rows = (row[-2::-1] for row in students())
    rows = [[city.lower(), str(hostel == "yes"), *rest] for city, hostel, *rest in rows[4:7]]
    found = rows_in(for_second_file(save([[name.upper() for name in header], *rows]))["csv"])
    first = rows_in(downloaded(STUDENTS, "predictions", rounds=40))[4:7]
    for name in ("Roll No", "predicted marks"):
        assert [row[name] for row in found] == [row[name] for row in first]
    assert [row["line"] for row in found] == ["2", "3", "4"]


def test_it_is_told_what_it_lacks_and_what_was_not_understood():
    lacking = for_second_file(written([row[:4] for row in students()]))
    assert "lacks: “hostel”, “city”" in lacking["error"]["message"]
    odd = for_second_file("seen,hours,hostel,city\n2024-03-20,5 acres,no,Goa\n")["message"]
    assert "Rows predicted: 1" in odd
    assert "“5 acres” on line 2" in odd
    assert "first file lacks: 1, such as “Goa”" in odd


def test_a_new_city_is_no_blank(language):
    city = np.array(["Agra", "Pune", "Agra", "Kota", "Pune", "Agra", None] * 20)
    y = np.array([10, 12, 10, 14, 12, 10, 100] * 20) + np.arange(140) / 1000
    first = table_of(city=city, floor=np.arange(140) % 3, y=y)
    new, blank = predictions(for_second_file("city,floor\nGoa,1\n,1\n", first, language))
    assert new < 30 < 95 < blank
    # The library, given the words themselves and not the page's numbers for them.
    X, train = np.column_stack([city, np.arange(140) % 3]), fit(first).problem.training
    theirs = GBMRegressor(n_estimators=40).fit(X[train], y[train]).predict([["Goa", 1]])
    assert new == pytest.approx(theirs[0], abs=0.1)
    assert predictions(for_second_file("city,floor\nGoa,1\n", first)) == [new]


SPELLINGS = ["{}%".format, str, lambda n: str(n / 100)]


def attendance(spell):
    present = [5 + n * 37 % 95 for n in range(190)]
    return table_of(present=map(spell, present), batch="ab" * 95, y=np.array(present) / 2)


@pytest.mark.parametrize(("first", "second"), [(0, 1), (0, 2), (1, 0), (2, 0)])
def test_a_percentage_means_the_same_with_or_without_its_sign(first, second, language):
    def reply(spell):
        new = table_of(present=map(spell, [85, 7, 57]), batch="aba")
        return for_second_file(new, attendance(SPELLINGS[first]), language)

    found = reply(SPELLINGS[second])
    assert predictions(found) == pytest.approx([42.5, 3.5, 28.5], abs=2)
    assert predictions(found) == predictions(reply(SPELLINGS[first]))
    assert ("“85" in found["message"]) == (1 in (first, second))


def test_a_small_percentage_is_not_taken_for_another_scale():
    found = for_second_file("present,batch\n5%,a\n", attendance(SPELLINGS[2]))
    assert predictions(found) == pytest.approx([2.5], abs=2)


def test_a_column_that_is_all_out_of_range_is_named():
    def account(*present):
        return for_second_file(table_of(present=present, batch="ab"), attendance(str))["message"]

    assert "present: Every value lies outside 5 to 99" in account(0.85, 0.4)
    assert "outside" not in account(100, 40)


@pytest.mark.parametrize("answers", ["absent", "blank", "given"])
def test_of_a_workbook_the_sheet_with_new_rows_is_read_and_another_can_be_chosen(answers):
    header, *rows = houses(45)
    train, test = [header, *rows[:40]], [header, *rows[40:]]
    if answers != "given":
        test = [header if answers == "blank" else header[:4], *(row[:4] for row in rows[40:])]
    book = workbook(Notes=[["Read me"]], Train=train, Test=test)
    found = for_second_file(book, book)
    assert (found["sheet"], found["sheets"]) == ("Test", ["Notes", "Train", "Test"])
    assert len(predictions(found, "price")) == 5
    assert len(predictions(for_second_file(book, book, sheet="Train"), "price")) == 40
    refused = for_second_file(book, book, sheet="Notes")
    assert ("error" in refused, refused["sheet"], len(refused["sheets"])) == (True, "Notes", 3)
