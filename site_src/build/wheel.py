"""Publishes gbm_pure as a wheel of plain source, for readers to install on their own computers."""

from pathlib import Path

from hatchling.builders.wheel import WheelBuilder

from site_src.build.archives import repack
from site_src.build.paths import ROOT, files_under, published


def library_wheel() -> Path:
    """The browser's own copy will not do: it is compiled for one version of Python."""

    def build(folder: Path) -> None:
        built = WheelBuilder(str(ROOT)).build(directory=str(folder), versions=["standard"])
        repack(Path(next(built)))

    sources = [Path(__file__), ROOT / "pyproject.toml", *files_under(ROOT / "gbm_pure")]
    (wheel,) = files_under(published("library", sources, build))
    return wheel
