/**
 * A result belongs to the inputs beside it. While they differ, the widget has `data-old`, its parts
 * with the class "result" are labelled or hidden, and its `[data-needs-result]` buttons are off.
 */
import { say } from "./strings";

/** A result that is replaced sooner than this, as under a moving slider, gets no label. */
const UNNOTICED_MS = 300;

export class Freshness {
  readonly #label = document.createElement("p");
  #shownFor: string | undefined;
  #timer = 0;

  /** `inputs` gives the inputs as they are now. `builtFor` are those of the page's own result. */
  constructor(
    readonly widget: HTMLElement,
    readonly inputs: () => string,
    builtFor?: string,
  ) {
    this.#shownFor = builtFor;
    this.#label.className = "old-label";
    this.#label.append(document.createElement("span"));
    widget.querySelector(".result")?.before(this.#label);
  }

  get isOld(): boolean {
    return this.#shownFor !== this.inputs();
  }

  /** Call when an input changes. An old result stays in view, faded and labelled. */
  check(): void {
    if (!this.isOld) this.#mark(undefined);
    else if (!this.widget.dataset.old) this.#mark("awaited");
  }

  /** As `check`, for an old result that would mislead even with a label. */
  hideIfOld(): void {
    this.#mark(this.isOld ? "hidden" : undefined);
  }

  /** Call on showing a result, with what `inputs` gave when it was asked for. */
  shown(inputs: string): void {
    this.#shownFor = inputs;
    this.#mark(this.isOld ? "awaited" : undefined);
  }

  #mark(old: "awaited" | "labelled" | "hidden" | undefined): void {
    clearTimeout(this.#timer);
    if (old === "awaited")
      this.#timer = window.setTimeout(() => this.#mark("labelled"), UNNOTICED_MS);
    if (old) this.widget.dataset.old = old;
    else delete this.widget.dataset.old;
    const words = old && old !== "awaited" ? say(`result.${old}`) : "";
    this.#label.firstElementChild?.replaceChildren(words);
    for (const button of this.widget.querySelectorAll("[data-needs-result]")) {
      button.toggleAttribute("disabled", Boolean(old));
    }
  }
}
