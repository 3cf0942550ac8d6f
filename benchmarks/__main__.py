"""Runs the suites named on the command line, or all of them, and prints Markdown."""

import argparse
import importlib
import os

# Each is a module of this package with `run() -> Iterator[str]`, which yields Markdown blocks.
SUITES = [
    "first_fit",
    "fitting",
    "histogram",
    "categories",
    "category_scores",
    "scaling",
    "shapley",
    "pyodide",
    "weight",
    "startup",
    "first_press",
    "memory",
    "reviews",
    "schedule",
    "slider",
    "playground",
    "solver",
    "reloading",
    "marking",
]


def main() -> None:
    parser = argparse.ArgumentParser(prog="run.py bench")
    parser.add_argument("suites", nargs="*", metavar="suite", help=", ".join(SUITES))
    chosen = parser.parse_args().suites or SUITES
    if unknown := [name for name in chosen if name not in SUITES]:
        parser.error(f"there is no suite '{unknown[0]}': choose from {', '.join(SUITES)}")
    # Libraries read these as they load, so no suite is imported before now.
    os.environ.update(OMP_NUM_THREADS="1", OPENBLAS_NUM_THREADS="1")
    for name in chosen:
        for block in importlib.import_module(f"benchmarks.{name}").run():
            print(block, end="\n\n", flush=True)


if __name__ == "__main__":
    main()
