"""Runs the Deploy workflow's own commands on this computer, as a user who is not root."""

import json
import os
import re
import shutil
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

import yaml

from tests.harness import Host, serving

REPOSITORY = "teacher/ml-101"
SUB_PATH = "/ml-101/"
NOBODY = 65534


@dataclass
class Run:
    failed_step: str = ""
    log: str = ""
    summary: str = ""
    seconds: dict[str, float] = field(default_factory=dict)  # Of each step.

    @property
    def annotations(self) -> list[str]:
        obeyed = re.sub(r"(?ms)^::stop-commands::(\w+)$.*?^::\1::$", "", self.log)
        return re.findall(r"(?m)^\s*(::.*)", obeyed)


class Runner:
    """Stands in for GitHub: a machine with a checkout in `project`, the API, and Pages."""

    def __init__(self, home: Path, host: Host) -> None:
        self.home, self.host = home, host
        self.project, self.published = home / "ml-101", home / "published"
        self.url = host.origin + SUB_PATH
        host.folders |= {SUB_PATH: self.published, f"/repos/{REPOSITORY}/": home / "api"}
        (home / "api").mkdir()
        own = re.compile(r"GBM_(?!CHROMIUM)|GITHUB_|PYTEST_|PYTHON|XDG_|SITE_URL|VIRTUAL_ENV")
        self.environment = {name: text for name, text in os.environ.items() if not own.match(name)}
        self.environment |= {
            "HOME": str(home),
            "TMPDIR": str(home),
            "GITHUB_SERVER_URL": host.origin,
            "GITHUB_API_URL": host.origin,
            "GITHUB_REPOSITORY": REPOSITORY,
            "GITHUB_REF_NAME": "autumn",
            "GITHUB_OUTPUT": str(home / "outputs"),
            "GITHUB_STEP_SUMMARY": str(home / "summary"),
        }

    def set_pages_source(self, build_type: str) -> None:
        settings = {"html_url": self.url, "build_type": build_type}
        (self.home / "api" / "pages").write_text(json.dumps(settings))

    def shell(self, script: str, settings: dict[str, str]) -> subprocess.CompletedProcess[str]:
        """The shell passes over any folder in PATH that the user may not enter, such as root's."""
        user = {"user": NOBODY, "group": NOBODY, "extra_groups": []} if os.geteuid() == 0 else {}
        return subprocess.run(
            ["bash", "-e", "-c", script],
            cwd=self.project,
            env=self.environment | settings,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            **user,
        )

    def deploy(self) -> Run:
        workflow = yaml.safe_load((self.project / ".github/workflows/pages.yml").read_bytes())
        (job,) = workflow["jobs"].values()
        if self.shell("python3.14 --version", {}).returncode:
            del job["env"]["GBM_PYTHON314"]  # As in the other tests, the build is then uncompiled.
        outputs, summary = self.home / "outputs", self.home / "summary"
        summary.write_text("")
        outputs.write_text("")
        if os.geteuid() == 0:
            subprocess.run(["chown", "-RhP", f"{NOBODY}:{NOBODY}", self.home], check=True)
        run, known, artifacts = Run(), {"github.token": "token", "github.run_attempt": "1"}, {}

        def filled(texts: dict[str, str]) -> dict[str, str]:
            expression = re.compile(r"\$\{\{ (.*?) \}\}")
            return {name: expression.sub(lambda e: known[e[1]], texts[name]) for name in texts}

        for step in job["steps"]:
            if "upload-pages-artifact" in step.get("uses", ""):
                artifacts[filled(step["with"])["name"]] = self.project / step["with"]["path"]
            elif "deploy-pages" in step.get("uses", ""):
                shutil.rmtree(self.published, ignore_errors=True)
                shutil.copytree(artifacts[filled(step["with"])["artifact_name"]], self.published)
            elif "run" in step:
                outputs.write_text("")
                start = time.monotonic()
                ended = self.shell(step["run"], filled(job["env"] | step.get("env", {})))
                run.seconds[step["name"]] = time.monotonic() - start
                run.log += ended.stdout
                run.summary = summary.read_text(encoding="utf-8")
                if ended.returncode:
                    run.failed_step = step["name"]
                    break
                for name, text in re.findall(r"(\w+)=(.*)", outputs.read_text()):
                    known[f"steps.{step['id']}.outputs.{name}"] = text
        return run


@contextmanager
def github() -> Iterator[Runner]:
    # Not under pytest's own folder, which no other user may enter.
    with tempfile.TemporaryDirectory() as home, serving({}) as host:
        yield Runner(Path(home), host)
