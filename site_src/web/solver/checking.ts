/** "Check my working": keeps what is typed in the sheet's boxes, and shows Python's marks. */
import { find, unfold } from "../core/dom";
import { openAttempt } from "../core/store/attempts";
import type { Widget } from "../core/widget";
import {
  type Answers,
  boxesIn,
  type Marked,
  showEdited,
  showMark,
  showMarks,
  Work,
} from "../questions/work";

export class Checking {
  readonly #sheet: HTMLElement;
  readonly #summary: HTMLElement;
  #work: Work | undefined;
  /** Counts the sheets, so that a late answer is not put on a newer one. */
  #turn = 0;

  constructor(
    readonly widget: Widget,
    readonly mark: (answers: Answers) => Promise<Marked | undefined>,
  ) {
    this.#sheet = widget.part("result");
    this.#summary = widget.part("checked");
    this.#sheet.addEventListener("input", ({ target }) => {
      const box = (target as Element).closest("[data-answer]");
      if (!box) return;
      showEdited(target as Element);
      this.#summary.textContent = "";
      this.#work?.note(box.parentElement as Element);
    });
    this.#sheet.addEventListener("keydown", ({ key, target }) => {
      if (key === "Enter" && (target as Element).closest("[data-answer]")) void this.#check(false);
    });
    widget.onActions({ check: () => this.#check(true) });
  }

  /** Call for each new sheet, with the id of its problem. */
  async openSheet(id: string): Promise<void> {
    const [turn, boxes] = [++this.#turn, boxesIn(this.#sheet)];
    this.widget.part("check-bar").hidden = !boxes.length;
    this.#summary.textContent = "";
    if (!boxes.length) return;
    if (this.#work?.saved.id !== id) {
      this.#work = undefined;
      // What was typed meanwhile would give way to the saved work.
      for (const box of boxes) find<HTMLInputElement>(box, "input").readOnly = true;
      const saved = await openAttempt(id);
      if (turn !== this.#turn) return;
      this.#work = new Work(saved);
    }
    for (const box of boxes) {
      const field = find<HTMLInputElement>(box, "input");
      field.readOnly = false;
      // Belonging to no form, it is left alone by Reset.
      field.setAttribute("form", "");
      field.value = this.#work.attempt.answers[field.name] ?? "";
      showMark(box);
    }
    await this.#showMarks();
  }

  async #check(goToSlip: boolean): Promise<void> {
    if (!this.#work) return;
    this.#work.attempt.checks = []; // Only the latest is ever shown again.
    this.#work.check();
    await this.#showMarks();
    const slip = goToSlip ? this.#sheet.querySelector(".box.explained") : null;
    unfold(slip);
    slip?.scrollIntoView({ block: "center" });
  }

  async #showMarks(): Promise<void> {
    const [turn, answers] = [this.#turn, this.#work?.attempt.checks.at(-1)?.answers];
    const marked = answers && (await this.mark(answers));
    if (!marked || turn !== this.#turn) return;
    this.#summary.innerHTML = showMarks(this.#sheet, answers, marked);
  }
}
