"""Sets up everything the course needs, then serves, builds, checks, tests or benchmarks it.

python3 run.py serve [MkDocs options]   the site, with live reload
python3 run.py build [MkDocs options]   the site, written to site/
python3 run.py check                    the numbers in site/, as a deploy checks them
python3 run.py test  [pytest options]   linters, type checkers and tests
python3 run.py test  --full             the same, with the slow sweeps
python3 run.py bench [suites]           the benchmarks
python3 run.py classroom [port]         the built site, for everyone on your network
"""

from __future__ import annotations

import hashlib
import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from site_src.classroom import serve_to_class

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / os.environ.get("GBM_VENV", ".venv")
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")

# Chromium without its window, which loads a page for a quarter less processor time.
HEADLESS_SHELL = "chromium-headless-shell"
# WebKitGTK exists only there, and the deploy's commands are those of GitHub's Linux runner.
ONLY_ON_LINUX = ("tests/browser/test_webkit.py", "tests/browser/test_deploy.py")

CHECKERS: dict[str, list[str]] = {
    "ruff check": [str(PYTHON), "-m", "ruff", "check"],
    "ruff format": [str(PYTHON), "-m", "ruff", "format", "--check"],
    "Biome": ["npx", "biome", "check", "--error-on-warnings"],
    "tsc": ["npx", "tsc"],
    "tsc on the service worker": ["npx", "tsc", "--project", "site_src/web/service-worker"],
    "import-linter": [str(PYTHON.with_name("lint-imports")), "--no-cache"],
    "mypy": [str(PYTHON), "-m", "mypy"],
}


def run(*command: str | Path) -> None:
    program = shutil.which(str(command[0])) or command[0]
    status = subprocess.run([program, *command[1:]], cwd=ROOT).returncode
    if status:
        sys.exit(status)


def check_prerequisites() -> None:
    if sys.version_info < (3, 11):  # noqa: UP036 - this file must reach here on an older Python.
        sys.exit("Python 3.11 or newer is needed: https://www.python.org/downloads/")
    node = shutil.which("node")
    version = subprocess.check_output([node, "--version"], text=True) if node else "v0"
    if int(version.lstrip("v").split(".")[0]) < 20 or not shutil.which("npm"):
        sys.exit("Node 20 or newer, with npm, is needed: https://nodejs.org/")


def install_once(pins: Path, stamp: Path, *command: str | Path) -> None:
    """Run an install command, unless `stamp` says that what `pins` lists is installed."""
    digest = hashlib.sha256(pins.read_bytes()).hexdigest()
    if not stamp.exists() or stamp.read_text() != digest:
        print(f"Installing {pins.relative_to(ROOT)}", flush=True)
        run(*command)
        stamp.write_text(digest)


def install(requirements: str) -> None:
    check_prerequisites()
    if not PYTHON.exists():
        made = subprocess.run([sys.executable, "-m", "venv", ENVIRONMENT], capture_output=True)
        if made.returncode:
            shutil.rmtree(ENVIRONMENT, ignore_errors=True)
            sys.exit("Python's venv module is needed (Debian and Ubuntu: apt install python3-venv)")
    pins = ROOT / "requirements" / f"{requirements}.txt"
    # The pins name all that is needed, which leaves out XGBoost's library for NVIDIA cards.
    # Compiling every module would take longer than installing it, and few are ever imported.
    pip_install = (PYTHON, "-m", "pip", "install", "--quiet", "--no-deps", "--no-compile")
    install_once(pins, ENVIRONMENT / f".installed-{requirements}", *pip_install, "-r", pins)
    install_node_packages(with_test_tools=requirements == "test")


def install_node_packages(with_test_tools: bool) -> None:
    """`npm ci` empties the folder first, so test tools that are there are asked for again."""
    pins, folder = ROOT / "package-lock.json", ROOT / "node_modules"
    command = ("npm", "ci", "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error")
    everything = folder / ".installed-package-lock"
    if with_test_tools or everything.exists():
        install_once(pins, everything, *command)
    else:
        # TypeScript would still come, as an optional peer of another package.
        only_the_site = ("--omit=dev", "--legacy-peer-deps")
        install_once(pins, folder / ".installed-for-the-site", *command, *only_the_site)


def find_browser(preferred: str) -> str | None:
    """The path of a Chromium. With none, Playwright takes its own."""
    setting = os.environ.get("GBM_CHROMIUM")
    if setting and not shutil.which(setting):
        sys.exit(f"GBM_CHROMIUM is '{setting}', which is not a program")
    names = [setting or preferred, "chromium", "chromium-browser", "google-chrome"]
    return next(filter(None, map(shutil.which, names)), None)


