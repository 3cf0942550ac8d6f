import subprocess
import sys

from tests.harness import ROOT


def check(site):
    command = [sys.executable, "-m", "tests.check_numbers", site]
    return subprocess.run(command, cwd=ROOT, capture_output=True, text=True)


def test_a_course_without_labs_passes_and_an_unbuilt_one_does_not(tmp_path):
    (tmp_path / "index.html").write_text("<h1>Only prose</h1>")
    unbuilt = check(tmp_path)
    assert unbuilt.returncode == 1
    assert "run.py build" in unbuilt.stderr
    (tmp_path / "sw.js").touch()
    built = check(tmp_path)
    assert (built.returncode, built.stdout) == (0, "Labs checked: 0\n"), built.stderr
