"""course.yml as teachers type it: the same course as from clean input, or a clear mistake."""

import re
from textwrap import dedent

import pytest
import yaml
from bs4 import BeautifulSoup

from site_src.build.course_file import read_course_file
from site_src.build.macros import expand
from site_src.build.mistakes import mistakes
from site_src.build.page import Course, Page
from site_src.build.paths import BuildError
from site_src.build.presets import own_presets, solution_of
from site_src.build.study.cards import load_cards
from site_src.build.study.questions import load_questions
from site_src.build.study.record import ids
from site_src.build.study.syllabuses import syllabuses
from tests.harness import ROOT

OFFERED = {"en": "English", "hi-Latn": "Hinglish"}
LESSONS = {"why/": "Why", "losses/": "Losses"}
NAV = ["index.md", {"Learn": ["why.md", "losses.md"]}, {"Apply": ["applied/tuning.md"]}]

CLEAN = r"""
name: Trees: part #2
teacher: Dr. D'Souza
languages:
  - hi-Latn
leave_out:
  - applied
syllabus:
  - losses
cards:
  - id: rate
    front: Note: what is the # of trees if $\nu$ halves?
    back: Twice as many
questions:
  - id: fit
    ask: Fitted to what?
    right: Residuals
    wrong:
      - Targets, scaled
      - -1
  - id: start
    ask: Mean of 4, 10 and 13?
    right: 9
tables:
  - title: Quiz 3
    learning_rate: 0.5
    rounds: 1
    table: |
      x,y
      1,2
      2,6
version: 1
"""


@pytest.fixture
def page_with(tmp_path):
    def page(text, language="en"):
        (tmp_path / "course.yml").write_bytes(text if isinstance(text, bytes) else text.encode())
        course = Course("Course", tuple(OFFERED), file=read_course_file(tmp_path, ROOT / "docs"))
        return Page(course, language, course.home(language), {"": "Home"} | LESSONS, LESSONS)

    return page


def shown(html):
    return BeautifulSoup(str(html), "html.parser").text


def own(records):
    return [record for record in records if record.id.startswith("teacher-")]


def course_on(page):
    file = page.course.file
    return {
        "names": (file.text("name"), page.course.byline),
        "languages": file.languages(OFFERED),
        "nav": file.nav(NAV),
        "syllabus": next(iter(syllabuses(page, ["core", *LESSONS]).items())),
        "cards": [(c.id, shown(c.front.html), shown(c.back.html)) for c in own(load_cards(page))],
        "questions": [
            (q.id, q.boxes[0].kind, [shown(answer.text) for answer in q.boxes[0].answers])
            for q in own(load_questions(page))
        ],
        "tables": [
            (p.title_on(page), re.findall(r"are</b> (.*?)\.", solution_of(p, {}, page)["summary"]))
            for p in own_presets(file)
        ],
    }


def as_strict_yaml(_):
    front = r"Note: what is the # of trees if $\nu$ halves?"
    fit = {"ask": "Fitted to what?", "right": "Residuals", "wrong": ["Targets, scaled", -1]}
    table = {"title": "Quiz 3", "learning_rate": 0.5, "rounds": 1, "table": "x,y\n1,2\n2,6\n"}
    settings = {
        **{"name": "Trees: part #2", "teacher": "Dr. D'Souza", "languages": ["hi-Latn"]},
        **{"leave_out": ["applied"], "syllabus": ["losses"], "tables": [table]},
        "cards": [{"id": "rate", "front": front, "back": "Twice as many"}],
        "questions": [{"id": "fit", **fit}, {"id": "start", "ask": "Mean?", "right": 9}],
    }
    return yaml.safe_dump(settings, width=30)


def quoted(left, right):
    return lambda text: re.sub(r"((?:name|front|back|title): )(.*)", rf"\1{left}\2{right}", text)


def swapped(pattern, replacement):
    return lambda text: re.sub(pattern, replacement, text)


