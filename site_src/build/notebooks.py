"""Writes the lessons' library code as Jupyter notebooks: one to work in, and its solutions."""

import ast
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from nbformat import NotebookNode, v4, validate, writes

from site_src.build.library_code import LIBRARIES, requirements, script
from site_src.build.page import Page

NOTEBOOKS = ("exercises", "solutions")
SHARED = ("bank", "check")  # Scripts import these; a notebook runs them once, at the top.
METADATA = {
    "kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"},
    "language_info": {"name": "python"},
}


def notebook_address(page: Page, kind: str) -> str:
    return f"notebooks/boosting-{kind}-{page.language}.ipynb"


def without_shared_imports(code: str) -> str:
    lines = code.splitlines()
    for node in reversed(ast.parse(code).body):
        if isinstance(node, ast.ImportFrom) and node.module in SHARED:
            end = node.end_lineno or node.lineno
            # With the blank line above, which set this group of imports apart.
            del lines[node.lineno - (1 if lines[node.lineno - 2] else 2) : end]
    return "\n".join(lines)


def unsolved(code: str) -> str:
    """An exercise whose first function keeps only its docstring."""
    function = next(node for node in ast.parse(code).body if isinstance(node, ast.FunctionDef))
    lines = code.splitlines()
    lines[function.body[0].end_lineno : function.end_lineno] = ["    raise NotImplementedError"]
    return "\n".join(lines)


def cells(pages: Sequence[Page], kind: str) -> Iterator[NotebookNode]:
    say = pages[0].writer("library-code").lookup
    yield v4.new_markdown_cell(f"# {say(f'{kind}.title')}\n\n{say(f'{kind}.lead')}")
    yield v4.new_code_cell(f"%pip install -q {' '.join(requirements())}")
    yield v4.new_markdown_cell(say("shared"))
    for name in SHARED:
        yield v4.new_code_cell(script(name))
    for page in pages:
        yield v4.new_markdown_cell(f"## {page.titles[page.address]}")
        for lesson in page.library_lessons:
            exercise = without_shared_imports(script(lesson, "exercise"))
            if kind == "exercises":
                exercise = unsolved(exercise)
                for library, title in LIBRARIES.items():
                    yield v4.new_markdown_cell(f"### {title}\n\n{say(f'{lesson}.{library}')}")
                    yield v4.new_code_cell(without_shared_imports(script(lesson, library)))
            yield v4.new_markdown_cell(f"### {say('exercise')}\n\n{say(f'{lesson}.exercise')}")
            yield v4.new_code_cell(exercise)


def notebook(pages: Sequence[Page], kind: str) -> str:
    document = v4.new_notebook(cells=list(cells(pages, kind)), metadata=METADATA)
    for number, cell in enumerate(document.cells, 1):
        cell.id = f"cell-{number}"  # Random ids would make every build differ.
    validate(document)
    return f"{writes(document)}\n"


def write_notebooks(pages: Iterable[Page], site: Path) -> None:
    """Each language's pair, with the lessons that the course keeps, in reading order."""
    lessons = [page for page in pages if page.library_lessons]
    lessons.sort(key=lambda page: list(page.titles).index(page.address))
    for language in {page.language for page in lessons}:
        own = [page for page in lessons if page.language == language]
        for kind in NOTEBOOKS:
            path = site / notebook_address(own[0], kind)
            path.parent.mkdir(exist_ok=True)
            path.write_bytes(notebook(own, kind).encode())
