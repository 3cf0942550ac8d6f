"""Where things are, and a cache for the slow steps of the build."""

import hashlib
import os
import shutil
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

from site_src.build.tidying import DRAFT, CacheUser

ROOT = Path(__file__).resolve().parents[2]
SOURCE = ROOT / "site_src"
CONTENT = SOURCE / "content"
CACHE = ROOT / ".cache"
NODE_MODULES = ROOT / "node_modules"

cache_user = CacheUser(CACHE)


class BuildError(Exception):
    """Mistakes that an author can mend. Each argument gives the file, cause and remedy of one."""

    def __str__(self) -> str:
        return "\n".join(self.args)


def fingerprint(parts: Iterable[Path | str]) -> str:
    """A short hash of some texts and of the names and contents of some files."""
    digest = hashlib.sha256()
    for part in parts:
        digest.update(part.encode() if isinstance(part, str) else part.name.encode())
        digest.update(b"" if isinstance(part, str) else part.read_bytes())
    return digest.hexdigest()[:12]


def files_under(folder: Path, pattern: str = "*") -> list[Path]:
    found = sorted(folder.rglob(pattern))
    return [path for path in found if path.is_file() and "__pycache__" not in path.parts]


def cached(name: str, inputs: Iterable[Path | str], fill: Callable[[Path], object]) -> Path:
    """A folder that `fill` wrote, reused while its inputs stay the same."""
    folder = CACHE / f"{name}-{fingerprint(inputs)}"
    cache_user.use(folder)
    if not folder.exists():
        CACHE.mkdir(exist_ok=True)
        # Filled aside and then renamed, so that an interrupted step leaves nothing half done.
        draft = Path(tempfile.mkdtemp(prefix=DRAFT, dir=CACHE))
        try:
            fill(draft)
            draft.chmod(0o755)
            draft.rename(folder)
        except OSError:
            if not folder.exists():  # Otherwise another build made it meanwhile.
                raise
        finally:
            shutil.rmtree(draft, ignore_errors=True)
    return folder


def published(name: str, inputs: Iterable[Path | str], fill: Callable[[Path], object]) -> Path:
    """Like `cached`, for a folder that readers download: it is named after what it holds.

    One address then always means the same bytes, and a deploy resends only what has changed.
    """
    made = cached(f"made-{name}", inputs, fill)
    return cached(name, files_under(made), partial(shutil.copytree, made, dirs_exist_ok=True))


def git(*arguments: str) -> str:
    output = subprocess.check_output(["git", *arguments], cwd=ROOT, stderr=subprocess.DEVNULL)
    return os.fsdecode(output)


def source_time() -> int:
    """When the sources last changed, for a file that must hold a time.

    Two builds of the same sources then agree. Anki replaces a note only with a later one, so an
    edit counts even before it is committed.
    """
    if setting := os.environ.get("SOURCE_DATE_EPOCH"):
        return int(setting)
    try:
        committed = int(git("log", "-1", "--format=%ct"))
        names = git("diff", "HEAD", "--name-only", "--relative", "-z")
        names += git("ls-files", "--others", "--exclude-standard", "-z")
    except (OSError, subprocess.CalledProcessError):  # A copy that came without its history.
        return int(time.time())
    edited = [ROOT / name for name in names.split("\0") if name.endswith((".yml", ".md", ".py"))]
    return max([committed, *(int(file.stat().st_mtime) for file in edited if file.exists())])
