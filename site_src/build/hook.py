"""Connects the build to MkDocs, which runs these events once for each language."""

import logging
import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from itertools import pairwise
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Any, cast

from jinja2 import Environment, FileSystemBytecodeCache
from mkdocs import utils
from mkdocs.config.config_options import Nav
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import Abort, PluginError
from mkdocs.plugins import CombinedEvent, event_priority
from mkdocs.structure.files import Files
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page
from mkdocs.utils import clean_directory, get_markdown_title

if TYPE_CHECKING:
    from site_src.build.course_file import CourseFile
    from site_src.build.page import Course
    from site_src.build.reloading import Finished
    from site_src.build.search import Section
    from site_src.build.site import Site

ROOT = Path(__file__).resolve().parents[2]
log = logging.getLogger("mkdocs.hooks.course")

course: "Course"
site: "Site"
titles: dict[str, str] = {}
live_reload = False

# For `serve`, which redoes only the pages that changed. See reloading.py.
RENDERED = ("title", "toc", "present_anchor_ids", "links_to_anchors")
imported_from = ""
finished: dict[str, "Finished"] = {}
sources: dict[str, object] = {}
menu = ""
scratch = TemporaryDirectory()
compiled_templates = FileSystemBytecodeCache(scratch.name)


def command_line() -> None:
    """MkDocs' own. It checks `nav` before it loads any hook, so that patch cannot wait for one."""
    from mkdocs.__main__ import cli

    from site_src.build.patches import allow_empty_sections

    allow_empty_sections(Nav)
    cli(prog_name="mkdocs")


def i18n(config: MkDocsConfig) -> Any:
    return config.plugins["i18n"]


@contextmanager
def reported(page: Page) -> Iterator[None]:
    """Go on after a mistake in this page, and list it at the end."""
    from site_src.build.mistakes import noted

    with noted(Path(os.path.relpath(page.file.abs_src_path or "", ROOT)).as_posix()):
        yield


@contextmanager
def essential() -> Iterator[None]:
    """End the build after a mistake in this step, with the list and no traceback."""
    from site_src.build.mistakes import mistakes, noted

    with noted():
        yield
        return
    raise PluginError(mistakes.report())


def on_startup(command: str, dirty: bool) -> None:
    global live_reload
    live_reload = command == "serve"
    # Bytecode is dated to the second, so it could hide the later of two quick edits.
    sys.dont_write_bytecode |= live_reload
    sys.path.insert(0, str(ROOT))
    from site_src.build.patches import allow_no_home_page, drop_language_link_warning

    allow_no_home_page()
    drop_language_link_warning()


def forget_if_edited(config: MkDocsConfig) -> None:
    """Importing afresh lets live reload see edits to the labs, the library and the content."""
    global imported_from
    watched = {config.config_file_path, config.theme.custom_dir or ROOT / "site_src", *config.watch}
    paths = {ROOT / "site_src", ROOT / "gbm_pure", *map(Path, watched)}
    from site_src.build.reloading import all_but_the_pages

    if (now := all_but_the_pages(Path(config.docs_dir), sorted(paths))) != imported_from:
        imported_from = now
        for name in [name for name in sys.modules if name.startswith(("site_src.", "gbm_pure"))]:
            if name != __name__:
                del sys.modules[name]


def choose_languages(plugin: Any, choices: "CourseFile") -> None:
    offered = {each.locale: each for each in plugin.config.languages if each.build}
    if chosen := choices.languages({code: each.name for code, each in offered.items()}):
        plugin.config.languages = [offered[code] for code in chosen]
        for code, each in offered.items():
            each.default = code == chosen[0]
            each.link = "/" if each.default else f"/{code}/"


