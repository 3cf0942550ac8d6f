/** A button that opens the browser's print dialog. */
import type { Widget } from "../core/widget";

export function mount({ element }: Widget): void {
  element.addEventListener("click", () => window.print());
}
