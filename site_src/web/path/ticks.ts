/** Ticks the finished lessons in the menu and the home page's routes, and points to the next. */

import { urlOf } from "../core/site";
import { finishedLessons, nextLesson } from "../core/store/lessons";
import { readProgress } from "../core/store/store";
import { say } from "../core/strings";
import type { Widget } from "../core/widget";

/** The menu's button carries the title of each lesson, by address, in reading order. */
export function mount(widget: Widget): void {
  const menuButton = widget.element;
  const titles = new Map<string, string>(JSON.parse(menuButton.dataset.lessons ?? ""));

  function tick(link: Element, ticked: boolean): void {
    link.querySelector(".tick")?.remove();
    if (!ticked) return;
    const mark = link.insertBefore(document.createElement("i"), link.querySelector(".md-icon"));
    mark.className = "tick";
    mark.setAttribute("role", "img");
    mark.setAttribute("aria-label", say("path.finished"));
  }

  async function update(): Promise<void> {
    const finished = finishedLessons(await readProgress()).filter((one) => titles.has(one));
    const urls = finished.map((address) => urlOf(address).href);
    for (const link of document.querySelectorAll<HTMLAnchorElement>(".md-nav a, .route a")) {
      tick(link, urls.includes(link.href));
      // In a phone's drawer, a label that opens the page's contents stands in for its link.
      const label = link.previousElementSibling;
      if (label?.matches("label.md-nav__link")) tick(label, urls.includes(link.href));
    }
    const next = nextLesson([...titles.keys()], finished);
    const words = next ? (finished.length ? "continue" : "start") : "revise";
    for (const link of document.querySelectorAll<HTMLAnchorElement>("a[data-continue]")) {
      link.href = urlOf(next ?? menuButton.dataset.afterwards ?? "").href;
      link.textContent = say(`path.${words}`);
      link.title = titles.get(next ?? "") ?? "";
      if (link === menuButton && next) link.append(`: ${link.title}`);
    }
  }

  widget.onProgress(update);
  void update();
}