def follow_course_file(config: MkDocsConfig) -> "Course":
    """Make in the loaded configuration the edits that an instructor could make in mkdocs.yml."""
    from site_src.build.course_file import read_course_file
    from site_src.build.page import Course

    plugin = i18n(config)
    choices = read_course_file(Path(config.config_file_path).parent, Path(config.docs_dir))
    choose_languages(plugin, choices)
    name = choices.text("name")
    for settings in (config, *plugin.config.languages):  # A language can override either.
        settings.site_name = name or settings.site_name
        settings.nav = settings.nav and choices.nav(settings.nav)
    languages = sorted(plugin.build_languages, key=lambda code: code != plugin.default_language)
    names = [plugin.get_language_config(code).name for code in languages]
    return Course(config.site_name, tuple(languages), tuple(names), choices)


@event_priority(100)
def on_config(config: MkDocsConfig) -> None:
    global course
    if i18n(config).building:  # A later language of the same build.
        return
    # Not listed in mkdocs.yml, where a missing file would be an error.
    config.watch += map(str, Path(config.config_file_path).parent.glob("course.yml"))
    forget_if_edited(config)
    from site_src.build.mistakes import mistakes
    from site_src.build.patches import drop_search_plugin

    mistakes.gathering, mistakes.places = True, {}
    drop_search_plugin(config.plugins)
    with essential():
        course = follow_course_file(config)


def on_pre_build(config: MkDocsConfig) -> None:
    global site, finished
    if i18n(config).building:
        return
    from site_src.build import patches, reloading
    from site_src.build.site import Site

    finished = reloading.finished
    # The first language's build counts the warnings of all. Each later one would stop at its own.
    config.strict = False
    with essential():
        patches.check_patches()
        site = Site(course, live_reload)
    after_overrides = config.theme.dirs.index(config.theme.custom_dir or "") + 1
    config.theme.dirs.insert(after_overrides, str(patches.patched_templates(course.languages)))
    if not site.compiled:
        log.info("Python 3.14 was not found, so the browser's Python ships uncompiled (slower).")


def choose_pages(files: Files, config: MkDocsConfig) -> None:
    pages = {file.src_uri: file for file in files.documentation_pages()}
    for source in site.choose_pages(pages.keys(), config.nav):
        files.remove(pages[source])


@event_priority(-200)
def restore_english(files: Files, config: MkDocsConfig) -> None:
    """The plugin takes a file without a suffix for the default language's, but it is English."""
    if i18n(config).current_language == "en":
        for file in files.documentation_pages():
            plain = Path(config.docs_dir, cast(Any, file).norm_src_uri)
            if cast(Any, file).locale != "en" and plain.exists():
                file.abs_src_path = str(plain)


def drop_unused_scripts(files: Files, config: MkDocsConfig) -> None:
    from site_src.build.patches import THEME_SEARCH_FILES

    for file in [file for file in files if file.src_uri.startswith(THEME_SEARCH_FILES)]:
        files.remove(file)


on_files = CombinedEvent(choose_pages, drop_unused_scripts, restore_english)


@event_priority(-200)
def on_nav(nav: Navigation, config: MkDocsConfig, files: Files) -> None:
    from site_src.build.patches import never_skip
    from site_src.build.selection import without_anchor

    language = i18n(config).current_language
    home = site.course.home(language)
    with essential():
        config.mdx_configs.setdefault("toc", {})["permalink_title"] = site.permalink_title(language)
    titles.clear()
    site.lessons.clear()
    site.routes = {}
    for page in nav.pages:
        never_skip(page)
        page.read_source(config)
        title = without_anchor(page.title or get_markdown_title(page.markdown or "") or "")
        titles[page.url.removeprefix(home)] = title
        for section in list(page.ancestors)[-1:]:
            site.routes.setdefault(str(section.title), page.url.removeprefix(home))
        plain = Path(config.docs_dir, cast(Any, page.file).norm_src_uri)
        english = plain.read_text("utf-8-sig", "replace") if plain.exists() else ""
        site.note_page(page.url.removeprefix(home), title, page.markdown or "", english)
    # The footer's way to the next page passes over those that the menu hides.
    for one, other in pairwise(page for page in nav.pages if "in_menu_once_begun" not in page.meta):
        one.next_page, other.previous_page = other, one


