"""The scripts, styles and Python of one build, each under a name that holds its hash."""

import gzip
import json
import shutil
import subprocess
from collections.abc import Sequence
from dataclasses import dataclass
from importlib.metadata import version
from importlib.resources import files
from pathlib import Path

from site_src.build.packages import package_folders
from site_src.build.paths import ROOT, SOURCE, BuildError, files_under, published
from site_src.build.portions import portions, runtime_folders
from site_src.build.tables import tables_folder

BROWSERS = SOURCE / "build" / "browsers.json"


@dataclass(frozen=True)
class Assets:
    """Folders, published as `assets/<folder name>/`."""

    runtime: Path  # The interpreter, and the modules of numpy and the rest that labs import.
    packages: Path  # gbm_pure and the labs. These two are Python's first download.
    web: Path
    tables: Path
    optional: Path  # The remaining modules, and the workbook reader. Fetched when imported.
    apps: Path  # Each app, language and big data file. Fetched when imported.

    @property
    def web_url(self) -> str:
        return f"assets/{self.web.name}"

    def publish(self, site: Path, *others: Path) -> None:
        for folder in (*vars(self).values(), *others):
            shutil.copytree(folder, site / "assets" / folder.name, dirs_exist_ok=True)


def download_size(path: Path) -> int:
    """The bytes that a host sends, if it compresses as GitHub Pages does."""
    if path.suffix in (".zip", ".xz", ".zst", ".whl", ".apkg", ".woff2", ".png"):
        return path.stat().st_size
    return len(gzip.compress(path.read_bytes(), 6))


def describe(path: Path) -> dict[str, str | int]:
    return {"path": f"{path.parent.name}/{path.name}", "download": download_size(path)}


def build_assets(languages: Sequence[str]) -> Assets:
    (runtime, optional), (packages, apps) = runtime_folders(), package_folders(languages)
    script = SOURCE / "build" / "bundle.mjs"
    theme = str(files("material") / "templates")

    def bundle(folder: Path) -> None:
        # Written into the scripts, so that a page can only ever load its own build's Python.
        python_files = {
            "first": [describe(path) for path in files_under(runtime) + files_under(packages)],
            "later": [
                {"files": list(map(describe, paths)), "modules": sorted(modules)}
                for paths, modules in portions(optional, apps)
            ],
        }
        command = ["node", str(script), str(folder), theme]
        if subprocess.run(command, input=json.dumps(python_files).encode(), cwd=ROOT).returncode:
            raise BuildError("site_src/web/ could not be bundled; the cause is printed above")

    settings = [BROWSERS, ROOT / "package-lock.json", ROOT / "tsconfig.json"]
    sources = [script, Path(__file__), *settings, *files_under(SOURCE / "web")]
    python = [runtime.name, packages.name, optional.name, apps.name]
    web = published("web", [*sources, version("mkdocs-material"), *python], bundle)
    return Assets(runtime, packages, web, tables_folder(), optional, apps)
