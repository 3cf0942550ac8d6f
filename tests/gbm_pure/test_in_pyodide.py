"""The engine's tests again in WebAssembly, where integers are 32 bits wide."""

import importlib.metadata
import re
import shutil

import pytest

from site_src.build.under_node import run_python

NUMPY_ONLY = [
    "categories",
    "shapley",
    "warm_start",
    "estimators",
    "exam_methods",
    "hard_inputs",
    "losses",
    "properties",
    "textbook",
    "worked_examples",
]
PYTEST_AND_ITS_NEEDS = ["pytest", "pluggy", "iniconfig", "packaging", "pygments"]

SCRIPT = f"""
import os, numpy, pytest, gbm_pure
assert numpy.dtype(int).itemsize == 4
os.chdir(os.path.dirname(gbm_pure.__path__[0]))
options = "-q --capture=sys --confcutdir=tests/gbm_pure -p no:cacheprovider -p no:faulthandler"
files = [f"tests/gbm_pure/test_{{name}}.py" for name in {NUMPY_ONLY}]
assert pytest.main(options.split() + files) == 0
"""


@pytest.mark.sweep
def test_the_engine_passes_its_tests_in_pyodide(tmp_path):
    for name in PYTEST_AND_ITS_NEEDS:
        for file in importlib.metadata.files(name):
            if file.suffix == ".py":
                (tmp_path / file).parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(file.locate(), tmp_path / file)
    passed = re.search(r"(\d+) passed", run_python(SCRIPT, tmp_path))
    assert int(passed[1]) > 300
