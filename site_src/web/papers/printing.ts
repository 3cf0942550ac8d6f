import type { Widget } from "../core/widget";

/** While a widget shows paper, that is all that the page prints. */
export function showPaper(widget: Widget, html: string): void {
  widget.part("paper").innerHTML = html;
  widget.element.closest(".course")?.classList.toggle("has-paper", Boolean(html));
}