def provide_browser(preferred: str) -> None:
    if find_browser(preferred):
        return
    if is_root_on_debian():
        # The layout tests measure text, so they need a font as wide as readers' own.
        apt_install(preferred, "fonts-liberation")
    else:
        run(PYTHON, "-m", "playwright", "install", "chromium")


def find_firefox() -> str | None:
    setting = os.environ.get("GBM_FIREFOX")
    on_a_mac = "/Applications/Firefox.app/Contents/MacOS/firefox"
    on_windows = r"C:\Program Files\Mozilla Firefox\firefox.exe"
    names = [setting] if setting else ["firefox-esr", "firefox", on_a_mac, on_windows]
    return next(filter(None, map(shutil.which, names)), None)


def provide_firefox() -> None:
    """Elsewhere the one test that needs Firefox says so."""
    if not find_firefox() and is_root_on_debian():
        apt_install("firefox-esr")


def provide_webkit() -> None:
    """Elsewhere the one test that needs WebKitGTK says so."""
    if not all(map(shutil.which, ["WebKitWebDriver", "Xvfb"])) and is_root_on_debian():
        apt_install("webkit2gtk-driver", "xvfb")


def apt_install(*packages: str) -> None:
    run("apt-get", "update", "-qq")
    run("apt-get", "install", "-qq", "--yes", "--no-install-recommends", *packages)


def is_root_on_debian() -> bool:
    release = Path("/etc/os-release")
    return release.exists() and "ID=debian" in release.read_text().split() and os.geteuid() == 0


def serve(options: list[str]) -> None:
    install("site")
    run(PYTHON, "-m", "site_src.build", "serve", "--livereload", *options)


def build(options: list[str]) -> None:
    install("site")
    run(PYTHON, "-m", "site_src.build", "build", "--strict", *options)


def check(options: list[str]) -> None:
    install("check")
    provide_browser(HEADLESS_SHELL)
    run(PYTHON, "-m", "tests.check_numbers", *options)


def passes(checker: str) -> bool:
    """A checker that fails prints its findings at once, in one piece."""
    program, *arguments = CHECKERS[checker]
    command = [shutil.which(program) or program, *arguments]
    ended = subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    if ended.returncode:
        print(f"\n{checker} failed:\n{ended.stdout.decode(errors='replace')}", flush=True)
    return ended.returncode == 0


def test(options: list[str]) -> None:
    install("test")
    provide_browser(HEADLESS_SHELL)
    if any(option == "--full" or "firefox" in option for option in options):
        provide_firefox()
    if any(option == "--full" or "webkit" in option for option in options):
        provide_webkit()
    if sys.platform != "linux":
        print(f"Left out, because they need Linux: {', '.join(ONLY_ON_LINUX)}")
        options = [*options, *(f"--ignore={file}" for file in ONLY_ON_LINUX)]
    # The tests make mistakes on purpose, which a build would report on the page of a GitHub run.
    os.environ.pop("GITHUB_STEP_SUMMARY", None)
    in_parallel = ("--numprocesses=auto", "--maxprocesses=4", "--dist=worksteal")
    with ThreadPoolExecutor(1) as beside_the_tests:
        verdicts = beside_the_tests.map(passes, CHECKERS)
        tests = subprocess.run([PYTHON, "-m", "pytest", *in_parallel, *options], cwd=ROOT)
    if failed := [name for name, passed in zip(CHECKERS, verdicts, strict=True) if not passed]:
        sys.exit(f"Failed, with findings above: {', '.join(failed)}")
    print(f"Passed: {', '.join(CHECKERS)}")
    sys.exit(tests.returncode)


def bench(suites: list[str]) -> None:
    install("test")
    provide_browser("chromium")
    run(PYTHON, "-m", "benchmarks", *suites)


def classroom(options: list[str]) -> None:
    serve_to_class(ROOT / "site", options)


def main(arguments: list[str]) -> None:
    commands = {each.__name__: each for each in (serve, build, check, test, bench, classroom)}
    if not arguments or arguments[0] not in commands:
        print(__doc__)
        sys.exit(0 if arguments[:1] in (["-h"], ["--help"]) else 2)
    # MkDocs is pinned, so Material's notice about MkDocs 2 does not apply.
    os.environ["NO_MKDOCS_2_WARNING"] = "1"
    try:
        commands[arguments[0]](arguments[1:])
    except KeyboardInterrupt:
        sys.exit(130)


if __name__ == "__main__":
    main(sys.argv[1:])
