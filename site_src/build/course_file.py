"""What an instructor has chosen in course.yml.

Updates never touch that file, so it is a stored format: whatever one version reads, all later
versions read too.
"""

import os
import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlsplit

from site_src.apps.solver.reading.setup import CONTROLS
from site_src.build.course_syntax import FILE, Entry, read_entries
from site_src.build.mistakes import noted, suggestion
from site_src.build.paths import CONTENT, files_under
from site_src.build.records import read_yaml
from site_src.build.selection import address_of, pages_in, with_pages

VERSION = "1"
SETTINGS: dict[str, Collection[str]] = {
    **dict.fromkeys(("version", "name", "teacher", "college"), ()),
    **dict.fromkeys(("languages", "leave_out", "syllabus"), ()),
    "cards": ("id", "front", "back", "lesson"),
    "questions": ("id", "ask", "right", "wrong", "why", "tolerance", "lesson"),
    "tables": ("title", "table", *CONTROLS),
}


@dataclass(frozen=True, eq=False)
class CourseFile:
    settings: Mapping[str, Entry] = field(default_factory=dict)  # Those that are filled in.
    # The English file of every page in docs/, kept or not, by its address.
    sources: Mapping[str, str] = field(default_factory=dict)
    moved: Mapping[str, str] = field(default_factory=dict)  # Old addresses, and their new ones.

    def text(self, name: str) -> str:
        entry = self.settings.get(name)
        if entry and not entry.text:
            with noted():
                raise entry.mistake(f"'{name}' is one text in every language; put it on this line")
        return " ".join(entry.text.split()) if entry else ""

    def words(self, name: str) -> list[Entry]:
        return list(self.settings[name].words()) if name in self.settings else []

    def records(self, name: str) -> list[Entry]:
        return self.settings[name].items if name in self.settings else []

    def languages(self, offered: Mapping[str, str]) -> list[str]:
        """The chosen codes, from those that mkdocs.yml offers, each with its name."""
        codes = {word.casefold(): code for code, name in offered.items() for word in (code, name)}
        chosen = []
        for entry in self.words("languages"):
            for word in re.split(r"\s+(?:and|&)\s+", entry.text):
                with noted():
                    if word.casefold() not in codes:
                        remedy = f"choose from {', '.join(offered.values())}, with commas between"
                        raise entry.mistake(f"mkdocs.yml has no language '{word}'; {remedy}")
                    chosen.append(codes[word.casefold()])
        return list(dict.fromkeys(chosen))

    def pages_named(self, entry: Entry) -> list[str]:
        """The addresses meant by a page's name, its file, a pasted link to it, or a folder."""
        link = urlsplit(entry.word.replace("\\", "/").replace("[", ""))
        parts = [part for part in unquote(link.path).casefold().split("/") if part]
        known = {address.casefold(): address for address in (*self.sources, *self.moved)}
        is_file = bool(parts) and parts[-1].endswith(".md")
        # What comes before the page's own address is the site's, and perhaps a language.
        for start in range(len(parts)):
            name = "/".join(parts[start:]).removesuffix("/index.html")
            address = address_of(name if is_file else f"{name}.md")
            is_folder = not is_file and parts[-1] != "index"
            found = [a for a in known if a == address or (is_folder and a.startswith(address))]
            if found and (address or len(parts) == 1):
                return sorted(known[each] for each in found)
        names = [address.rstrip("/") for address in self.sources if address]
        endings = [name for name in names if [name.rpartition("/")[2]] == parts]
        if len(endings) == 1:
            return [f"{endings[0]}/"]
        hint = suggestion("/".join(parts[-2:]), names) or "; paste its address from your site"
        raise entry.mistake(f"there is no page '{entry.word}'{hint}")

    def page_named(self, entry: Entry) -> str:
        first, *others = self.pages_named(entry)
        if others:
            raise entry.mistake(f"'{entry.word}' is a folder; name one page, such as {others[0]}")
        return self.moved.get(first, first)

    def pages(self, name: str) -> list[str]:
        found = []
        for entry in self.words(name):
            with noted():
                found += self.pages_named(entry)
        return found

    def nav(self, nav: Any) -> Any:
        """Without the pages to leave out. One that has moved gives way to the page it is in now."""
        left_out, listed = self.pages("leave_out"), set(pages_in(nav))

        def kept(source: str) -> str | None:
            if (address := address_of(source)) in self.moved:
                source = self.sources[self.moved[address]]
                if source in listed or address in left_out:
                    return None
                listed.add(source)
            return None if address_of(source) in left_out else source

        nav = with_pages(nav, kept)
        if not any(source.endswith(".md") for source in pages_in(nav)) and left_out:
            raise self.settings["leave_out"].mistake(
                "this leaves out every page; keep at least one"
            )
        return nav


def read_course_file(folder: Path, docs: Path) -> CourseFile:
    path, settings = folder / FILE, {}
    # The tests are of the course as it is shipped, whatever an instructor has chosen.
    if path.exists() and not os.environ.get("GBM_AS_SHIPPED"):
        with noted():
            settings = read_entries(path.read_bytes(), SETTINGS)
    if (version := settings.get("version")) and version.word != VERSION:
        remedy = f"write 'version: {VERSION}', or take the course's updates"
        raise version.mistake(f"this course cannot read version '{version.word}'; {remedy}")
    files = [file.relative_to(docs).as_posix() for file in files_under(docs, "*.md")]
    sources = {address_of(file): re.sub(r"\.[\w-]+\.md$", ".md", file) for file in files}
    moves = read_yaml(CONTENT / "moved.yml").items()
    moved = {old: new for old, new in moves if old not in sources and new in sources}
    return CourseFile(settings, sources, {old: moved[old] for old in moved if "#" not in old})
