"""An author's mistake stops the build, with its cause."""

import re
import subprocess
import sys

import pytest

from site_src.build import paths, runtime
from site_src.build.bytecode import host_python
from site_src.build.macros import expand
from site_src.build.maths import draw_formulas
from site_src.build.page import Course, Page
from site_src.build.paths import BuildError
from site_src.build.records import strings_in
from tests.forks import fork


@pytest.mark.parametrize(
    ("markdown", "cause"),
    [
        ('{{ value("by-hand", "F.9.9") }}', "has no number 'F.9.9'"),
        ('{{ value("by-hand", "F.1.1", rate=2) }}', "has no control 'rate'"),
        ('{{ value("by-hand", "F.1.1", learning_rate=2) }}', "refused its input"),
        ('{{ lab("by-foot") }}', "no lab 'by-foot'"),
        ('{{ cell("nothing") }}', "content/cells/nothing.py"),
        ("{{ lap() }}", "'lap' is undefined; did you mean 'lab'"),
        ("{{ lab() }}", "missing a required argument: 'lab_id'"),
        ("{{ lab(toy) }}", "put a name in quotes"),
        ('A.\n{{ lab("toy" }}\nB.', """in '{{ lab."toy" }}'; mend"""),
    ],
)
def test_macros(markdown, cause):
    with pytest.raises(BuildError, match=cause):
        expand(markdown, Page(Course("Course", ("en",)), "en", "why/", {}))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("One<br>two", "holds <br>"),
        ("One<br />two", "holds <br />"),
        ("<b class='big'>One</b>", "holds <b class='big'>"),
        ("<em>One</em>", "holds <em>"),
        ("One&nbsp;two", "holds &nbsp;"),
        ("F<sub>0", "must close each tag"),
    ],
)
def test_markup_that_a_string_cannot_render(tmp_path, text, cause):
    file = tmp_path / "lab.yml"
    file.write_text(f'sound: "If a<b and c>d, use <code><=</code> & <b>stop</b>"\nodd: "{text}"')
    with pytest.raises(BuildError, match=f"'odd' .*{cause}"):
        dict(strings_in(file, "en"))


def test_a_formula():
    with pytest.raises(BuildError, match="Undefined control sequence"):
        draw_formulas(r'<span class="arithmatex">\(\gama\)</span>')


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("title: {es: Hola}", "'title' has no text in the language 'en'"),
        ("title: {en: Hello, hi-latn: Namaste}", "'hi-latn' where a language"),
        ("title: {en: One, two}", "cut off before 'two'"),
        ("title: A\ntitle: B", "line 2: 'title' is already on line 1"),
        ("title: a: b", "line 1"),
    ],
)
def test_strings(tmp_path, text, cause):
    (tmp_path / "lab.yml").write_text(text)
    with pytest.raises(BuildError, match=f"lab.yml.*{cause}"):
        list(strings_in(tmp_path / "lab.yml", "hi-Latn"))


