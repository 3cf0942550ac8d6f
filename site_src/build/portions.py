"""Shares out the runtime: what labs need comes first, and the rest when a call imports it."""

import shutil
from collections.abc import Iterator
from pathlib import Path

from site_src.build import imports
from site_src.build.archives import SOLID, read_archive, write_archive
from site_src.build.imports import loaded_by, module_of, modules_in, names_in
from site_src.build.paths import ROOT, SOURCE, files_under, published
from site_src.build.runtime import LIBRARY, OPTIONAL_WHEELS, PYODIDE, stock_wheel, whole_runtime

# numpy imports this inside functions such as `median`, where reading the labs cannot find it.
IMPORTED_LATE = {"numpy.ma"}

FOR_APPS, FOR_CELLS, METADATA = f"for-apps{SOLID}", f"for-cells{SOLID}", "metadata.zip"
# Less effort than for the first download, since it would double the time of a first build.
LATER_EFFORT = 12


def named_in(*folders: Path) -> set[str]:
    paths = [path for folder in folders for path in files_under(folder, "*.py")]
    return {name for path in paths for name in names_in(path)}


def runtime_folders() -> tuple[Path, Path]:
    """The first download, and the rest. A folder's name changes only when its contents do."""
    whole = whole_runtime()
    everything = {n: data for path in files_under(whole) for n, data in read_archive(path).items()}
    library = read_archive(whole / LIBRARY)
    packages = {name: data for name, data in everything.items() if name not in library}
    modules = modules_in(everything)
    for_labs, for_apps = loaded_by(
        named_in(ROOT / "gbm_pure", SOURCE / "labs", SOURCE / "worker") & modules | IMPORTED_LATE,
        named_in(SOURCE / "apps") & modules,
    )
    # A table's encoding is imported by its name, which only the table knows.
    for_apps |= {module for module in modules if module.startswith("encodings.")}

    def holding(wanted: set[str], files: dict[str, bytes]) -> dict[str, bytes]:
        return {name: data for name, data in files.items() if module_of(name) in wanted}

    def pack_first(folder: Path) -> None:
        for name in ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm"):
            shutil.copyfile(PYODIDE / name, folder / name)
        write_archive(folder / f"python_stdlib{SOLID}", holding(for_labs, library))
        write_archive(folder / f"libraries{SOLID}", holding(for_labs, packages))

    def pack_later(folder: Path) -> None:
        write_archive(folder / FOR_APPS, holding(for_apps - for_labs, everything), LATER_EFFORT)
        # A plain zip, so that anyone can open the licences in it.
        metadata = {name: data for name, data in packages.items() if ".dist-info/" in name}
        write_archive(folder / METADATA, metadata)
        left = everything.keys() - metadata.keys() - holding(for_apps, everything).keys()
        write_archive(folder / FOR_CELLS, {name: everything[name] for name in left}, LATER_EFFORT)
        for wheel in map(stock_wheel, OPTIONAL_WHEELS):
            shutil.copyfile(wheel, folder / wheel.name)

    inputs: list[Path | str] = [Path(__file__), Path(imports.__file__), whole.name]
    inputs.append(repr(sorted(for_labs & modules)))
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