@event_priority(100)
def on_page_markdown(markdown: str, page: Page, config: MkDocsConfig, files: Files) -> str:
    from site_src.build.patches import replace_rendering

    wanted = os.environ.get("GBM_PAGES", "").split(",")
    if not page.file.src_uri.startswith(tuple(wanted)):
        markdown = f"# {page.title}"
    markdown = site.unlink_missing(markdown, page.file.src_uri)
    # A snippet can come from any file, so a page that has one is always redone.
    text = object() if "--8<--" in markdown else markdown
    contents = [*titles.items()], [*site.lessons], site.anchors_for(markdown)
    sources[page.url] = text, page.meta, contents, site.course, site.assets
    if page.url in finished and finished[page.url].still_serves(sources[page.url]):
        replace_rendering(page, partial(restore, page))
        return ""
    finished.pop(page.url, None)
    with reported(page):
        return site.expand_macros(markdown, i18n(config).current_language, page.url, dict(titles))
    return markdown


def restore(page: Page, config: MkDocsConfig, files: Files) -> None:
    site.pages[page.url] = finished[page.url].page
    vars(page).update(finished[page.url].rendered)
    # These are checked again, because another page may have lost a heading.
    links = (page.links_to_anchors or {}).items()
    page.links_to_anchors = {files.src_uris[file.src_uri]: anchors for file, anchors in links}


def on_page_content(html: str, page: Page, config: MkDocsConfig, files: Files) -> str:
    from site_src.build.mistakes import mistakes
    from site_src.build.reloading import Finished

    if page.url in finished:
        return html
    sections: list[Section] = []
    with reported(page):
        html, sections = site.finish_page(html, page.url)
    # MkDocs gathers anchors before the labs are in the page, and would report links to them.
    labs = re.findall(r' id="(lab-[\w-]+)"', html)
    page.present_anchor_ids = {*(page.present_anchor_ids or ()), *labs}
    rendered = {name: getattr(page, name) for name in RENDERED} | {"content": html}
    # After any mistake, a page may have skipped work that a failing build does not need.
    source = None if mistakes.places else sources[page.url]
    finished[page.url] = Finished(source, site.pages[page.url], sections, rendered)
    return html


def on_post_template(output: str, template_name: str, config: MkDocsConfig) -> None:
    if template_name == "404.html":
        site.keep_not_found_page(output, i18n(config).current_language)


def on_post_page(output: str, page: Page, config: MkDocsConfig) -> str:
    done = finished[page.url]
    if done.menu != menu:
        done.document, done.menu = site.finish_document(output), menu
    return done.document


def on_env(env: Environment, config: MkDocsConfig, files: Files) -> None:
    global menu
    with essential():
        env.globals["course"] = site.theme_variables(i18n(config).current_language, titles)
    env.bytecode_cache = compiled_templates
    pages = [file.page for file in files.documentation_pages() if file.page]
    menu = repr([[(page.title, page.meta) for page in pages], site.lessons])
    for page in pages:
        if finished[page.url].menu == menu:
            page.meta = {**page.meta, "template": "unchanged.html"}


@event_priority(-200)
def on_post_build(config: MkDocsConfig) -> None:
    from site_src.build.mistakes import mistakes
    from site_src.build.paths import cache_user

    if i18n(config).building:
        return
    if not mistakes.places:
        with essential():
            site.finish(Path(config.site_dir), {url: finished[url].sections for url in site.pages})
    if mistakes.places:
        raise PluginError(mistakes.report())
    cache_user.leave()


def on_build_error(error: Exception) -> None:
    global imported_from
    from site_src.build.mistakes import mistakes
    from site_src.build.patches import restore_cleaning
    from site_src.build.paths import cache_user

    cache_user.leave()
    # A cached reader of strings or records would not note its mistakes a second time.
    if not (isinstance(error, PluginError) and mistakes.only_in_pages()):
        imported_from = ""
    restore_cleaning(utils, clean_directory)
    if mistakes.places and not isinstance(error, PluginError | Abort):
        log.error(mistakes.report())  # They may be what led to it.
