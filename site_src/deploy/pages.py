"""The first and last steps of a deploy: `python3 -m site_src.deploy.pages find` and `announce`.

They run outside the project's environment, so they may use only the standard library.
"""

import json
import os
import sys
from http import HTTPStatus
from urllib.error import HTTPError
from urllib.request import Request, urlopen

from site_src.deploy.summary import Mistake, annotation, append_to, repository_url, write_summary

TURN_ON = """\
## Not published yet: turn on GitHub Pages

1. Open [Settings → Pages]({repository}/settings/pages).
2. Under **Build and deployment**, set **Source** to **GitHub Actions**.
3. Come back to this page, and press **Re-run jobs**, then **Re-run all jobs**.

On a free plan, GitHub offers Pages only if the repository is public.
"""


def pages_settings() -> dict[str, str]:
    """Empty if Pages is off. A workflow's token is not allowed to turn it on."""
    request = Request(
        f"{os.environ['GITHUB_API_URL']}/repos/{os.environ['GITHUB_REPOSITORY']}/pages",
        headers={"Authorization": f"Bearer {os.environ['GITHUB_TOKEN']}"},
    )
    try:
        with urlopen(request, timeout=30) as response:
            return dict(json.load(response))
    except HTTPError as error:
        with error:
            if error.code == HTTPStatus.NOT_FOUND:
                return {}
        raise


def find() -> None:
    """Gives the later steps the course's address, as the output `url`."""
    try:
        settings = pages_settings()
    except OSError as error:
        write_summary("## Not published: GitHub did not answer\n\nPress **Re-run jobs** later.")
        sys.exit(f"Could not ask GitHub about Pages: {error}")
    # With "Deploy from a branch", GitHub would publish the README over the course at each push.
    if not settings or settings.get("build_type") == "legacy":
        write_summary(TURN_ON.format(repository=repository_url()))
        print(annotation(Mistake("In Settings > Pages, set Source to GitHub Actions.")))
        sys.exit(1)
    append_to("GITHUB_OUTPUT", f"url={settings['html_url']}")


def announce() -> None:
    write_summary(f"## Published\n\nYour course is at <{os.environ['SITE_URL']}>")


if __name__ == "__main__":
    {"find": find, "announce": announce}[sys.argv[1]]()
