"""Under `serve` only an edited page is redone, nothing is stale, and the cache stays small."""

import os

import pytest

from site_src.build.tidying import CacheUser
from tests.forks import edit, fork, hashes, live_reload, read_page

# Each call of this cell leaves a mark, so the marks count the builds that started from nothing.
COUNTING_CELL = "with open('starts', 'a') as file:\n    file.write('x')\n"
PAGES = {
    "index.md": '# Home\n\n[On](why.md#part)\n\n{{ route("why/") }}\n\n{{ cell("count") }}\n',
    "handout.md": "# Handout\n\n{{ handout() }}\n",
    "why.md": "# Why\n\nApples.\n\n## Part\n",
    "cards.md": "# Cards\n\n{{ flashcards() }}\n",
    "darts.md": '# Darts\n\n{{ lab("darts") }}\n',
    "losses.md": '# Losses\n\n--8<-- "snippet.txt"\n',
}


@pytest.mark.sweep
def test_reloads_give_the_site_that_a_first_build_gives(tmp_path):
    project = fork(tmp_path, "nav:\n" + "".join(f"  - {name}\n" for name in PAGES))
    site, why = project / "site", project / "docs/why.md"
    for name, text in PAGES.items():
        (project / "docs" / name).write_text(text)
        (project / "docs" / name).with_suffix(".hi-Latn.md").unlink(missing_ok=True)
    (project / "site_src/content/cells/count.py").write_text(COUNTING_CELL)
    (project / "snippet.txt").write_text("Old snippet.")

    with live_reload(project) as rebuild:
        rebuild()
        edit(why, "# Why", "# Reasons")
        edit(why, "Apples.", "{{ lap() }}")
        assert "'lap' is undefined" in rebuild()[1]
        assert "'lap' is undefined" in rebuild()[1]  # Still, though the page has not changed.

        edit(why, r"\{\{.*", "Pears.")
        edit(why, "## Part", "## Other")
        (project / "snippet.txt").write_text("New snippet.")
        _, log = rebuild()
        assert "does not contain an anchor '#part'" in log
        assert "Pears." in read_page(site, "hi-Latn/why/").article.text
        assert "Reasons" in read_page(site, "").select_one(".route").text
        assert "New snippet." in read_page(site, "losses/").article.text
        edit(why, "Pears.", "{{ review() }}")  # Which makes it a lesson, for the handout.
        rebuild()
        edit(why, "## Other", "## The words you need")  # A section that its cards name.
        rebuild()
        assert read_page(site, "cards/").select('[data-section="../why/#the-words-you-need"]')
        assert (project / "starts").read_text() == "x"

        reloaded = hashes(site)
        edit(project / "site_src/content/cards/why.yml", "^", "# A comment.\n")
        rebuild()
        assert (project / "starts").read_text() == "xx"
        assert hashes(site) == reloaded

        (project / "course.yml").write_text("cards:\n  - id: a\n    front: Plums?\n    back: B")
        rebuild()
        edit(project / "course.yml", "Plums", "Figs")
        rebuild()
        assert "Figs?" in read_page(site, "cards/").article.text


def test_the_last_build_to_end_removes_the_oldest_folders_and_no_others(tmp_path):
    def folders():
        return sorted(path.name for path in tmp_path.iterdir() if path.name != "locks")

    web = [f"web-{number:012x}" for number in range(6)]
    others = ["ci-tools", "numpy-00000000000a", "venv-3.14"]
    for age, name in enumerate([*others, *web, "draft.killed"]):
        (tmp_path / name).mkdir()
        os.utime(tmp_path / name, (age, age))
    before = folders()
    slow, quick = CacheUser(tmp_path), CacheUser(tmp_path)
    slow.use(tmp_path / web[0])
    quick.use(tmp_path / web[5])

    quick.leave()
    assert folders() == before
    slow.leave()
    assert folders() == [*others, web[0], web[4], web[5]]
