/** Hand-calculation problems. Python poses and marks them; this only moves text. */
import { address } from "../core/address";
import { find, onActions } from "../core/dom";
import { Freshness } from "../core/freshness";
import { labPython, type Refusal, writerOf } from "../core/python/python";
import { Requests } from "../core/python/requests";
import { recordAnswer } from "../core/store/answers";
import { entered, Kept, keepFields, restoreFields } from "../core/tab";
import type { Widget } from "../core/widget";
import { Controls } from "../lab/controls";
import { Help } from "./help";

type Posed = { kind: string; seed: number; problem: string; help: string } | { error: Refusal };
type Marked = {
  summary: string;
  correct: boolean | null;
  marks: Record<string, { verdict: string; comment: string }>;
};
type Answers = Record<string, string>;

const call = <Answer>(name: string, keywords: object) =>
  labPython.call<Answer>(`apps.practice.entry:${name}`, {
    ...keywords,
    writer: writerOf("practice"),
  });

class Practice {
  readonly controls: Controls;
  readonly freshness: Freshness;
  readonly requests: Requests;
  readonly help: Help;
  readonly problem: HTMLElement;
  readonly summary: HTMLElement;

  constructor(
    readonly element: HTMLElement,
    signal: AbortSignal,
  ) {
    this.controls = new Controls(find(element, ".practice-choice"), () => this.pose());
    this.freshness = new Freshness(element, () => this.controls.changes, "");
    this.requests = new Requests(element, labPython, signal);
    this.help = new Help(element);
    this.problem = find(element, "[data-problem]");
    this.summary = find(element, ".lab-summary");
  }

  get name(): string {
    return `${this.problem.dataset.kind}:${this.problem.dataset.seed}`;
  }

  /** The answers as they were at the last check of the problem on show. */
  get checked(): Kept<Answers> {
    return new Kept("practice-checked", this.name);
  }

  takeUpWork(): void {
    restoreFields(this.problem, "practice", this.name);
    this.help.takeUp(this.name);
  }

  pose(): Promise<void> {
    // Hidden while Python loads, so that nobody starts on the wrong problem.
    if (labPython.state === "ready") this.freshness.check();
    else this.freshness.hideIfOld();
    address.write("practice", this.controls.inputs);
    return this.requests.send(async () => {
      const asked = this.controls.changes;
      const posed = await call<Posed>("pose", { inputs: Object.fromEntries(this.controls.inputs) });
      if (this.requests.outdated) return;
      this.controls.showError("error" in posed ? posed.error : undefined);
      if ("error" in posed) {
        this.element.dataset.state = "error";
        return;
      }
      const chosen = { kind: posed.kind, seed: String(posed.seed) };
      if (this.controls.inputs.size) address.write("practice", new Map(Object.entries(chosen)));
      if (this.name !== `${posed.kind}:${posed.seed}`) {
        Object.assign(this.problem.dataset, chosen);
        this.problem.innerHTML = posed.problem;
        this.summary.textContent = "";
        this.help.replace(posed.help);
        this.takeUpWork();
      }
      this.freshness.shown(asked);
      await this.#showMarks();
    });
  }

  check(): void {
    if (this.freshness.isOld) return;
    const answers = Object.fromEntries(new URLSearchParams(entered(this.problem)));
    this.checked.set(answers);
    void this.requests.send(() => this.#showMarks(answers)).then(() => this.#pointAtFailure());
  }

  async #showMarks(answers = this.checked.get()): Promise<void> {
    const { kind, seed } = this.problem.dataset;
    const marked = answers && (await call<Marked>("check", { kind, seed: Number(seed), answers }));
    if (this.requests.outdated) return;
    this.element.dataset.state = "live";
    if (!marked) return;
    this.#record(marked.correct);
    let edited = false;
    for (const [key, { verdict, comment }] of Object.entries(marked.marks)) {
      const cell = find(this.problem, `[data-answer="${key}"]`);
      if (find<HTMLInputElement>(cell, "input").value !== answers[key]) edited = true;
      else showMark(cell, verdict, comment);
    }
    this.summary.innerHTML = edited ? "" : marked.summary;
    this.help.relabel();
  }

  /** Marks are also redrawn on a return, so only a new outcome counts. Copying the solution is none. */
  #record(correct: boolean | null): void {
    const recorded = new Kept<boolean>("practice-recorded", this.name);
    if (correct === null || correct === recorded.get()) return;
    if (correct && this.help.gaveSolution) return;
    recorded.set(correct);
    void recordAnswer(`problem.${this.problem.dataset.kind}`, correct);
  }

  /** The Retry button is a screen above Check. */
  #pointAtFailure(): void {
    if (labPython.state !== "failed") return;
    find(this.element, ".python-status").scrollIntoView({ block: "center" });
  }
}

function showMark(cell: HTMLElement, verdict: string, comment: string): void {
  const wrong = verdict === "wrong" || verdict === "unreadable";
  cell.dataset.verdict = verdict;
  find(cell, "input").setAttribute("aria-invalid", String(wrong));
  find(cell, ".practice-comment").innerHTML = comment;
  cell.classList.toggle("names-mistake", !!cell.querySelector(".practice-comment b"));
}

export function mount(mounted: Widget): void {
  const { element, signal } = mounted;
  const practice = new Practice(element, signal);
  const { controls, problem } = practice;
  const answers = find(element, ".practice-answers");
  onActions(element, {
    hint: () => practice.help.next(),
    new: () => {
      address.push(); // So that Back returns to this problem.
      controls.change("seed", String(Math.floor(Math.random() * 1e6)));
      problem.focus({ preventScroll: true });
      element.scrollIntoView();
    },
  });
  mounted.onBack(() => controls.replace(address.read("practice")));
  answers.addEventListener("submit", (event) => {
    event.preventDefault();
    practice.check();
  });
  // A mark belongs to the text that earned it. Its comment stays, faded, to guide the correction.
  answers.addEventListener("input", ({ target }) => {
    (target as HTMLElement).removeAttribute("aria-invalid");
    (target as HTMLElement).closest("[data-answer]")?.setAttribute("data-verdict", "edited");
    practice.summary.textContent = "";
    practice.help.relabel();
    keepFields(problem, "practice", practice.name);
  });
  mounted.warnOfStorage();
  practice.takeUpWork();
  controls.start(address.read("practice"));
  practice.freshness.hideIfOld();
  practice.requests.whenWanted(() => practice.pose());
}
