/** One widget's requests to Python. One is in flight at a time, and only the newest waits. */
import { onActions, onVisibility } from "../dom";
import { type Python, Unavailable } from "./python";
import { savesData, showStatus } from "./status";

/** Asks Python and shows its answer. */
type Task = () => Promise<void>;

/** Sets the widget's `data-state` to "busy", or to "error" on a failure. A task sets the rest. */
export class Requests {
  /** The request in flight has been overtaken or dropped, so its answer is not the last word. */
  outdated = false;
  inFlight = false;
  #waiting: Task | undefined;
  /** The request that failed for want of Python. */
  #stranded: Task | undefined;

  constructor(
    readonly widget: HTMLElement,
    readonly python: Python,
    readonly signal: AbortSignal,
  ) {
    showStatus(widget, python, signal);
    // A retry in one widget serves every widget on the page.
    const retry = () => this.#stranded && this.send(this.#stranded);
    python.addEventListener("change", () => python.state === "ready" && retry(), { signal });
    onActions(widget, { retry });
    signal.addEventListener("abort", () => this.drop());
  }

  async send(task: Task): Promise<void> {
    this.drop();
    this.#waiting = task;
    this.widget.dataset.state = "busy";
    if (this.inFlight) return;
    this.inFlight = true;
    let current = task;
    try {
      while (this.#waiting && !this.signal.aborted) {
        [current, this.#waiting, this.outdated] = [this.#waiting, undefined, false];
        await current();
      }
    } catch (error) {
      const wanted = this.#waiting ?? (this.outdated ? undefined : current);
      if (wanted || !(error instanceof Unavailable)) this.widget.dataset.state = "error";
      if (!(error instanceof Unavailable)) throw error;
      this.#stranded = wanted;
    } finally {
      this.inFlight = false;
    }
  }

  drop(): void {
    this.outdated = true;
    this.#waiting = this.#stranded = undefined;
  }

  /** Calls `first` once the widget is on screen and Python may start, or on a press of Start. */
  whenWanted(first: () => unknown): void {
    const { widget, python, signal } = this;
    let visible = false;
    const wake = () => {
      const mayStart = python.state === "idle" ? !savesData : python.state !== "failed";
      if (visible && mayStart && widget.dataset.state === "static") first();
    };
    onVisibility(widget, signal, (isVisible) => {
      visible = isVisible;
      wake();
    });
    python.addEventListener("change", () => python.state === "ready" && wake(), { signal });
    onActions(widget, { start: first, retry: () => widget.dataset.state === "busy" || first() });
  }
}
