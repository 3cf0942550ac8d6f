/** The form in which an instructor picks a paper's questions, and gets its link. */

import { find, onActions } from "../core/dom";
import { anySeed } from "../core/shuffle";
import { stringsOf } from "../core/strings";
import { keepFields, restoreFields } from "../core/tab";
import type { Widget } from "../core/widget";
import { PaperRequests } from "./requests";

const ticksIn = (holder: Element) => [
  ...holder.querySelectorAll<HTMLInputElement>('[name="items"]'),
];

export function mount(mounted: Widget): void {
  const { element: widget, signal } = mounted;
  const say = stringsOf(widget);
  const requests = new PaperRequests(widget, "setting", signal);
  const form = find<HTMLFormElement>(widget, "form");
  const made = find(widget, "[data-made]");
  const link = find<HTMLInputElement>(made, "input");

  function changed(): void {
    requests.drop();
    widget.dataset.state = "static";
    made.hidden = true;
    keepFields(form, "setting");
    for (const topic of form.querySelectorAll("[data-topic]")) {
      const n = ticksIn(topic).filter(({ checked }) => checked).length;
      find(topic, "[data-ticked]").textContent = n ? say("ticked", { n }) : "";
    }
  }

  async function make(): Promise<void> {
    const fields = new FormData(form);
    const chosen = { ...Object.fromEntries(fields), items: fields.getAll("items") };
    const reply = await requests.call<{ query: string; summary: string }>("make_link", chosen);
    if (!reply) return;
    for (const anchor of made.querySelectorAll("a")) anchor.search = reply.query;
    link.value = find<HTMLAnchorElement>(made, '[data-for="homework"]').href;
    find(made, "[data-summary]").textContent = reply.summary;
    made.hidden = false;
    made.scrollIntoView({ block: "nearest" });
    const toMark = document.querySelector<HTMLInputElement>('[data-marking] [name="link"]');
    if (toMark) toMark.value = link.value;
    toMark?.dispatchEvent(new Event("input", { bubbles: true }));
  }

  onActions(widget, {
    "tick-topic": (button) => {
      const ticks = ticksIn(button.closest("[data-topic]") ?? form);
      const all = ticks.every(({ checked }) => checked);
      for (const tick of ticks) tick.checked = !all;
      changed();
    },
    copy: async () => {
      link.select();
      const copied = await navigator.clipboard?.writeText(link.value).then(
        () => true,
        () => false,
      );
      find(made, "[data-summary]").textContent = say(copied ? "copied" : "copy_by_hand");
    },
  });
  form.addEventListener("input", changed);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    void requests.send(make);
  });
  restoreFields(form, "setting");
  find<HTMLInputElement>(form, '[name="seed"]').value ||= anySeed();
  changed();
}
