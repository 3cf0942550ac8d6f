"""A lab: a function from its declared controls to a result."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any

from site_src.labs.kit.blocks import Block
from site_src.labs.kit.controls import Control, Stepper
from site_src.labs.kit.words import Phrase

LABS = Path(__file__).parents[1]
NO_LABS_IN = {"kit", "parts", "__pycache__"}


@dataclass(frozen=True)
class Result:
    summary: Phrase  # One sentence above the blocks, which screen readers announce.
    blocks: Sequence[Block]
    values: Mapping[str, float] = field(default_factory=dict)  # For prose and tests; not shown.
    # For a stepper whose end only the result knows, as with early stopping.
    last_positions: Mapping[str, int] = field(default_factory=dict)


@dataclass(frozen=True)
class Lab:
    function: Callable[..., Result]
    controls: Mapping[str, Control]

    def read(self, inputs: Mapping[str, str]) -> dict[str, Any]:
        """The function's arguments: each control's text from `inputs`, or its default."""
        arguments = {
            name: control.read(name, inputs.get(name, control.default_text))
            for name, control in self.controls.items()
        }
        for name, last in self.last_positions(arguments).items():
            arguments[name] = last if arguments[name] is None else min(arguments[name], last)
        return arguments

    def last_positions(self, arguments: Mapping[str, Any]) -> dict[str, int]:
        return {
            name: arguments[control.up_to] if control.up_to else control.high
            for name, control in self.controls.items()
            if isinstance(control, Stepper)
        }


def lab(**controls: Control) -> Callable[[Callable[..., Result]], Lab]:
    """Declare the controls of the function `run`, in the order the page shows them."""
    return lambda function: Lab(function, controls)


@cache
def lab_files() -> dict[Path, tuple[str, ...]]:
    """Each file that may hold a lab, with the path of its module. None of them is imported."""
    files = sorted([*LABS.rglob("*.py"), *LABS.rglob("*.pyc")])  # The browser's are compiled.
    paths = {file: file.relative_to(LABS).with_suffix("").parts for file in files}
    modules = {file: path[:-1] if path[-1] == "__init__" else path for file, path in paths.items()}
    return {file: path for file, path in modules.items() if path and NO_LABS_IN.isdisjoint(path)}


def files_of(lab_id: str) -> list[Path]:
    """The lab `by-hand` is by_hand.py, in any folder under labs/. The build allows only one."""
    return [file for file, path in lab_files().items() if path[-1] == lab_id.replace("-", "_")]


def find_lab(lab_id: str) -> Lab:
    (file,) = files_of(lab_id)
    found: Lab = import_module(".".join(["site_src.labs", *lab_files()[file]])).run
    return found