CARELESS_LAB = """
from site_src.labs.kit import Axis, Figure, Number, Result, Say, lab, marks

@lab(share=Number(0.5, low=0, high=1))
def run(share):
    curve = Figure("curve", Axis("Rounds so far"), Axis("y"), [marks.line([0, 1], [1, share])])
    return Result(Say("summary", left=share), [curve])
"""
CARELESS_FILES = {
    "docs/index.md": r"""# Home

{{ value("by-hand", "nope") }} {{ lab("careless") }} {{ lab("crash") }} {{ lab("darts") }}
{{ lab("typo") }} {{ reveiw() }} {{ flashcards() }} $\gama$ $\alfa$ [Next](nowhere.md)
""",
    "docs/index.hi-Latn.md": '# Home\n\n{{ cell("nothing") }} {{ flashcards() }}',
    "site_src/labs/careless.py": CARELESS_LAB,
    "site_src/labs/crash.py": CARELESS_LAB.replace("left=share", "left=shar"),
    "site_src/labs/typo.py": CARELESS_LAB.replace("(share):", "(share)"),
    "site_src/content/strings/careless.yml": (
        "title: T\nshare: S\nsummary: '{rest}'\ncurve.title: T\ncurve.alt: A\ncurve.captoin: C"
    ),
    "site_src/content/strings/crash.yml": "title: T\ncontrol.share: S",
    "site_src/content/strings/darts.yml": "title: a: b",
    "site_src/content/cards/core.yml": (
        "- {id: a, front: {es: F}, back: {en: One, two}}\n- {id: b, front: F, bak: B}"
    ),
    "site_src/content/questions/core.yml": "- {id: q, cards: [nope], ask: A, answer: B}",
    "site_src/content/tables/ours.yml": "marks: {title: Marks, file: marks.csv}",
}
# One for each mistake above: its file, and a part of its cause or remedy.
REPORT = [
    ("docs/index.hi-Latn.md", "cells/nothing.py; write it"),
    ("docs/index.md", r"'\alfa' has a mistake"),
    ("docs/index.md", r"'\gama' has a mistake"),
    ("docs/index.md", "the lab 'by-hand' has no number 'nope'"),
    ("docs/index.md", "did you mean 'review'?"),
    ("site_src/content/cards/core.yml, line 1", "'a': 'back' is cut off"),
    (
        "site_src/content/cards/core.yml, line 1",
        "'a': 'front' has no text in the language 'en'; add",
    ),
    ("site_src/content/cards/core.yml, line 2", "'b': 'bak' is not one of"),
    ("site_src/content/questions/core.yml, line 1", "no card 'nope'"),
    ("site_src/content/strings/careless.yml", "holds {rest}, but the code fills in {left}"),
    ("site_src/content/strings/careless.yml", 'Verbatim("Rounds so far")'),
    ("site_src/content/strings/careless.yml", "rename or copy 'share'"),
    ("site_src/content/strings/careless.yml", "mend 'curve.captoin'"),
    ("site_src/content/strings/darts.yml, line 1", "check the indent"),
    ("site_src/content/tables/ours.yml", "put it beside the record"),
    ("site_src/labs/crash.py, line 7", "name 'shar' is not defined"),
    ("site_src/labs/typo.py", "expected ':' (typo.py, line 5)"),
]


@pytest.mark.sweep
def test_one_build_lists_every_mistake_once_with_its_file(tmp_path):
    project = fork(tmp_path, nav="nav:\n  - index.md\n")
    for name, text in CARELESS_FILES.items():
        (project / name).write_text(text)
    command = [sys.executable, "-m", "mkdocs", "build", "--strict"]
    built = subprocess.run(command, cwd=project, capture_output=True, text=True)
    assert built.returncode == 1
    assert "Traceback" not in built.stderr
    assert "nowhere.md" in built.stderr
    listed = re.findall(r"(?m)^ +- (.*?): (.*)", built.stderr.partition("to mend:")[2])
    assert [file for file, _ in listed] == [file for file, _ in REPORT], built.stderr
    for (_, cause), (_, expected) in zip(listed, REPORT, strict=True):
        assert expected in cause


def test_a_wheel_with_another_hash_is_refused_and_not_kept(tmp_path, monkeypatch):
    def download(command):
        folder = next(part for part in command if part.startswith("--dest="))
        (tmp_path / folder.removeprefix("--dest=") / "numpy.whl").write_text("something else")
        return subprocess.CompletedProcess(command, 0)

    monkeypatch.setattr(paths, "CACHE", tmp_path)
    monkeypatch.setattr(subprocess, "run", download)
    with pytest.raises(BuildError, match="not the pinned"):
        runtime.stock_wheel("numpy")
    assert list(tmp_path.iterdir()) == []


def test_another_python_is_never_used_for_compiling(monkeypatch):
    monkeypatch.setenv("GBM_PYTHON314", "node")
    with pytest.raises(BuildError, match=r"not Python 3\.14"):
        host_python.__wrapped__()
