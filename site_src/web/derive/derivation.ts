/** One derivation from build/templates/study/derive.html. In each step, line "0" is the right one. */
import { find, onActions } from "../core/dom";
import { shuffled } from "../core/shuffle";
import { recordAnswer } from "../core/store/answers";
import type { Say } from "../core/strings";
import { entered, Kept, reenter } from "../core/tab";

/** For each step, the order of its lines and those that were checked. */
type Attempt = { steps: { order: string[]; tried: string[] }[]; entered: string };

const RIGHT = "0";

const linesOf = (step: HTMLElement) => [...step.querySelectorAll<HTMLElement>("[data-line]")];

export class Derivation {
  readonly id: string;
  readonly #steps: HTMLElement[];
  readonly #kept: Kept<Attempt>;
  #attempt: Attempt;

  constructor(
    readonly section: HTMLElement,
    readonly say: Say,
  ) {
    this.id = section.dataset.derivation ?? "";
    this.#steps = [...section.querySelectorAll<HTMLElement>("[data-stage]")];
    // An update may change a derivation's length, and then an old attempt no longer fits it.
    const shape = this.#steps.map((step) => linesOf(step).length);
    this.#kept = new Kept("derivation", `${this.id}:${shape}`);
    this.#attempt = this.#kept.get() ?? this.#newAttempt((lines) => lines);
    if (this.#attempt.entered) reenter(section, this.#attempt.entered);
    section.addEventListener("input", () => this.#keep());
    section.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#check();
    });
    onActions(section, { again: () => this.#restart() });
    this.#draw();
  }

  focus(): void {
    find(this.section, ".derive-given").focus();
  }

  /** The index of the step that waits for its line, or -1 at the end. */
  get #open(): number {
    return this.#attempt.steps.findIndex(({ tried }) => !tried.includes(RIGHT));
  }

  /** How many steps had a wrong line. */
  get #slips(): number {
    return this.#attempt.steps.filter(({ tried }) => tried.some((line) => line !== RIGHT)).length;
  }

  #newAttempt(arrange: (lines: string[]) => string[]): Attempt {
    const order = (step: HTMLElement) =>
      arrange(linesOf(step).map((one) => one.dataset.line ?? ""));
    return { steps: this.#steps.map((step) => ({ order: order(step), tried: [] })), entered: "" };
  }

  #keep(): void {
    this.#attempt.entered = entered(this.section);
    this.#kept.set(this.#attempt);
  }

  #restart(): void {
    for (const form of this.section.querySelectorAll("form")) form.reset();
    this.#attempt = this.#newAttempt(shuffled);
    this.#keep();
    this.#draw();
    this.focus();
  }

  #check(): void {
    const [step, state] = [this.#steps[this.#open], this.#attempt.steps[this.#open]];
    if (!step || !state) return;
    const chosen = step.querySelector<HTMLInputElement>(":checked:enabled");
    find(step, ".control-error").textContent = chosen ? "" : this.say("unchosen");
    if (!chosen) return;
    const [isRight, wasFlawless] = [chosen.value === RIGHT, !this.#slips];
    state.tried.push(chosen.value);
    chosen.checked = false;
    this.#keep();
    this.#draw();
    find(step, isRight ? ".derive-done" : `[data-line="${chosen.value}"] .derive-slip`).focus();
    // An attempt has one outcome: its first wrong line, or its last line with none wrong.
    if (wasFlawless && (!isRight || this.#open < 0))
      void recordAnswer(`derivation.${this.id}`, isRight);
  }

  #draw(): void {
    const open = this.#open;
    for (const [index, step] of this.#steps.entries()) {
      const { order = [], tried = [] } = this.#attempt.steps[index] ?? {};
      step.dataset.stage = index === open ? "open" : tried.includes(RIGHT) ? "done" : "ahead";
      for (const value of order) {
        const line = find(step, `[data-line="${value}"]`);
        line.parentElement?.append(line);
        find<HTMLInputElement>(line, "input").disabled = tried.includes(value);
        line.querySelector(".derive-slip")?.toggleAttribute("hidden", !tried.includes(value));
      }
    }
    const all = this.#steps.length;
    const verdict = this.#slips ? "slipped" : "flawless";
    find(this.section, "[data-end]").hidden = open >= 0;
    find(this.section, ".lab-summary").textContent = this.say(verdict, {
      right: all - this.#slips,
      all,
    });
  }
}