TABLE = r"\|\n.*\n.*\n.*\n"
HABITS = {
    "clean": str,
    "written by a YAML library": as_strict_yaml,
    "a space left by each #": swapped(r"\n", "\n "),
    "tabs": swapped("  ", "\t"),
    "spaces that do not break": swapped("  ", "\xa0 "),
    "Notepad": lambda text: "\ufeff" + text.lstrip().replace("\n", "\r\n"),
    "straight quotes": quoted('"', '"'),
    "single quotes": quoted("'", "'"),
    "curly quotes": quoted("“", "”"),
    "doubled backslashes": lambda text: quoted('"', '"')(text).replace("\\", "\\\\"),
    "one value for a list": swapped(r":\n  - (?!id|title)", ": "),
    "each # taken with a space": swapped(r"\n ", "\n"),
    "wrong answers in brackets": swapped(r"wrong:\n.*\n.*", 'wrong: ["Targets, scaled", -1]'),
    "brackets": swapped(r":\n  - (?!id|title)(.*)", r": ['\1']  # Mine."),
    "a language by name": swapped("hi-Latn", "hinglish"),
    "a wrapped sentence": swapped(" as many", "\n      as many"),
    "the empty line left above": lambda text: "name:\ncards:\n#  - id: example\n" + text,
    "pasted below": swapped(TABLE, "|\n      x\ty\n1\t2\n2\t6\n\n# A comment.\n"),
}


@pytest.mark.parametrize("habit", HABITS)
def test_each_way_of_typing_gives_the_same_course(page_with, habit):
    assert course_on(page_with(HABITS[habit](CLEAN))) == {
        "names": ("Trees: part #2", "Dr. D'Souza"),
        "languages": ["hi-Latn"],
        "nav": ["index.md", {"Learn": ["why.md", "losses.md"]}],
        "syllabus": (("core", "losses/"), "Your teacher's syllabus"),
        "cards": [
            ("teacher-rate", r"Note: what is the # of trees if \(\nu\) halves?", "Twice as many")
        ],
        "questions": [
            ("teacher-fit", "choice", ["Residuals", "Targets, scaled", "-1"]),
            ("teacher-start", "numeric", ["9"]),
        ],
        "tables": [("Quiz 3", ["3, 5"])],  # From the mean of 4, half of the way to 2 and to 6.
    }


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("teacher:", "techer:", 3, "did you mean 'teacher'?"),
        ("teacher: Dr. D'Souza", "name: Again", 3, "already on line 2; keep one"),
        ("teacher: ", "teacher:", 3, "a space after each colon"),
        ("teacher:", "The names that students see", 3, "put # before it"),
        ("hi-Latn", "Hindi", 5, "choose from English, Hinglish"),
        ("applied", "aplied/tuning", 7, "did you mean 'applied/tuning'?"),
        ("applied", "https://me.github.io/ml/nothing/", 7, "there is no page"),
        ("- applied", "- index, why, losses, applied", 6, "keep at least one"),
        ("- losses", "- applied", 8, "list at least one lesson that is not left out"),
        ("cards:", "# cards:", 11, "is its heading still behind a #?"),
        ("- id: rate\n   ", "-", 11, "this card has no 'id'; add a line 'id: …'"),
        ("- id: rate", "  id: rate", 10, "from '- id: …'"),
        ("    back:", "    bak:", 13, "did you mean 'back'?"),
        ("    back:", "     back:", 13, "indent it as in the file's examples"),
        ("    back:", "  - back:", 11, "no dash before that line"),
        (r"\nu", r"\nuu", 12, r"'\nuu' has a mistake"),
        ("as many", "as\nmany", 14, "does not fit with the one above"),
        ("Twice as many", "\n      - Twice", 13, "for several lines, put | after it"),
        ("as many", "as many\n    lesson: examples", 14, "name one page"),
        ("right: Res", "explanation: Res", 17, "choose from ask, id, lesson, right"),
        ("- -1", "- Residuals", 15, "all different"),
        ("- -1", " - -1", 20, "does not fit with the one above"),
        ("- id: start", "  id: start", 21, "already on line 15"),
        ("id: start", "id: Fit", 21, "already used on line 15"),
        ("right: 9", "right: 9 kg\n    tolerance: 1", 23, "write just the number"),
        ("- title:", "- name:", 25, "'name' is unknown here"),
        ("rounds: 1", "method: forest", 27, "choose from gbm, xgboost, adaboost, tree"),
        ("rounds: 1", "rounds: 99", 27, "10"),
        ("table: |", "table:", 28, "write 'table: |'"),
        ("1,2\n", "1,\n      3,4\n", 28, "Row 1 has no “y”"),
        ("version: 1", "version: 2", 32, "take the course's updates"),
    ],
)
def test_a_mistake_has_its_line_and_remedy(page_with, old, new, line, cause):
    with pytest.raises(BuildError, match=rf"^course\.yml, line {line}: .*{re.escape(cause)}"):
        course_on(page_with(CLEAN.replace(old, new)))


