from site_src.build.archives import SOLID, read_archive, write_archive
from site_src.build.bytecode import host_python
from site_src.build.imports import imports_in, module_of, modules_in, names_in
from site_src.build.packages import share_out
from site_src.build.runtime import whole_runtime


def files_of(site_dir, *groups):
    return [path for group in groups for path in site_dir.glob(f"assets/{group}-*/*")]


def contents(paths):
    archives = [path for path in paths if path.name.endswith((".whl", ".zip", SOLID))]
    return [name for archive in archives for name in read_archive(archive)]


def test_python_is_compiled_whenever_the_compiler_is_at_hand(site_dir):
    paths = files_of(site_dir, "runtime", "packages", "apps")
    paths += site_dir.glob("assets/optional-*/*.xz")
    suffixes = {name.rpartition(".")[2] for name in contents(paths)}
    assert suffixes & {"py", "pyc"} == {"pyc" if host_python() else "py"}


def test_python_starts_with_at_most_5_6_megabytes_even_if_the_host_compresses_nothing(site_dir):
    """That leaves 0.4 of the 6.0 for the page. tests/browser/test_first_download.py counts both."""
    [strings] = site_dir.glob("assets/apps-*/strings-hi-Latn.*")
    python = [*files_of(site_dir, "runtime", "packages"), strings]
    assert 4e6 < sum(path.stat().st_size for path in python) <= 5.6e6


def test_the_first_download_has_no_app_no_language_and_no_big_data(site_dir):
    first = contents(files_of(site_dir, "runtime", "packages"))
    assert {"numpy.random", "site_src.labs.core.by_hand", "gbm_pure", "htpy"} <= modules_in(first)
    assert "site_src/labs/parts/bank.csv" not in first
    for part in ("site_src/apps/playground/", "strings-", "charset_normalizer", "polynomial/"):
        assert [name for name in first if part in name] == []


def test_every_file_of_the_runtime_is_published_once(site_dir):
    ours = [path for path in files_of(site_dir, "runtime", "optional") if path.suffix != ".whl"]
    assert sorted(contents(ours)) == sorted(contents(whole_runtime().iterdir()))


def test_all_that_is_fetched_later_is_saved_offline(site_dir):
    later = files_of(site_dir, "optional", "apps")
    assert any("python_calamine" in path.name for path in later)
    listing = (site_dir / "sw.js").read_text("utf-8")
    assert [path for path in later if path.relative_to(site_dir).as_posix() not in listing] == []


def test_a_new_labs_needs_are_read_from_its_code(tmp_path):
    lab = tmp_path / "new.py"
    lab.write_text(
        "import numpy as np, os.path\nfrom xml import dom\n"
        "def run():\n    import fractions\n    return np.fft.fft, other.name"
    )
    expected = {"numpy", "numpy.fft", "os.path", "xml", "xml.dom", "fractions"}
    assert set(names_in(lab)) == expected
    assert set(imports_in(lab)) == expected - {"numpy.fft"}


def test_a_module_is_named_after_its_file():
    files = ["csv.py", "numpy/ma/__init__.pyc", "a/b.cpython-314-wasm32-emscripten.so", "a/c.csv"]
    assert [module_of(file) for file in files] == ["csv", "numpy.ma", "a.b", None]


def test_big_data_goes_with_the_module_that_names_it_or_else_comes_first(tmp_path):
    big = bytes(30_000)
    files = {"parts/bank.pyc": big, "parts/bank.csv": big, "unnamed.csv": big, "by_hand.pyc": big}
    write_archive(tmp_path / "own.zip", {f"site_src/labs/{n}": data for n, data in files.items()})
    downloads = share_out(tmp_path / "own.zip")
    assert downloads["labs"]["site_src/labs/parts/bank.pyc"] == b""  # Only its name comes first.
    shared = {home: sorted(names) for home, names in downloads.items()}
    assert shared == {
        "labs": [f"site_src/labs/{n}" for n in ("by_hand.pyc", "parts/bank.pyc", "unnamed.csv")],
        "labs.parts.bank": ["site_src/labs/parts/bank.csv", "site_src/labs/parts/bank.pyc"],
    }
