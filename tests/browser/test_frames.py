"""Stepping at the default settings, or through a short lab's options, does not wait for Python."""

import json
import re

import pytest
import zstandard
from playwright.sync_api import expect

from site_src.labs.core.function_space import TARGETS
from tests.browser.labs import SAVE_DATA, live_lab, numbers_in
from tests.browser.study import action
from tests.built_pages import parsed
from tests.harness import HOMES, START_PYTHON, addresses, wait_for_widgets
from tests.labs.running import numbers

BY_HAND = "examples/by-hand/"
NUMBER = re.compile(r"([-−]?\d+(?:\.\d+)?(?:e[-+]?\d+)?)")

ASK_A_WORKER = """async ([script, questions]) => {
  let answered;
  const python = startPython(script, ({ cause, json = cause }) => json && answered(json));
  const answers = [];
  for (const question of questions) {
    const argumentsJson = JSON.stringify(question);
    python.ask({ id: 0, target: "labs.kit.entry:answer", argumentsJson });
    answers.push(await new Promise(resolve => { answered = resolve; }));
  }
  return answers;
}"""

# Notes each summary that the lab shows from now on.
WATCH_SUMMARY = """summary => {
  window.summaries = new Set([summary.textContent]);
  new MutationObserver(() => summaries.add(summary.textContent))
    .observe(summary, { childList: true });
}"""


def labs_of(site_dir, address):
    return parsed(site_dir / address / "index.html").css("[data-lab]")


def words_and_numbers(reply):
    parts = NUMBER.split(json.dumps(json.loads(reply), ensure_ascii=False))
    return parts[::2], [float(number.replace("−", "-")) for number in parts[1::2]]


def test_the_first_pages_have_frames_and_they_are_the_workers_answers(page, site_dir):
    first_pages = [a for a in addresses() if a in ("", "derivation/") or a.startswith("examples/")]
    questions, frames = [], []
    for language, home in HOMES.items():
        labs = [lab for address in first_pages for lab in labs_of(site_dir, home + address)]
        for lab in (lab for lab in labs if lab.css(".control-stepper")):
            recording = json.loads(lab.attrs["data-frames"])
            positions = range(recording["first"], recording["last"] + 1)
            writer = {"language": language, "namespace": lab.attrs["data-lab"]}
            files = {
                each["path"]: {each["choice"]: each["option"]} for each in recording["options"]
            }
            for path, settings in {recording["path"]: {}, **files}.items():
                lines = zstandard.decompress((site_dir / path).read_bytes()).splitlines()
                assert len(lines) == len(positions)
                for index in (0, len(lines) // 2, -1):
                    inputs = {**settings, recording["control"]: str(positions[index])}
                    questions.append(
                        {"lab_id": lab.attrs["data-lab"], "inputs": inputs, "writer": writer}
                    )
                    frames.append(lines[index])
    assert frames

    page.goto("manifest.webmanifest")
    script = next(site_dir.glob("assets/web-*/worker.js")).relative_to(site_dir).as_posix()
    page.evaluate(START_PYTHON)
    answers = page.evaluate(ASK_A_WORKER, [script, questions])
    for question, frame, answer in zip(questions, frames, answers, strict=True):
        (words, values), (its_words, its_numbers) = map(words_and_numbers, (frame, answer))
        assert words == its_words, question
        # A figure's points are rounded, and the two may round a tie differently.
        assert values == pytest.approx(its_numbers, rel=1e-3, abs=1e-9), question


@pytest.mark.sweep
@pytest.mark.starts_python
@pytest.mark.provokes("ERR_FAILED")
def test_steps_need_no_python_and_python_takes_over_where_they_stand(page, host):
    def fetched(part):
        return [path for path, _, _ in host.requests if part in path]

    page.add_init_script(SAVE_DATA)
    page.goto(BY_HAND)
    wait_for_widgets(page)
    lab = page.locator('[data-lab="by-hand"]')
    summary, shown = lab.locator(".lab-summary"), lab.locator('[name="round"]')
    assert not fetched("/frames_")
    assert not fetched("search_index")

    at_one = summary.text_content()
    action(lab, "next").click()
    expect(summary).not_to_have_text(at_one)
    at_two = summary.text_content()
    page.reload()
    expect(summary).to_have_text(at_two)
    action(lab, "reset").click()
    expect(summary).to_have_text(at_one)
    expect(lab).to_have_attribute("data-state", "static")
    expect(lab).not_to_have_attribute("data-old", re.compile("."))
    assert not fetched("worker.js")

    # Python sets out to compute round 0, and the reader plays on to round 2.
    held = []
    page.context.route("**/*.wasm*", lambda route: held.append(route))
    action(lab, "previous").click()
    with page.context.expect_event("request", lambda request: ".wasm" in request.url):
        action(lab, "start").click()
    action(lab, "play").click()
    expect(shown).to_have_value("2")
    expect(summary).to_have_text(at_two)
    expect(lab).to_have_attribute("data-state", "static")
    from_frame = numbers_in(lab)
    summary.evaluate(WATCH_SUMMARY)
    held[0].continue_()
    assert numbers_in(live_lab(page, "by-hand")) == pytest.approx(from_frame)
    assert page.evaluate("[...summaries]") == [at_two]

    # Without its frames, a step starts Python, as any other change does.
    page.route("**/frames_*/*", lambda route: route.abort())
    page.goto(BY_HAND)
    action(lab, "next").click()
    expect(lab).to_have_attribute("data-state", "busy")


@pytest.mark.starts_python
def test_every_loss_of_the_derivation_steps_without_python(page, host):
    def fetched(part):
        return {path for path, _, _ in host.requests if part in path}

    page.add_init_script(SAVE_DATA)
    page.goto("derivation/?only=function-space")
    wait_for_widgets(page)
    lab = page.locator('[data-lab="function-space"]')
    for count, loss in enumerate(TARGETS, 1):
        lab.locator('[name="loss"]').select_option(loss)
        for move in (2 * count, 2 * count + 1):
            lab.locator('[name="move"]').fill(str(move))
            expect(lab).not_to_have_attribute("data-old", re.compile("."))
            wanted = numbers("function-space", loss=loss, move=move)
            assert numbers_in(lab).items() <= wanted.items()
        assert len(fetched("/frames_")) == count
    expect(lab).to_have_attribute("data-state", "static")
    assert not fetched("worker.js")

    lab.locator('[name="learning_rate"]').fill("0.3")
    expect(lab).not_to_have_attribute("data-state", "static")
