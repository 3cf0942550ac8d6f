"""What a paper's link and an answer file rely on when the questions are edited."""

import json
from hashlib import sha256

import pytest

from site_src.apps.papers.question_bank import read_bank
from site_src.build.study.question_bank import bank_json, load_bank
from tests.build.study_content import cards_page, use_content

RIGHT, WRONG, WORSE = (
    f"    - {{text: {{en: {name}, hi-Latn: {name} ji}}, why: Because}}\n" for name in "ABC"
)
ASK = "- id: q\n  cards: []\n  ask: {en: Which $x$, hi-Latn: Kaunsa}\n"
CHOICE = f"{ASK}  options:\n{RIGHT}{WRONG}{WORSE}"
NUMERIC = "- {id: q, cards: [], ask: Much, tolerance: 0.1, numbers: [{value: 1/2, why: Half}]}\n"


@pytest.fixture
def banked(monkeypatch, tmp_path_factory):
    def load(record, language="en", file="why"):
        use_content(
            monkeypatch, tmp_path_factory.mktemp("content"), {f"questions/{file}.yml": record}
        )
        return load_bank(cards_page(language))

    return load


@pytest.mark.parametrize(
    ("record", "old", "new", "same"),
    [
        (CHOICE, "Because", "Since", True),
        (CHOICE, "Kaunsa", "Kya", True),
        (CHOICE, WRONG + WORSE, WORSE + WRONG, True),
        (CHOICE, RIGHT + WRONG, WRONG + RIGHT, False),
        (CHOICE, "en: C", "en: D", False),
        (CHOICE, "Which", "Not which", False),
        (NUMERIC, "1/2", "0.5", True),
        (NUMERIC, "1/2", "1/3", False),
        (NUMERIC, "0.1", "0.2", False),
    ],
)
def test_an_edition_changes_only_with_what_earns_marks(banked, record, old, new, same):
    before, after = (banked(text).questions["q"] for text in (record, record.replace(old, new)))
    assert (before.edition == after.edition) == same


def test_the_languages_share_editions_and_tokens(banked):
    english, hinglish = (banked(CHOICE, language).questions["q"] for language in ("en", "hi-Latn"))
    assert "katex" in read_bank(bank_json(banked(CHOICE))).questions["q"].statement
    assert english.edition == hinglish.edition
    pairs = zip(english.boxes[0].answers, hinglish.boxes[0].answers, strict=True)
    assert all(a.id == b.id and b.text == f"{a.text} ji" for a, b in pairs)


def test_topics_are_the_lessons_in_the_navigation_that_have_something_to_ask(banked):
    assert list(banked(CHOICE).topics) == ["why/", "examples/by-hand/"]
    left_out = banked(CHOICE, file="myths")
    assert list(left_out.topics) == ["examples/by-hand/"]
    assert [name for name, _ in left_out.offered()] == ["problem.residuals", "problem.stump"]


def test_editions_and_tokens_stay_as_released(banked):
    """Links and answer files hold them."""
    choice, numeric = (banked(record).questions["q"] for record in (CHOICE, NUMERIC))
    assert choice.boxes[0].option(sha256(b'["A"]').hexdigest()[:6]).text == "A"
    assert numeric.edition[:4] == sha256(b'["Much", [["0.5", 0.1]]]').hexdigest()[:4]
    a, b, c = (sha256(f'["{text}"]'.encode()).hexdigest()[:6] for text in "ABC")
    asked = json.dumps(["Which $x$", [[a, sorted([a, b, c])]]])
    assert choice.edition[:4] == sha256(asked.encode()).hexdigest()[:4]
