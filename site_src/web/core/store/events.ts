/** The store's news, apart from the store so that listening loads no database code. */

export const events = new EventTarget();

/** Calls `listener` after each change, made in this tab or another. */
export function onProgress(signal: AbortSignal, listener: () => unknown): void {
  events.addEventListener("change", () => listener(), { signal });
}
