"""One commit gives one site, byte for byte, and one address always means the same bytes."""

import shutil

import pytest

from site_src.build import paths
from site_src.build.bytecode import compiler, host_python
from site_src.build.paths import files_under, published, source_time
from site_src.build.runtime import WHEELS, stock_wheel
from tests.forks import fork, hashes
from tests.harness import ROOT, build_site


@pytest.mark.sweep
def test_a_build_elsewhere_with_nothing_cached_gives_the_same_bytes(
    site_dir, tmp_path, monkeypatch
):
    project = fork(tmp_path, share_cache=False)
    shutil.copy(ROOT / "mkdocs.yml", project)
    for path in files_under(project / "site_src") + files_under(project / "gbm_pure"):
        path.touch()  # As in a fresh checkout.
    # Only pinned downloads are handed over. All that a build makes, this one makes again.
    downloads = [stock_wheel(name).parent for name in WHEELS]
    for folder in [*downloads, *([compiler(host_python())] if host_python() else [])]:
        shutil.copytree(folder, project / ".cache" / folder.name)
    monkeypatch.setenv("SOURCE_DATE_EPOCH", str(source_time()))  # The copy has no history.

    again = build_site(tmp_path / "site", project)

    assert list((project / ".cache").glob("made-runtime-*"))
    assert hashes(again) == hashes(site_dir)
    # Both were built today, so the comparison would not notice today's date.
    assert b"lastmod" not in (again / "sitemap.xml").read_bytes()


def test_a_published_folder_is_named_by_its_contents_and_not_by_its_inputs(tmp_path, monkeypatch):
    monkeypatch.setattr(paths, "CACHE", tmp_path)

    def name(source, output):
        return published("web", [source], lambda folder: (folder / "a.js").write_text(output)).name

    first = name("x = 1", "x=1")
    assert name("x = 1  // A comment.", "x=1") == first
    monkeypatch.setattr(paths, "CACHE", tmp_path / "another computer")
    assert name("x = 1", "x=1;") != first
