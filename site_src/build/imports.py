"""Finds out which modules some Python files need, by reading them and by trying their imports."""

import ast
import json
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path

from site_src.build.paths import cached
from site_src.build.runtime import PYODIDE, libraries
from site_src.build.under_node import run_python

TRACE = """
import importlib, json, sys

def loaded():
    specs = [getattr(module, "__spec__", None) for module in list(sys.modules.values())]
    return sorted({{spec.name for spec in specs if spec and spec.has_location}})

stages = []
for names in {stages}:
    for name in names:
        try:
            importlib.import_module(name)
        except Exception:
            pass  # It cannot work in a browser, and the code that names it will say so.
    stages.append(loaded())
print(json.dumps(stages))
"""


def module_of(file: str) -> str | None:
    """`numpy/ma/__init__.pyc` in an archive is the module `numpy.ma`. Data is no module."""
    if not file.endswith((".py", ".pyc", ".so")):
        return None
    folder, _, name = file.rpartition("/")
    path = f"{folder}/{name.partition('.')[0]}".removesuffix("/__init__")
    return path.strip("/").replace("/", ".")


def modules_in(files: Iterable[str]) -> set[str]:
    return {module for file in files if (module := module_of(file))}


@cache
def syntax_of(path: Path) -> list[ast.AST]:
    try:
        return list(ast.walk(ast.parse(path.read_bytes(), path)))
    except SyntaxError:
        return []  # The page that uses the file reports this, with its line.


def imports_in(path: Path) -> Iterator[str]:
    """Each name in a file's import statements that may be a module's."""
    for node in syntax_of(path):
        match node:
            case ast.Import(names=aliases):
                yield from (alias.name for alias in aliases)
            case ast.ImportFrom(module=str(module), level=0):
                yield from [module, *(f"{module}.{alias.name}" for alias in node.names)]


def names_in(path: Path) -> Iterator[str]:
    """Its imports, and those that wait until a line runs, such as `numpy.fft` for `np.fft`."""
    nodes = syntax_of(path)
    imported = [alias for node in nodes if isinstance(node, ast.Import) for alias in node.names]
    known_as = {alias.asname or alias.name: alias.name for alias in imported}
    yield from imports_in(path)
    for node in nodes:
        match node:
            case ast.Attribute(value=ast.Name(id=name)) if name in known_as:
                yield f"{known_as[name]}.{node.attr}"


def loaded_by(*stages: set[str]) -> list[set[str]]:
    """The modules that Pyodide holds after importing each set of names in turn."""
    script = TRACE.format(stages=[sorted(names) for names in stages])

    def trace(folder: Path) -> None:
        printed = run_python(script)
        (folder / "modules.json").write_text(printed.splitlines()[-1], encoding="utf-8")

    folder = cached("imports", [script, *libraries(), PYODIDE / "package.json"], trace)
    return [set(modules) for modules in json.loads((folder / "modules.json").read_bytes())]
