"""Every patch on Material and MkDocs, with the text in their sources that it relies on.

A patch is matched against those sources and not against built pages. So every build checks them
all, whichever features a course turns off, and names each one that has stopped matching. A match
shows that the text is there, and not that it still means the same. So run the browser tests after
an update of either.
"""

import gzip
import logging
import re
from collections.abc import Callable, Collection
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Any, TypeVar

from site_src.build.paths import ROOT, SOURCE, BuildError, cached, files_under
from site_src.build.selection import without_empty_sections

Function = TypeVar("Function", bound=Callable[..., object])

TEMPLATES = "material/templates/"
BASE = TEMPLATES + "base.html"
HEADER = TEMPLATES + "partials/header.html"
SCRIPT = TEMPLATES + "assets/javascripts/bundle.*.js"
BUILD = "mkdocs/commands/build.py"
PAGES = "mkdocs/structure/pages.py"
THEME_SEARCH_FILES = ("assets/javascripts/lunr/", "assets/javascripts/workers/search.")
MATERIAL_NAME = re.compile(r"(?<![\w-])(?:data-)?md-[\w-]+")  # A class or an attribute.
ESCAPED_NAME = "{{ config.site_name | e }}"
REPLACED_BLOCKS = ("site_meta", "styles", "extrahead", "header", "content", "scripts")


@dataclass(frozen=True)
class Patch:
    name: str
    file: str  # A glob that starts with the name of an installed package.
    pattern: str
    replacement: str | None = None  # None where the text is only relied on.


PATCHES = [
    # Edits to Material's files. In a template, `course` is `Site.theme_variables`.
    Patch(
        "add the search button",
        HEADER,
        r"{% if config\.repo_url %}",
        r'{% include "partials/search-button.html" %}\g<0>',
    ),
    Patch(
        "translate the theme switch",
        TEMPLATES + "partials/palette.html",
        r"option\.toggle\.name",
        r"{'Dark theme': course.words.dark, 'Light theme': course.words.light}.get(\g<0>, \g<0>)",
    ),
    Patch(
        "hide a page from the menu until the reader has begun work there",
        TEMPLATES + "partials/nav-item.html",
        r'{% else %}\s*<li class="{{ class }}"',
        r"\g<0>{% with work = (nav_item.meta or {}).in_menu_once_begun %}"
        r'{% if work %} hidden data-once-begun="{{ work }}"{% endif %}{% endwith %}',
    ),
    Patch(
        "add a block above the menu",
        BASE,
        r'\s*{% include "partials/nav.html" %}',
        r"{% block above_menu %}{% endblock %}\g<0>",
    ),
    Patch(
        "add a block for the article's classes",
        BASE,
        '<article class="',
        r"\g<0>{% block article_classes %}{% endblock %} ",
    ),
    *(
        Patch("keep the course's name as text", file, r"{{ config\.site_name }}", ESCAPED_NAME)
        for file in (BASE, HEADER, TEMPLATES + "partials/nav.html")
    ),
    # What overrides/ replaces.
    *(Patch("overrides/main.html", BASE, f"{{% block {name} %}}") for name in REPLACED_BLOCKS),
    Patch("overrides/partials/alternate.html", HEADER, "partials/alternate.html"),
    Patch("overrides/partials/source.html", HEADER, "partials/source.html"),
    Patch(
        "overrides/partials/copyright.html", TEMPLATES + "partials/footer.html", "copyright.html"
    ),
    Patch("overrides/partials/languages/", TEMPLATES + "partials/language.html", r"fallback\.t\("),
    # What the course's scripts expect.
    Patch("start widgets on each page", SCRIPT, r"window\.document\$="),
    Patch("navigate without a reload", SCRIPT, r"window\.location\$="),
    # What the hook does to MkDocs' own data.
    Patch("count warnings across languages", BUILD, "if config.strict:"),
    Patch("allow links to labs", PAGES, "in page.present_anchor_ids"),
    Patch("reuse a page's document", BUILD, r"page\.meta\.get\('template'"),
]


def relies_on(file: str, pattern: str) -> Callable[[Function], Function]:
    """Lists a function among the patches."""

    def add(function: Function) -> Function:
        PATCHES.append(Patch(function.__name__, file, pattern))
        return function

    return add


@relies_on("mkdocs/config/config_options.py", r"class Nav\(.*\n(.*\n){0,9} +def run_validation\(")
def allow_empty_sections(nav_option: Any) -> None:
    validate = nav_option.run_validation
    nav_option.run_validation = lambda self, value, **options: validate(
        self, without_empty_sections(value), **options
    )


