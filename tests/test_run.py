import subprocess
import sys

from tests.harness import ROOT


def run(*arguments, **options):
    command = [sys.executable, ROOT / "run.py", *arguments]
    return subprocess.run(command, capture_output=True, text=True, **options)


def test_missing_node_gets_one_line(tmp_path):
    ended = run("build", env={"PATH": str(tmp_path)})
    assert ended.returncode == 1
    assert ended.stderr.startswith("Node 20 or newer")
    assert ended.stderr.count("\n") == 1


def test_an_unknown_command_lists_the_real_ones():
    ended = run("deploy")
    assert ended.returncode == 2
    for name in ("serve", "build", "check", "test", "bench", "classroom"):
        assert f"run.py {name}" in ended.stdout


def test_the_groups_pin_the_same_versions():
    """They share one environment, and the tests must run what a deploy installs."""
    site, check, test = (
        set((ROOT / "requirements" / f"{group}.txt").read_text().splitlines())
        for group in ("site", "check", "test")
    )
    assert site - check == check - test == set()
