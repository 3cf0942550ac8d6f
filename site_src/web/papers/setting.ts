/** The form in which an instructor picks a paper's questions, and gets its link. */

import { copy } from "../core/copy";
import { find } from "../core/dom";
import { anySeed } from "../core/shuffle";
import { keepFields, restoreFields } from "../core/tab";
import type { Widget } from "../core/widget";
import { PaperRequests } from "./requests";

const ticksIn = (holder: Element) => [
  ...holder.querySelectorAll<HTMLInputElement>('[name="items"]'),
];

export function mount(widget: Widget): void {
  const { element, say } = widget;
  const requests = new PaperRequests(widget, "setting");
  const form = find<HTMLFormElement>(element, "form");
  const made = widget.part("made");
  const link = find<HTMLInputElement>(made, "input");

  function changed(): void {
    requests.drop();
    element.dataset.state = "static";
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

  widget.onActions({
    "tick-topic": (button) => {
      const ticks = ticksIn(button.closest("[data-topic]") ?? form);
      const all = ticks.every(({ checked }) => checked);
      for (const tick of ticks) tick.checked = !all;
      changed();
    },
    copy: () => {
      const words = { copied: say("copied"), byHand: say("copy_by_hand") };
      return copy(link.value, words, (note) => find(made, "[data-summary]").replaceChildren(note));
    },
  });
  form.addEventListener("input", changed);
  widget.onSubmit(form, () => requests.send(make));
  restoreFields(form, "setting");
  find<HTMLInputElement>(form, '[name="seed"]').value ||= anySeed();
  changed();
}
