"""Shares out the runtime: what labs need comes first, and the rest when a call imports it.

The shares are worked out from the code's imports, so a new lab or app needs no list. Docstrings
stay in: they cost 0.4 MB, and without them `help()` would need a second copy of every module.
"""

import shutil
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from site_src.build import imports
from site_src.build.archives import SOLID, compress, read_archive, write_archive
from site_src.build.imports import imports_in, loaded_by, module_of, modules_in, names_in
from site_src.build.paths import ROOT, SOURCE, files_under, published
from site_src.build.runtime import LIBRARY, OPTIONAL_WHEELS, PYODIDE, stock_wheel, whole_runtime

# numpy imports this inside functions such as `median`, where reading the labs cannot find it.
# A module missing here only makes a lab wait, and tests/browser/test_numbers.py then names it.
IMPORTED_LATE = {"numpy.ma"}

FOR_APPS, FOR_CELLS, METADATA = f"for-apps{SOLID}", f"for-cells{SOLID}", "metadata.zip"
# Compressed here, so that their size does not depend on what a host chooses to gzip.
INTERPRETER = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")


def found(read: Callable[[Path], Iterator[str]], *folders: Path) -> set[str]:
    paths = [path for folder in folders for path in files_under(folder, "*.py")]
    return {name for path in paths for name in read(path)}


def runtime_folders() -> tuple[Path, Path]:
    """The first download, and the rest. A folder's name changes only when its contents do."""
    whole = whole_runtime()
    everything = {n: data for path in files_under(whole) for n, data in read_archive(path).items()}
    library = read_archive(whole / LIBRARY)
    packages = {name: data for name, data in everything.items() if name not in library}
    modules = modules_in(everything)
    # Labs import all of gbm_pure, but only apps run all of it.
    in_labs = found(names_in, SOURCE / "labs", SOURCE / "worker") | IMPORTED_LATE
    in_labs |= found(imports_in, ROOT / "gbm_pure")
    in_apps = found(names_in, SOURCE / "apps", ROOT / "gbm_pure")
    for_numpy, for_labs, for_apps = loaded_by({"numpy"}, in_labs & modules, in_apps & modules)
    # A table's encoding is imported by its name, which only the table knows.
    for_apps |= {module for module in modules if module.startswith("encodings.")}

    def holding(wanted: set[str], files: dict[str, bytes]) -> dict[str, bytes]:
        return {name: data for name, data in files.items() if module_of(name) in wanted}

    def pack_first(folder: Path) -> None:
        originals = [(PYODIDE / name).read_bytes() for name in INTERPRETER]
        with ThreadPoolExecutor() as beside:
            packed = beside.map(compress, originals)
            write_archive(folder / f"python_stdlib{SOLID}", holding(for_labs, library))
            # Apart, so that the browser imports numpy while the other libraries arrive.
            write_archive(folder / f"numpy{SOLID}", holding(for_numpy, packages))
            write_archive(folder / f"libraries{SOLID}", holding(for_labs - for_numpy, packages))
        for name, data in zip(INTERPRETER, packed, strict=True):
            (folder / f"{name}.xz").write_bytes(data)

    def pack_later(folder: Path) -> None:
        write_archive(folder / FOR_APPS, holding(for_apps - for_labs, everything))
        # A plain zip, so that anyone can open the licences in it.
        metadata = {name: data for name, data in packages.items() if ".dist-info/" in name}
        write_archive(folder / METADATA, metadata)
        left = everything.keys() - metadata.keys() - holding(for_apps, everything).keys()
        write_archive(folder / FOR_CELLS, {name: everything[name] for name in left})
        for wheel in map(stock_wheel, OPTIONAL_WHEELS):
            shutil.copyfile(wheel, folder / wheel.name)

    inputs: list[Path | str] = [Path(__file__), Path(imports.__file__), whole.name]
    inputs += [repr(sorted(share & modules)) for share in (for_numpy, for_labs)]
    return (
        published("runtime", inputs, pack_first),
        published("optional", [*inputs, repr(sorted(for_apps & modules))], pack_later),
    )


def portions(*folders: Path) -> Iterator[tuple[list[Path], set[str]]]:
    """The files to fetch together, and the modules whose import calls for them."""
    for path in (path for folder in folders for path in files_under(folder)):
        company = [FOR_APPS, METADATA] if path.name == FOR_CELLS else []
        if modules := modules_in(read_archive(path)):
            yield [path, *map(path.with_name, company)], modules
