"""What students type, against the built course."""

import pytest

from tests.harness import HOMES
from tests.web.scripts import evaluate

XGBOOST, ADABOOST = "connections/xgboost-and-lightgbm/", "examples/adaboost/"
SHRINKAGE, WRITTEN = "examples/shrinkage/", "written-answers/"

# The query, a page that it must find, and the lowest rank at which that page may come.
IN_BOTH_LANGUAGES = [
    ("amount of say", ADABOOST, 1),
    ("adaboost numerical", "solve/", 3),
    ("does sample weight affect leaf value", XGBOOST, 1),
    ("total error", ADABOOST, 1),
    ("similarity score", XGBOOST, 1),
    ("cover", XGBOOST, 2),
    ("base score", "recap/", 1),  # Its table of symbols.
    ("ν", SHRINKAGE, 1),
    ("nu", SHRINKAGE, 1),
    ("eta", SHRINKAGE, 1),
    ("learning_rate", SHRINKAGE, 1),
    ("lerning rate", SHRINKAGE, 1),
    ("γ", "derivation/", 3),
    ("gamma:", XGBOOST, 3),
    ("neat diagram", WRITTEN, 1),
    ("advantages and disadvantages", WRITTEN, 1),
    ("pros and cons of boosting", WRITTEN, 3),
    ("explain gradient boosting with a neat diagram", WRITTEN, 1),
    ("why is my gamma always 1", "questions/", 3),
    ("difference between bagging and boosting", "connections/random-forests/", 3),
    ("how does xgboost handle missing values", "applied/categories-and-gaps/", 3),
    ("when to stop adding trees", "connections/early-stopping/", 1),
    ("why is xgboost fast", "connections/fast-trees/", 1),
    ("regularization", XGBOOST, 3),
    ("hessain", "examples/classification/", 3),
    ("gini index", "connections/decision-trees/", 1),
    ("out of bag error", "connections/random-forests/", 1),
    ("multiclass", "examples/multiclass/", 1),
    ("pseudo res", "derivation/", 1),
    ("mock exam", "exam/", 1),
    ("CNAME", "guide/deploying/", 1),
]
IN_HINGLISH = [
    ("mera gamma hamesha 1 kyu aata hai", "questions/", 3),
    ("learning rate kya hota hai", SHRINKAGE, 1),
    ("bagging aur boosting me kya fark hai", "connections/random-forests/", 3),
    ("boosting ke fayde aur nuksan", WRITTEN, 3),
]
DEFINITIONS = {
    "What is the amount of say?": ["Vote weight"],
    "base_score": ["Initial prediction"],
    "F₀": ["Initial prediction"],
    "r": ["Pseudo-residual"],
    "gamma:": ["Step size", "Minimum gain"],
    "overfitting kaise roke": ["Regularisation"],
    "stump kya hai": ["Stump"],
    "why is my gamma always 1": [],
    "what is": [],
}


@pytest.fixture
def search(site_dir, language):
    index = (site_dir / HOMES[language] / "search/search_index.json").read_text(encoding="utf-8")
    imports = f"""import {{ buildIndex }} from "./search/index";
        const search = await buildIndex({index});
        const outline = ({{ terms, hits }}) => ({{
            terms: terms.map(term => term.definition.name),
            pages: hits.map(hit => hit.page.address),
        }})"""
    return lambda queries: evaluate(imports, "query => outline(search(query))", queries)


def test_a_query_finds_its_page(search, language):
    cases = IN_BOTH_LANGUAGES + IN_HINGLISH * (language == "hi-Latn")
    results = search([query for query, _, _ in cases])
    missed = {
        query: found["pages"][:3]
        for (query, page, rank), found in zip(cases, results, strict=True)
        if page not in found["pages"][:rank]
    }
    assert missed == {}


def test_a_term_alone_is_defined(search):
    results = search(list(DEFINITIONS))
    assert [found["terms"] for found in results] == list(DEFINITIONS.values())


def test_the_manual_comes_after_the_course(search):
    for found in search(["library", "cards"]):
        in_manual = [page.startswith("guide/") for page in found["pages"]]
        assert in_manual == sorted(in_manual)
        assert set(in_manual) == {False, True}