@relies_on(
    "mkdocs_static_i18n/reconfigure.py", r"compatible with theme\.features = navigation\.inst"
)
def drop_language_link_warning() -> None:
    """It says that instant navigation leaves those links stale, but navigation.ts mends them."""
    log = logging.getLogger("mkdocs.plugins.mkdocs_static_i18n.reconfigure")
    log.filters = [lambda record: "navigation.instant" not in record.getMessage()]


@relies_on("mkdocs_static_i18n/plugin.py", "Could not find a homepage")
def allow_no_home_page() -> None:
    """A course may leave it out. forwarding.py then sends its address to the first page."""
    log = logging.getLogger("mkdocs.plugins.mkdocs_static_i18n.plugin")
    log.filters = [lambda record: "Could not find a homepage" not in record.getMessage()]


@relies_on("material/plugins/search/plugin.py", r"if not self\.config\.enabled:")
def drop_search_plugin(plugins: Any) -> None:
    """The course has its own search, and a mkdocs.yml that lists Material's would show both."""
    if plugin := plugins.pop("material/search", None):
        plugin.config.enabled = False


@relies_on("mkdocs_static_i18n/plugin.py", r"utils\.clean_directory = lambda")
def restore_cleaning(utils: Any, clean_directory: object) -> None:
    """The i18n plugin turns this off between languages, and a failure there leaves it off."""
    utils.clean_directory = clean_directory


@relies_on(BUILD, r"not page\.file\.is_modified\(\)")
def never_skip(page: Any) -> None:
    """With --dirty MkDocs would skip pages, and the search and the exports need them all."""
    page.file.is_modified = lambda: True


@relies_on(BUILD, r"page\.render\(config, files\)")
def replace_rendering(page: Any, render: Callable[..., None]) -> None:
    page.render = render


@relies_on("mkdocs_static_i18n/custom_i18n_sitemap/sitemap.xml", "<lastmod>")
def write_sitemaps(site: Path, homes: Collection[str]) -> None:
    """Without the day of the build, which would make every deploy an update."""
    sitemap = re.sub(rb"\s*<lastmod>.*?</lastmod>", b"", (site / "sitemap.xml").read_bytes())
    (site / "sitemap.xml.gz").write_bytes(gzip.compress(sitemap, mtime=0))
    for home in homes:  # Each of these addresses has been released.
        (site / home / "sitemap.xml").write_bytes(sitemap)


@cache
def installed(file: str) -> str:
    """The text of the files that match a glob."""
    package, _, pattern = file.partition("/")
    paths = sorted(Path(str(files(package))).glob(pattern))
    return "\n".join(path.read_text(encoding="utf-8") for path in paths)


def check_patches() -> None:
    causes = [
        f"site_src/build/patches.py: the patch '{patch.name}' no longer finds {patch.pattern} in "
        f"{patch.file}; mend it, or install the versions in requirements/"
        for patch in PATCHES
        if not re.search(patch.pattern, installed(patch.file))
    ]
    theme = (TEMPLATES + "**/*.html", TEMPLATES + "assets/stylesheets/*.css", SCRIPT)
    known = {name for file in theme for name in re.findall(r"[\w-]+", installed(file))}
    causes += [
        f"{path.relative_to(ROOT).as_posix()}: Material has no '{name}'; use its present name"
        for path in files_under(SOURCE / "web") + files_under(SOURCE / "overrides")
        if path.suffix in (".ts", ".css", ".html")
        for name in set(MATERIAL_NAME.findall(path.read_text(encoding="utf-8"))) - known
    ]
    if causes:
        raise BuildError(*causes)


def patched(file: str) -> str:
    text = installed(file)
    for patch in PATCHES:
        if patch.file == file and patch.replacement is not None:
            text = re.sub(patch.pattern, patch.replacement, text)
    return text


def patched_templates(languages: Collection[str]) -> Path:
    """A theme folder that goes between overrides/ and Material's own."""
    edited = {patch.file for patch in PATCHES if patch.replacement is not None}
    texts = {file: patched(file) for file in edited if file.endswith(".html")}
    for code in languages:
        # A language that Material lacks uses its English words.
        if not installed(file := f"{TEMPLATES}partials/languages/{code}.html"):
            macro = '{% macro t(key) %}{{ "CODE" if key == "language" }}{% endmacro %}'
            texts[file] = macro.replace("CODE", code)

    def write(folder: Path) -> None:
        for file, text in texts.items():
            path = folder / file.removeprefix(TEMPLATES)
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text, encoding="utf-8")

    return cached("templates", [repr(sorted(texts.items()))], write)
