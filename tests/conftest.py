import os
from pathlib import Path

import pytest
from filelock import FileLock

from tests.harness import HOMES, build_site

# The tests already fill every core, and numpy's and XGBoost's idle threads would spin beside them.
for threads in ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS"):
    os.environ.setdefault(threads, "1")


def pytest_make_parametrize_id(val, argname):
    """Files stay out of ids. A workbook holds the time, and all processes must agree on ids."""
    is_a_file = isinstance(val, bytes) or (isinstance(val, str) and val.count("\n") > 9)
    return argname if is_a_file else None


def pytest_addoption(parser):
    parser.addoption("--full", action="store_true", help="also run the tests marked `sweep`")


def leave_out_sweeps(config, items):
    """They run under --full, and for anyone who picks tests by file, by name or by marker."""
    if config.option.full or config.option.keyword or config.option.markexpr:
        return
    named = {Path(argument.partition("::")[0]).resolve() for argument in config.args}
    sweeps = {item for item in items if item.get_closest_marker("sweep") and item.path not in named}
    config.hook.pytest_deselected(items=list(sweeps))
    items[:] = [item for item in items if item not in sweeps]


def pytest_collection_modifyitems(config, items):
    leave_out_sweeps(config, items)
    # The first process builds the site at once, while the others take tests that need none.
    items.sort(key=lambda item: "site_dir" not in item.fixturenames)


@pytest.fixture(scope="session")
def build_once(tmp_path_factory):
    """`build_once(name, build)` gives a site that one test process builds and all share."""
    shared = tmp_path_factory.getbasetemp()
    shared = shared.parent if "PYTEST_XDIST_WORKER" in os.environ else shared

    def once(name, build):
        with FileLock(shared / f"{name}.lock"):
            if not (shared / name).exists():
                build(tmp_path_factory.mktemp("draft")).rename(shared / name)
        return shared / name

    return once


@pytest.fixture(scope="session")
def site_dir(build_once):
    """The built site: the folder in GBM_SITE, or a new build."""
    if "GBM_SITE" in os.environ:
        built = Path(os.environ["GBM_SITE"]).resolve()
        assert (built / "sw.js").exists(), "GBM_SITE does not hold a finished build"
        return built
    return build_once("site", build_site)


@pytest.fixture(params=HOMES)
def language(request):
    return request.param
