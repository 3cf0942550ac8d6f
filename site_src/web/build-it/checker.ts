/** What the coding steps and their finale share. */
import { type Outcome, Runner } from "../cell/runner";
import { writerOf } from "../core/python/python";

type Checked = Outcome & { passed: boolean; feedback: string; blocks?: string[] };

/** The code now in each step's editor, by the step's id. */
export const codes = new Map<string, string>();

/** Emits "edit" when any of them changes. */
export const edits = new EventTarget();

export class Checker extends Runner {
  protected override clear(): void {
    super.clear();
    const feedback = this.widget.part("feedback");
    feedback.dataset.feedback = "";
    feedback.replaceChildren();
    this.widget.element.querySelector("[data-result]")?.setAttribute("hidden", "");
  }

  /** Calls a function in apps/build_it/entry.py, and shows its feedback. */
  async check(name: string, keywords: object): Promise<Checked | undefined> {
    const checked = await this.run<Checked>(`apps.build_it.entry:${name}`, {
      ...keywords,
      writer: writerOf("build-it"),
    });
    if (!checked) return undefined;
    if (!checked.traceback) this.setState("live", "");
    const feedback = this.widget.part("feedback");
    feedback.dataset.feedback = checked.passed ? "passed" : "failed";
    feedback.innerHTML = checked.feedback;
    return checked;
  }
}
