import os
import subprocess

from site_src.build import paths


def test_an_edit_counts_before_it_is_committed(tmp_path, monkeypatch):
    """Otherwise Anki would keep the old wording of a card."""

    def git(*arguments):
        identity = ["-c", "user.name=A", "-c", "user.email=a@example.com"]
        subprocess.run(["git", *identity, *arguments], cwd=tmp_path, check=True)

    def write(name, time):
        (tmp_path / name).write_text(str(time))
        os.utime(tmp_path / name, (time, time))

    monkeypatch.setattr(paths, "ROOT", tmp_path)
    monkeypatch.delenv("SOURCE_DATE_EPOCH", raising=False)
    monkeypatch.setenv("GIT_COMMITTER_DATE", "1700000000 +0000")
    write("cards.yml", 1700000050)  # A checkout dates files by the clock.
    git("init", "-q")
    git("add", ".")
    git("commit", "-qm", "Cards")
    assert paths.source_time() == 1700000000
    write("cards.yml", 1700000100)
    assert paths.source_time() == 1700000100
    write("ours.yml", 1700000200)
    write("site.zip", 1700000300)  # A build's own output is no edit.
    assert paths.source_time() == 1700000200