def test_one_build_names_each_slip_once(page_with, monkeypatch):
    monkeypatch.setattr(mistakes, "gathering", True)
    monkeypatch.setattr(mistakes, "places", {})
    slips = {"cards:": "card:", "rounds": "round", "wrong:": "rong:"}
    course_on(page_with(re.sub("|".join(slips), lambda found: slips[found[0]], CLEAN)))
    assert [re.findall(r"\d+", cause)[0] for cause in mistakes.places] == ["10", "18", "27"]


def test_a_file_in_another_encoding_is_named(page_with):
    with pytest.raises(BuildError, match=r"course\.yml, line 2: .*save it as UTF-8"):
        page_with("\nname: Café".encode("cp1252"))


@pytest.mark.parametrize("text", [None, "", "# Nothing.\nname:\ncards: []\nleave_out:\n  -\n"])
def test_a_missing_or_empty_file_changes_nothing(tmp_path, text):
    if text is not None:
        (tmp_path / "course.yml").write_text(text)
    file = read_course_file(tmp_path, ROOT / "docs")
    assert (file.text("name"), file.languages(OFFERED), file.records("cards")) == ("", [], [])
    assert file.nav(NAV) == NAV


@pytest.mark.parametrize(
    "typed",
    [
        *("examples/by-hand", "/examples/by-hand/", "Examples\\By-Hand.md", "by-hand"),
        *("docs/examples/by-hand.hi-Latn.md", "me.github.io/ml/examples/by-hand/index.html"),
        "https://me.github.io/ml/hi-Latn/examples/by-hand/?by-hand.y=4,10,11#lab-by-hand",
        "http://127.0.0.1:8000/examples/by-hand/?solver.table=x,y;a",
    ],
)
def test_each_name_of_a_page(page_with, typed):
    assert page_with(f"leave_out: {typed}").course.file.pages("leave_out") == ["examples/by-hand/"]


def test_a_folder_is_all_its_pages_and_its_index_is_one(page_with):
    nav = ["index.md", "connections/index.md", "connections/fast-trees.md"]
    assert page_with("leave_out: connections").course.file.nav(nav) == ["index.md"]
    assert page_with("leave_out: connections/index").course.file.nav(nav) == nav[::2]


def test_a_page_that_has_moved_is_listed_once_under_its_new_name(page_with):
    file, old = page_with("").course.file, "connections/loss-functions.md"
    assert file.nav(["losses.md", {"More": [old]}]) == ["losses.md"]
    assert file.nav(["why.md", {"More": [old]}]) == ["why.md", {"More": ["losses.md"]}]
    assert page_with(f"leave_out: {old}").course.file.nav(NAV) == NAV


