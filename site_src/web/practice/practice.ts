/** Hand-calculation problems. Python poses and marks them; this only moves text. */
import { address } from "../core/address";
import { find } from "../core/dom";
import { Freshness } from "../core/freshness";
import { noteLeftOut } from "../core/left-out";
import { labPython, type Refusal, writerOf } from "../core/python/python";
import { Requests } from "../core/python/requests";
import { anySeed } from "../core/shuffle";
import { SavedAttempt } from "../core/store/attempts";
import type { Progress } from "../core/store/format";
import { readProgress } from "../core/store/store";
import type { Widget } from "../core/widget";
import { Controls } from "../lab/controls";
import {
  answerIn,
  boxesIn,
  fill,
  type Marked,
  showEdited,
  showMarks,
  Work,
} from "../questions/work";
import { Help, SOLUTION } from "./help";
import { problemInputs, problemToOpen } from "./resuming";

type Posed = { kind: string; seed: number; problem: string; help: string } | { error: Refusal };
type Outcome = Marked & { correct: boolean | null };

const call = <Answer>(name: string, keywords: object) =>
  labPython.call<Answer>(`apps.papers.pages.practice:${name}`, {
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
  work: Work;

  constructor(
    readonly widget: Widget,
    progress: Progress,
  ) {
    const { element, signal } = widget;
    this.controls = new Controls(find(element, ".practice-choice"), () => this.pose());
    this.freshness = new Freshness(element, () => this.controls.changes, "");
    this.requests = new Requests(element, labPython, signal);
    this.help = new Help(widget);
    this.problem = widget.part("problem");
    this.summary = find(element, ".lab-summary");
    this.work = this.#takeUp(progress);
  }

  get #onShow(): { kind: string; seed: string } {
    const { kind = "", seed = "" } = this.problem.dataset;
    return { kind, seed };
  }

  #takeUp(progress: Progress): Work {
    const { kind, seed } = this.#onShow;
    const work = new Work(new SavedAttempt(`problem.${kind}.${seed}`, progress));
    fill(this.problem, work.attempt.answers);
    work.note(this.problem); // Whatever was typed before this script arrived.
    this.help.show(work.attempt.help);
    return work;
  }

  /** Once there is work on a problem, a reload or Back must return to that very one. */
  #pin(): void {
    if (this.freshness.isOld) return;
    address.write("practice", problemInputs(this.#onShow.kind, this.#onShow.seed));
  }

  get kinds(): HTMLOptionElement[] {
    return [...this.widget.field<HTMLSelectElement>("kind").options];
  }

  /** Says so if the address names a kind that the course does not have. */
  refuses(): boolean {
    return noteLeftOut(this.widget, [this.controls.inputs.get("kind")], this.kinds);
  }

  async pose(): Promise<void> {
    if (this.refuses()) {
      this.requests.drop();
      this.freshness.hideIfOld();
      this.widget.element.dataset.state = "error";
      return;
    }
    // Hidden while Python loads, so that nobody starts on the wrong problem.
    if (labPython.state === "ready") this.freshness.check();
    else this.freshness.hideIfOld();
    if (this.controls.inputs.size) address.write("practice", this.controls.inputs);
    return this.requests.send(async () => {
      const asked = this.controls.changes;
      const inputs = {
        kind: this.controls.built.get("kind"),
        ...Object.fromEntries(this.controls.inputs),
      };
      const posed = await call<Posed>("pose", { inputs });
      const progress = await readProgress();
      if (this.requests.outdated) return;
      this.controls.showError("error" in posed ? posed.error : undefined);
      if ("error" in posed) {
        this.widget.element.dataset.state = "error";
        return;
      }
      const [kind, seed] = [posed.kind, String(posed.seed)];
      if (kind !== this.#onShow.kind || seed !== this.#onShow.seed) {
        Object.assign(this.problem.dataset, { kind, seed });
        this.problem.innerHTML = posed.problem;
        this.widget.part("help").innerHTML = posed.help;
        this.summary.textContent = "";
        this.work = this.#takeUp(progress);
      }
      this.freshness.shown(asked);
      if (this.controls.inputs.size) this.#pin();
      await this.#showMarks();
    });
  }

  edited(field: HTMLElement): void {
    showEdited(field);
    this.summary.textContent = "";
    this.work.note(this.problem);
    this.help.show(this.work.attempt.help);
    this.#pin();
  }

  giveHelp(): void {
    const { next } = this.help;
    this.work.keep({ help: [...new Set([...this.work.attempt.help, next])] });
    this.help.show(this.work.attempt.help);
    this.help.scrollTo(next);
    this.#pin();
  }

  async check(): Promise<void> {
    if (this.freshness.isOld) return;
    this.work.attempt.checks = []; // Only the latest is ever shown again.
    this.work.check();
    await this.requests.send(() => this.#showMarks());
    // The Retry button is a screen above Check.
    if (labPython.state !== "failed") return;
    find(this.widget.element, ".python-status").scrollIntoView({ block: "center" });
  }

  async #showMarks(): Promise<void> {
    const { kind, seed } = this.#onShow;
    const answers = this.work.attempt.checks.at(-1)?.answers;
    const marked = answers && (await call<Outcome>("check", { kind, seed: Number(seed), answers }));
    if (this.requests.outdated) return;
    this.widget.element.dataset.state = "live";
    if (!marked) return;
    const isCopied = marked.correct && this.work.attempt.help.includes(SOLUTION);
    if (marked.correct !== null && !isCopied)
      void this.work.count(`problem.${kind}`, marked.correct);
    this.summary.innerHTML = showMarks(this.problem, answers, marked);
    this.help.show(this.work.attempt.help);
  }
}

export async function mount(widget: Widget): Promise<void> {
  widget.warnOfStorage();
  const progress = await readProgress();
  const hasBegun = boxesIn(widget.element).some(answerIn);
  const practice = new Practice(widget, progress);
  const { controls, problem } = practice;
  const answers = find(widget.element, ".practice-answers");
  widget.onActions({
    hint: () => practice.giveHelp(),
    new: () => {
      address.push();
      controls.change("seed", anySeed());
      problem.focus({ preventScroll: true });
      widget.element.scrollIntoView();
    },
  });
  widget.onBack(() => controls.replace(address.read("practice")));
  widget.onSubmit(answers, () => practice.check());
  answers.addEventListener("input", ({ target }) => practice.edited(target as HTMLElement));
  const linked = address.read("practice");
  const isSettled = linked.has("seed") || (hasBegun && !linked.size);
  const kinds = practice.kinds.map(({ value }) => value);
  controls.start(isSettled ? linked : problemToOpen(progress, kinds, linked.get("kind")));
  if (controls.inputs.size) address.write("practice", controls.inputs);
  practice.freshness.hideIfOld();
  practice.refuses();
  practice.requests.whenWanted(() => practice.pose());
}
