import { find } from "../core/dom";

/** While a widget shows paper, that is all that the page prints. */
export function showPaper(widget: HTMLElement, html: string): void {
  find(widget, "[data-paper]").innerHTML = html;
  widget.closest(".course")?.classList.toggle("has-paper", Boolean(html));
}
