"""Which rows are the header, which are data, and which are left out."""

import io
import tracemalloc
import zipfile

import numpy as np
import pytest
from bs4 import BeautifulSoup

from site_src.apps.tables import Choices, Preview, read_sheet, read_table
from site_src.labs.kit import InputError
from tests.apps.playground.asking import workbook, written
from tests.apps.tables.reading import read, writer

WEATHER = "sunny,hot,no\nrainy,mild,yes\nsunny,mild,yes\nrainy,hot,no\n" * 10
NUMBERED = ["column 1", "column 2", "column 3"]
COUNTRIES = "".join(f"Land {chr(65 + n)},{n * 37 % 101},{n * 53 % 89}.5\n" for n in range(1, 21))
SALES = [["North" if n < 6 else "South", 10 + n * 7 % 11, 100 + n * n] for n in range(12)]


@pytest.mark.parametrize(
    ("text", "names", "rows"),
    [
        (WEATHER, NUMBERED, 40),
        (f"sky,heat,play\n{WEATHER}", ["sky", "heat", "play"], 40),
        (f"# source: a, b, c\n# d, e, f\nsky,heat,play\n{WEATHER}", ["sky", "heat", "play"], 40),
        (COUNTRIES, NUMBERED, 20),
        (f"Land Z,?,AB\n{COUNTRIES}Land Y,4,AB\n", NUMBERED, 22),
        (f"Country,2021,2022\n{COUNTRIES}", ["Country", "2021", "2022"], 20),
        (f"# source: a, b, c\nCountry,2020,2010\n{COUNTRIES}", ["Country", "2020", "2010"], 20),
        (f"Country,2021 sales,1/2/22\n{COUNTRIES}", ["Country", "2021 sales", "1/2/22"], 20),
        ("0,1,2\n" + "5.5,3,8\n1.5,9,4\n" * 5, ["0", "1", "2"], 10),
        ("#,name,y\n1,a,5\n2,b,7\n", ["#", "name", "y"], 2),
        ("a,y\n" + "a,p\nb,q\n" * 5, ["a", "y"], 10),
        ('"town" "y"\n"r1" "A" 3\n"r2" "B" 5\n"r3" "A" 4\n', ["column 1", "town", "y"], 3),
        ("Roll No\tName\n101\tAsha Rao\n102\tRavi\n", ["Roll No", "Name"], 2),
        ("Name\nAsha Rao\nRavi\nMeena\nJo Ann Lee\n", ["Name"], 4),
        ("who,role,note\nAsha,owner,\nRavi,clerk,\nMo,cook,new\n", ["who", "role", "note"], 3),
        (f"Updated,7/8/16,\nCountry,2015,2016\n{COUNTRIES}", ["Country", "2015", "2016"], 20),
    ],
    ids=range(16),
)
def test_the_real_header_is_found(text, names, rows):
    table = read(text)
    assert (list(table.columns), table.rows) == (names, rows)


def sums(label, rows):
    return [label, sum(row[1] for row in rows), sum(row[2] for row in rows)]


def skipped(rows, **choices):
    return list(read(written([["region", "units", "sales"], *rows]), **choices).grid.skipped)


@pytest.mark.parametrize("label", ["", "Total sales", "All", "कुल", "North"])
def test_a_row_of_sums_is_left_out_whatever_it_is_called(label):
    assert skipped([*SALES, sums(label, SALES)]) == [14]
    assert skipped([sums(label, SALES), *SALES]) == [2]


def test_subtotals_are_left_out_and_can_come_back():
    north, south = SALES[:6], SALES[6:]
    rows = [*north, sums("North Total", north), *south, sums("South Total", south)]
    assert skipped(rows) == [8, 15]
    assert skipped(rows[:-1]) == [8]
    assert skipped([*rows, sums("Sales", SALES)]) == [8, 15, 16]
    assert skipped(rows, lines="8,-3") == [3, 15]
    assert skipped(rows, lines="sum") == []
    assert skipped(rows, lines="sum,-15") == [15]


def test_rows_that_only_sound_like_sums_are_kept():
    grades = [[grade, n, n % 7] for grade in ("Good", "Poor", "Average") for n in range(20)]
    assert skipped(grades) == []
    assert skipped([*SALES, ["Total Recall", 5, 7]]) == []
    assert read("sky,play\n" + "sunny,no\nrainy,yes\n" * 5 + "rainy,\n").rows == 11


@pytest.mark.parametrize(("low", "high"), [(0, 1), (1, 4), (-3, 3)])
def test_small_numbers_that_add_up_by_chance_are_kept(low, high):
    rng = np.random.default_rng(0)
    for _ in range(40):
        names = rng.choice(["a", "b", "c", ""], 40)
        assert skipped([[name, *rng.integers(low, high + 1, 2)] for name in names]) == []


def test_the_reader_sets_the_header_the_separator_and_the_sheet():
    assert read(COUNTRIES, header="2").rows == 18
    assert read("a,b\nc,d\ne,f\n", header="0").rows == 3
    assert list(read("a b\tc\n1 2\t3\n", separator="space").columns) == ["a", "b", "c"]
    book = workbook(Small=[["a"], [1]], Large={2: ["b", "c"], 3: [1, 2], 5: [3, 4]})
    assert read(book).grid.lines == [4, 6]
    assert list(read(book, sheet="Small").columns) == ["a"]


def test_the_preview_marks_skipped_rows_and_shows_readings():
    rows = [[region, f"{units} kg", sales] for region, units, sales in [*SALES, sums("", SALES)]]
    sheet = read_sheet(written([["<b>Sales"], ["region", "units", "sales"], *rows]).encode())
    html = Preview(sheet, Choices(), read_table(sheet)).html(writer())
    page = BeautifulSoup(html, "html.parser")
    assert [row["data-skipped"] for row in page.select("[data-skipped]")] == ["title", "sum"]
    assert [box["value"] for box in page.select("input:not([checked])")] == ["15"]
    chosen = [option["value"] for option in page.select("[selected]")]
    assert chosen == ["utf_8", "comma", "2", "1:text", "2:number", "3:number"]
    assert "10 kg= 10" in page.text
    assert not page.select("b")


def test_the_limits_themselves_are_allowed():
    assert read("a,b\n" + "1,2\n" * 200_000).rows == 200_000
    assert len(read(written([[f"c{j}" for j in range(200)], range(200)])).columns) == 200


def test_a_workbook_that_unpacks_too_far_is_refused_unopened():
    file = io.BytesIO(workbook(S=[["a", "b"], [1, 2]]))
    with zipfile.ZipFile(file, "a", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("xl/worksheets/sheet2.xml", bytes(100_000_001))
    with pytest.raises(InputError, match="unpacked"):
        read(file.getvalue())


def test_memory_follows_the_file_and_not_its_header():
    def peak(names):
        text = written([[f"c{j}" for j in range(names)], range(names)]) + "1,2\n3,5\n" * 5000
        tracemalloc.start()
        assert len(read(text).columns) == names
        found = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return found

    assert peak(200) < 1.5 * peak(2)
