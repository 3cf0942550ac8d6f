"""Lets a call import a module that the browser has not downloaded yet.

An import cannot wait for the network. So it ends the call, and web/core/python/worker.ts fetches
the module and makes the call again. Labs and apps lose nothing by that. A reader's code may have
left traces, so it starts again in a fresh interpreter.
"""

import sys
from collections.abc import Callable
from importlib.machinery import ModuleSpec, PathFinder
from pathlib import Path


class NotFetched(BaseException):
    """No ImportError, since a module that caught it would settle for doing without."""


class Finder:
    """Finds the `modules` that arrive later in `folder`. `arrived` asks for one that has not."""

    def __init__(self, modules: set[str], folder: Path, arrived: Callable[[str], bool]) -> None:
        self.modules, self.folder, self.arrived = modules, folder, arrived

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        if name not in self.modules:
            return None
        if not self.arrived(name):
            raise NotFetched(name)
        # Not in `path`: a package of the standard library may have begun in the first download.
        return PathFinder.find_spec(name, [str(self.folder.joinpath(*name.split(".")[:-1]))])

    def forget_unfinished(self) -> None:
        """Drop the parts of each package whose import was cut short, so that it starts afresh."""
        for name in sorted(self.modules & sys.modules.keys()):
            package = name.rpartition(".")[0]
            if package and package not in sys.modules:
                del sys.modules[name]


def install(modules: str, folder: str, arrived: Callable[[str], bool]) -> Finder:
    finder = Finder(set(modules.split()), Path(folder), arrived)
    sys.meta_path.insert(sys.meta_path.index(PathFinder), finder)
    return finder
