/** One interactive part of a page. A widget's module exports `mount(widget)`, which main.ts calls. */

import { type Actions, find, onActions } from "./dom";
import { onProgress } from "./store/events";
import { type Say, stringsOf } from "./strings";

export class Widget {
  /** The strings in its `data-strings`. */
  readonly say: Say;

  /** `signal` aborts when the reader leaves the page, which ends all that is started here. */
  constructor(
    readonly element: HTMLElement,
    readonly signal: AbortSignal,
  ) {
    this.say = stringsOf(element);
  }

  part<Part extends HTMLElement = HTMLElement>(name: string): Part {
    return find(this.element, `[data-${name}]`);
  }

  field<Field extends HTMLElement = HTMLInputElement>(name: string): Field {
    return find(this.element, `[name="${name}"]`);
  }

  action(name: string): HTMLButtonElement {
    return find(this.element, `[data-action="${name}"]`);
  }

  onActions(actions: Actions): void {
    onActions(this.element, actions);
  }

  onSubmit(form: HTMLElement, listener?: (event: SubmitEvent) => unknown): void {
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      listener?.(event);
    });
  }

  /** Back or Forward has brought another address of this same page. */
  onBack(listener: () => unknown): void {
    const { pathname } = location;
    const within = () => location.pathname === pathname && listener();
    addEventListener("popstate", within, { signal: this.signal });
  }

  every(milliseconds: number, listener: () => unknown): void {
    if (this.signal.aborted) return;
    const timer = setInterval(listener, milliseconds);
    this.signal.addEventListener("abort", () => clearInterval(timer));
  }

  /** The store has changed, or the reader is back in this tab, which may have slept through a change. */
  onProgress(listener: () => unknown): void {
    onProgress(this.signal, listener);
    document.addEventListener("visibilitychange", () => listener(), { signal: this.signal });
  }

  /** The page has begun or ceased to be projected. */
  onPresenting(listener: () => unknown): void {
    document.addEventListener("presenting", () => listener(), { signal: this.signal });
  }

  /** Shows a message at the top whenever progress cannot be read or stored. */
  warnOfStorage(): void {
    // Every page loads this class, and most have nothing to warn of or to back up.
    void import("./store/warning").then((warning) => warning.showStorageWarning(this));
  }
}
