"""From bytes to cells: encodings and quotes."""

import pytest
from bs4 import BeautifulSoup

from site_src.apps.tables import Choices, Preview, read_sheet
from site_src.apps.tables.delimited import ENCODINGS
from site_src.labs.kit import InputError
from tests.apps.tables.reading import read, said, writer

PRICES = "item,price\ntea,₹10\nrice,₹45\n".encode() + b"caf\xe9,\xe2\x82\xb920\n"
RUSSIAN = "Город;Цена\nМосква;5\nОмск;7\n".encode("cp1251")  # noqa: RUF001


def menu(data, encoding=""):
    html = Preview(read_sheet(data, encoding=encoding), Choices()).html(writer())
    options = BeautifulSoup(html, "html.parser").select('[data-choice="encoding"] option')
    return {option["value"]: option.has_attr("selected") for option in options}


@pytest.mark.parametrize("rows", [1, 300])
@pytest.mark.parametrize("cell", ["€12", "£5", "25°", "Zoë", "à 5", "charset=cp1252 é"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_symbols_and_short_files_keep_their_letters(encoding, cell, rows):
    assert read_sheet((f"{cell},1\n" * rows).encode(encoding)).rows == [[cell, "1"]] * rows


def test_clean_unicode_gets_no_remark():
    assert read("item,price\ntea,₹10\nrice,₹45\n").grid.notes == []


def test_a_stray_byte_is_shown_and_one_tap_mends_it():
    (note,) = read(PRICES).grid.notes
    assert "Windows-1252 (Western), which gives “â‚¹10, " in said([note])  # noqa: RUF001
    table = read(PRICES, **{note.remedy.control: note.remedy.item})
    assert table.columns["price"].values.tolist() == [10, 45, 20]
    assert "could not be read, as in “caf\ufffd”" in said(table.grid.notes)


def test_a_file_that_is_valid_in_no_encoding_is_still_read():
    table = read("क्षेत्र,y\nक,1\n".encode() + b"\xff,2\n")
    assert (list(table.columns), table.rows) == (["क्षेत्र", "y"], 2)


def test_the_menu_shows_the_encoding_and_changes_it():
    assert "Ãîðîä" in said(read(RUSSIAN).grid.notes)
    assert (menu(RUSSIAN)["cp1252"], menu(RUSSIAN)["cp1251"]) == (True, False)
    assert menu(RUSSIAN, "cp1251")["cp1251"]
    assert list(read(RUSSIAN, encoding="cp1251").columns) == ["Город", "Цена"]
    assert read_sheet(b"a,b\n1,2\n", encoding="rot13").encoding == "utf_8"


@pytest.mark.parametrize("data", [RUSSIAN, PRICES, "a,b\n1,2\n".encode("utf-16")])
def test_no_choice_in_the_menu_takes_the_menu_away(data):
    assert all(menu(data, name)[name] for name in menu(data))
    assert menu(data).keys() <= set(ENCODINGS)


@pytest.mark.parametrize(
    "text",
    ['a,b\n2,"y" \n3,"z, 4"\t', 'a,b\r\n"2" , "y"  \r\n3,"z, 4" \r\n', 'a\tb\n"2" \t"y"\n3\tz, 4'],
)
def test_padding_after_a_quoted_cell_is_dropped(text):
    assert read_sheet(text.encode()).rows == [["a", "b"], ["2", "y"], ["3", "z, 4"]]


def test_a_quote_that_swallows_rows_is_still_refused():
    with pytest.raises(InputError, match="quote"):
        read('a,b\n1,"x\n2,y\n3,"z" w\n')
