/** Runs a reader's code for one widget, and keeps its status, Stop button and output in step. */

import { find } from "../core/dom";
import { Freshness } from "../core/freshness";
import { readerPython, Stopped, Unavailable } from "../core/python/python";
import { say } from "../core/strings";
import type { Widget } from "../core/widget";

export type Outcome = { output: string; cut: boolean; traceback?: string; line?: number | null };

export class Runner {
  readonly output: HTMLElement;
  readonly freshness: Freshness;
  readonly #status: HTMLElement;

  /** `code` gives the code as it is now. `builtFor` is that of the output in the page. */
  constructor(
    readonly widget: Widget,
    readonly code: () => string,
    builtFor?: string,
  ) {
    const { element, signal } = widget;
    this.freshness = new Freshness(element, code, builtFor);
    this.output = widget.part("output");
    this.#status = find(element, '[role="status"]');
    const stop = () => this.isBusy && readerPython.stop();
    signal.addEventListener("abort", stop);
    widget.onActions({ stop });
    readerPython.addEventListener("change", () => this.#showProgress(), { signal });
  }

  get isBusy(): boolean {
    return this.widget.element.dataset.state === "busy";
  }

  codeChanged(): void {
    if (this.output.textContent || this.widget.element.dataset.state !== "static")
      this.freshness.check();
  }

  showBuilt(output: string, code: string): void {
    this.output.textContent = output;
    this.freshness.shown(code);
    this.setState("static", "");
  }

  /** Takes away all that the last run showed. */
  protected clear(): void {
    this.output.textContent = "";
  }

  setState(state: string, message: string): void {
    this.widget.element.dataset.state = state;
    this.#status.textContent = message;
    this.widget.action("stop").disabled = state !== "busy";
  }

  /** Resolves to nothing if the code was already running, was stopped, or could not start. */
  async run<Result extends Outcome>(target: string, keywords: object): Promise<Result | undefined> {
    if (this.isBusy) return undefined;
    this.setState("busy", say("cell.running"));
    this.clear();
    this.freshness.shown(this.code());
    const onReport = ({ output, cut, traceback = "" }: Outcome) => {
      this.output.textContent = output + (cut ? `\n${say("cell.cut")}\n` : "") + traceback;
    };
    try {
      const outcome = await readerPython.call<Result, Outcome>(target, keywords, { onReport });
      onReport(outcome);
      if (!outcome.traceback) this.setState("live", say("cell.done"));
      else this.setState("error", say("cell.failed", { line: outcome.line ?? "?" }));
      return outcome;
    } catch (error) {
      if (!(error instanceof Stopped || error instanceof Unavailable)) throw error;
      this.setState("error", say(error instanceof Stopped ? "cell.stopped" : "cell.unavailable"));
      return undefined;
    }
  }

  #showProgress(): void {
    const percent = Math.round(readerPython.progress * 10) * 10;
    const doing = readerPython.state === "loading" ? "cell.loading" : "cell.running";
    if (this.isBusy) this.#status.textContent = say(doing, { percent });
  }
}
