/** Gives out a problem's hints one at a time, and then its worked solution. Needs no Python. */
import { find } from "../core/dom";
import type { Widget } from "../core/widget";

export const SOLUTION = "solution";

export class Help {
  constructor(readonly widget: Widget) {}

  get #hints(): HTMLElement[] {
    return [...this.widget.element.querySelectorAll<HTMLElement>("[data-hint]")];
  }

  /** The name of what comes next. It passes over the steps that the reader already has right. */
  get next(): string {
    const steps = this.widget.part("problem").querySelectorAll("fieldset");
    const isWanted = (hint: HTMLElement, step: number) =>
      hint.hidden && steps[step]?.querySelector('[data-answer]:not([data-verdict="right"])');
    return this.#hints.find(isWanted)?.dataset.hint ?? SOLUTION;
  }

  show(given: string[]): void {
    for (const hint of this.#hints) hint.hidden = !given.includes(hint.dataset.hint ?? "");
    this.widget.part(SOLUTION).hidden = !given.includes(SOLUTION);
    const button = this.widget.action("hint");
    const { hintLabel = "", solutionLabel = "" } = button.dataset;
    button.textContent = this.next === SOLUTION ? solutionLabel : hintLabel;
  }

  scrollTo(name: string): void {
    const selector = name === SOLUTION ? "[data-solution]" : `[data-hint="${name}"]`;
    find(this.widget.element, selector).scrollIntoView({ block: "nearest" });
  }
}