@pytest.mark.parametrize(
    ("typed", "seen"),
    [
        *((text, text) for text in ("2*3*4 and _a_", "x<y & <b>z</b>", "> 0.5", "# of trees")),
        *((text, text) for text in ("1. Fit", "- 3", "[0, 1](a)", "$5 or $10", "{{ x }} {% y")),
        ("|\n    Two:\n    - a\n    - b", "Two:\n- a\n- b"),
        ('"Weak" means "small"', '"Weak" means "small"'),
        (r"$\frac{{a}}{b} < c$ or $ \nu $", r"\(\frac{ {a}}{b} < c\) or \(\nu\)"),
        (r"So $$x_1$$, \(y\) and \[z\]", r"So \(x_1\), \(y\) and \(z\)"),
    ],
)
def test_a_teachers_text_stays_text(page_with, typed, seen):
    (card,) = own(load_cards(page_with(f"cards:\n- id: a\n  front: {typed}\n  back: B")))
    assert shown(card.front.html) == seen


@pytest.mark.parametrize(
    "front", ["{en: Why?, hi-Latn: Kyun?}", "\n   en: Why?\n   hi-Latn: Kyun?"]
)
def test_a_text_can_be_translated(page_with, front):
    text = f"cards:\n- id: a\n  front: {front}\n  back: Both\n  lesson: why.md"
    (card,) = own(load_cards(page_with(text, "hi-Latn"), "why/"))
    assert (card.front.markdown, card.back.markdown) == ("Kyun?", "Both")


@pytest.mark.parametrize(
    ("right", "tolerance"), [("1250", 0.005), ("0.333", 0.005), ("0.004", 0.0005), ("1/300", 5e-5)]
)
def test_two_decimals_are_enough_unless_the_number_is_small(page_with, right, tolerance):
    (question,) = own(load_questions(page_with(f"questions:\n- id: a\n  ask: A\n  right: {right}")))
    assert question.boxes[0].tolerance == tolerance


def test_an_answer_can_be_an_interval_or_have_a_colon(page_with):
    text = "questions:\n- id: a\n  ask: A\n  right: [0, 1]\n  wrong:\n  - [0, 2]\n  - None: # 2"
    (question,) = own(load_questions(page_with(text)))
    options = [shown(option.text) for option in question.boxes[0].answers]
    assert options == ["[0, 1]", "[0, 2]", "None: # 2"]


def test_an_answer_in_words_is_a_model_answer(page_with):
    text = "questions:\n- id: a\n  ask: A\n  right: True\n  why: It is."
    (question,) = own(load_questions(page_with(text)))
    assert shown(question.boxes[0].right.why) == "True\nIt is."


def test_ids_outlive_a_mended_typo_and_a_new_order(page_with):
    before = """
        questions:
          - id: a
            ask: Wich?
            right: One
            wrong: Two
          - id: b
            ask: Next?
            right: 1
    """
    first, second = dedent(before).split("  - id: b")
    after = first.replace("Wich", "Which").replace("  - id: a", f"  - id: b{second}  - id: a")
    old, _ = own(load_questions(page_with(dedent(before))))
    _, new = own(load_questions(page_with(after)))
    assert (new.id, new.boxes[0].right.id) == (old.id, old.boxes[0].right.id)
    assert not [id for id in ids("cards") | ids("questions") if id.startswith("teacher-")]


def test_a_teachers_table_is_linked_above_the_solver_and_in_its_menu(page_with):
    page = page_with(CLEAN.replace("Quiz 3", "<i>Quiz</i>"))
    html = BeautifulSoup(page.restore_blocks(expand("{{ solver() }}", page)), "html.parser")
    link = html.select_one("[data-own-tables] a")
    assert link.text == "<i>Quiz</i>"
    assert link["href"].endswith("solver.rounds=1&solver.table=x%2Cy%0A1%2C2%0A2%2C6")
    assert "<i>Quiz</i>" in [option.text for option in html.select("[data-example] option")]
