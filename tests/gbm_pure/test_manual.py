"""The library's pages in the manual."""

import re

import pytest
from bs4 import BeautifulSoup

import gbm_pure
from site_src.build.macros import api
from site_src.build.paths import ROOT, BuildError

GUIDE = (ROOT / "docs/guide/library.md").read_text("utf-8")


@pytest.mark.parametrize(
    "example",
    re.findall(r"```python\n(.*?)```", GUIDE, re.S),
    ids=["estimator", "loop", "own loss", "exam methods"],
)
def test_the_examples_run(example, capsys):
    exec(example, {})
    assert capsys.readouterr().out


def test_the_reading_order_names_real_files():
    named = re.findall(r"`([\w/]+\.py)`", GUIDE + gbm_pure.__doc__)
    assert named
    assert [name for name in named if not (ROOT / "gbm_pure" / name).exists()] == []


def test_the_reference_has_every_public_name_with_its_inherited_methods():
    page = BeautifulSoup(api.api_reference(), "html.parser")
    entries = {title.span.text: " ".join(title.parent.text.split()) for title in page("h3")}
    assert sorted(entries) == sorted(gbm_pure.__all__)
    assert "learning_rate=0.1" in entries["GBMRegressor"]
    assert "score(X, y, sample_weight=None)" in entries["GBMRegressor"]
    assert re.search(r"nu \(float, default: 0\.1 ?\) – The learning rate", entries["boost"])
    signatures = [line for code in page.select(".doc-signature") for line in code.text.splitlines()]
    assert max(map(len, signatures)) <= 50


@pytest.mark.parametrize(
    ("docstring", "cause"),
    [("", "gbm_pure.new is public, so it needs a docstring"), ("'New.'", "add the module 'extra'")],
)
def test_a_public_name_is_never_left_bare_or_left_out(docstring, cause, tmp_path, monkeypatch):
    (package := tmp_path / "gbm_pure").mkdir()
    (package / "__init__.py").write_text("from gbm_pure.extra import new\n__all__ = ['new']")
    (package / "extra.py").write_text(f"def new():\n    {docstring}\n    return 1")
    monkeypatch.setattr(api, "ROOT", tmp_path)
    with pytest.raises(BuildError, match=cause):
        api.api_reference.__wrapped__()
