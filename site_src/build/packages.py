"""Packs the course's own Python for the browser: gbm_pure, the labs and the apps."""

import ast
import json
import zipfile
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

from hatchling.builders.wheel import WheelBuilder

from site_src.build import imports
from site_src.build.archives import SOLID, read_archive, write_archive
from site_src.build.bytecode import compile_archives, compiler_inputs
from site_src.build.imports import module_of, syntax_of
from site_src.build.mistakes import crash_in, mistakes
from site_src.build.paths import ROOT, SOURCE, cached, files_under, published
from site_src.build.records import load_strings

IN_THE_BROWSER = ("labs", "apps", "worker")
FIRST = "labs"
BIG_DATA_BYTES = 20_000


def package_folders(languages: Sequence[str]) -> tuple[Path, Path]:
    """What every lab needs; and each app, language and big data file, to be fetched when used."""
    own_files = [SOURCE / "__init__.py"]
    own_files += [path for room in IN_THE_BROWSER for path in files_under(SOURCE / room)]
    own_files = list(filter(can_compile, own_files))
    texts = {language: json.dumps(load_strings(language, languages[0])) for language in languages}
    strings = {f"site_src/worker/strings-{code}.py": f"JSON = {texts[code]!r}" for code in texts}

    def assemble(folder: Path) -> None:
        next(WheelBuilder(str(ROOT)).build(directory=str(folder), versions=["standard"]))
        with zipfile.ZipFile(folder / "own.zip", "w") as archive:
            for path in own_files:
                archive.write(path, path.relative_to(ROOT))
            for name, text in strings.items():
                archive.writestr(name, text)
        compile_archives(folder)

    code = [Path(__file__), Path(imports.__file__), ROOT / "pyproject.toml"]
    sources = [*code, *files_under(ROOT / "gbm_pure"), *own_files]
    whole = cached("whole-packages", [*sources, json.dumps(strings), *compiler_inputs()], assemble)

    def pack_first(folder: Path) -> None:
        (wheel,) = whole.glob("*.whl")
        labs = share_out(whole / "own.zip")[FIRST]
        write_archive(folder / f"{FIRST}{SOLID}", read_archive(wheel) | labs)

    def pack_later(folder: Path) -> None:
        for name, contents in share_out(whole / "own.zip").items():
            if name != FIRST:
                write_archive(folder / f"{name}{SOLID}", contents)

    inputs = [whole.name]
    return published("packages", inputs, pack_first), published("apps", inputs, pack_later)


def can_compile(path: Path) -> bool:
    """The compiler would end the build at a syntax error, so that is noted here instead."""
    try:
        if path.suffix == ".py" and not syntax_of(path):
            ast.parse(path.read_bytes(), path)
    except SyntaxError as error:
        mistakes.add(crash_in(path, error))
        return False
    return True


def share_out(archive: Path) -> dict[str, dict[str, bytes]]:
    """The archive's files, under the name of the download that each belongs in."""
    files = read_archive(archive)
    downloads: dict[str, dict[str, bytes]] = defaultdict(dict)
    readers = {
        name: list(readers_of(name))
        for name, data in files.items()
        if name.startswith("site_src/labs/") and not module_of(name) and len(data) > BIG_DATA_BYTES
    }
    with_data = {module for modules in readers.values() for module in modules}
    for name, data in files.items():
        module = module_of(name) or ""
        match (module or name.replace("/", ".")).split("."):
            case ["site_src", "apps", app, *_]:
                homes = [f"apps.{app}"]
            case ["site_src", "worker", strings] if strings.startswith("strings-"):
                homes = [strings]
            case _:
                homes = [module] if module in with_data else readers.get(name) or [FIRST]
        for home in homes:
            downloads[home.removeprefix("site_src.")][name] = data
        if module in with_data:
            # Labs are found by their files' names, so an empty file holds the module's place.
            downloads[FIRST][name] = b""
    return downloads


def readers_of(data_file: str) -> Iterator[str]:
    """The modules of the labs that name a file. It is fetched with whichever is imported."""
    name = Path(data_file).name
    for path in files_under(SOURCE / "labs", "*.py"):
        texts = [node.value for node in syntax_of(path) if isinstance(node, ast.Constant)]
        if any(isinstance(text, str) and text.rpartition("/")[2] == name for text in texts):
            yield module_of(path.relative_to(ROOT).as_posix()) or ""
