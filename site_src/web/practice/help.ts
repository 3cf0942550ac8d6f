/** Gives out a problem's hints one at a time, and then its worked solution. Needs no Python. */
import { find } from "../core/dom";
import { Kept } from "../core/tab";

export class Help {
  readonly #holder: HTMLElement;
  readonly #button: HTMLButtonElement;
  #given: Kept<boolean[]> | undefined;

  constructor(readonly practice: HTMLElement) {
    this.#holder = find(practice, "[data-help]");
    this.#button = find(practice, '[data-action="hint"]');
  }

  replace(html: string): void {
    this.#holder.innerHTML = html;
  }

  /** Shows again what the reader has already been given for this problem. */
  takeUp(problem: string): void {
    this.#given = new Kept("practice-help", problem);
    const given = this.#given.get() ?? [];
    this.#parts.forEach((part, index) => {
      part.hidden = !given[index];
    });
    this.relabel();
  }

  get #parts(): HTMLElement[] {
    return [...this.#holder.querySelectorAll<HTMLElement>("[data-hint], [data-solution]")];
  }

  get gaveSolution(): boolean {
    return !find(this.#holder, "[data-solution]").hidden;
  }

  next(): void {
    const shown = this.#nextHint() ?? find(this.#holder, "[data-solution]");
    shown.hidden = false;
    this.#given?.set(this.#parts.map(({ hidden }) => !hidden));
    shown.scrollIntoView({ block: "nearest" });
    this.relabel();
  }

  /** Passes over the steps that the reader already has right. */
  #nextHint(): HTMLElement | undefined {
    const unsolved = ({ dataset }: HTMLElement) =>
      this.practice.querySelector(
        `[data-step="${dataset.hint}"] [data-answer]:not([data-verdict="right"])`,
      );
    return [...this.#holder.querySelectorAll<HTMLElement>("[data-hint][hidden]")].find(unsolved);
  }

  relabel(): void {
    const { hintLabel = "", solutionLabel = "" } = this.#button.dataset;
    this.#button.textContent = this.#nextHint() ? hintLabel : solutionLabel;
  }
}
