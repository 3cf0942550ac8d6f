"""In a result, text stays text, and a block's HTML stays HTML."""

import htpy as h
from bs4 import BeautifulSoup
from markupsafe import Markup

from gbm_pure import TreeRegressor
from site_src.build.macros import expand
from site_src.build.page import Course, Page
from site_src.labs.exam import extrapolation
from site_src.labs.kit import Fold, Num, Result, Say, Table, Text, Verbatim, lab
from site_src.labs.kit.elements import stamp
from site_src.labs.kit.writer import Writer
from site_src.labs.parts.tree_diagram import TreeDiagram

TYPED = '<i onclick="x">&amp;'


class OwnBlock:
    def html(self, writer):
        return f"<aside>{writer.html(Verbatim(TYPED))}</aside>"


def test_a_string_keeps_its_few_tags_and_what_fills_it_keeps_none():
    writer = Writer({"note": "<b>{name}</b> <u>&"}, "any")
    table = Table("t", [], [[Say("note", name=Verbatim(TYPED))]], title=Verbatim(TYPED))
    shown = BeautifulSoup(table.html(writer), "html.parser")
    assert [tag.name for tag in shown.td.find_all()] == ["b"]
    assert shown.td.text == f"{TYPED} <u>&"
    assert shown.select_one(".scrolls")["aria-label"] == TYPED


def test_a_stamped_element_and_a_numbers_key_keep_text_as_text():
    number = Writer({}, "any").html(Num(1, TYPED))
    cell = BeautifulSoup(stamp(h.td)(TYPED, Markup("<b>!</b>"), number), "html.parser").td
    assert [tag.name for tag in cell.find_all()] == ["b", "span"]
    assert (cell.text, cell.span["data-key"]) == (f"{TYPED}!1", TYPED)


def test_a_drawn_tree_lists_its_categories_as_text():
    cities = ["Agra", TYPED, "Delhi", "Delhi", "Delhi"]
    tree = TreeRegressor().fit([[city] for city in cities], [1, 1, 5, 5, 5]).tree_
    writer = Writer({"t.title": "Tree", "tree.yes": "yes", "tree.no": "no"}, "any")
    drawn = BeautifulSoup(TreeDiagram("t", tree, ["city"]).html(writer), "html.parser")
    assert drawn.select_one(".tree-rule").text == f"city in {{{TYPED}, Agra}}"
    assert [leaf.text for leaf in drawn.select(".tree-leaf")] == ["1", "5"]


def test_a_block_that_gives_a_plain_string_is_html_on_the_page(monkeypatch):
    blocks = [Text(Verbatim("Ours")), OwnBlock(), Fold("title", [OwnBlock()])]
    monkeypatch.setattr(extrapolation, "run", lab()(lambda: Result("title", blocks)))
    page = Page(Course("Own blocks", ("en",)), "en", "", {})
    html = page.restore_blocks(expand('{{ lab("extrapolation") }}', page))
    assert [aside.text for aside in BeautifulSoup(html, "html.parser")("aside")] == [TYPED] * 2
