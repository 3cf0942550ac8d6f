/** The page of guided derivations. It shows the one that the address names. */
import { address } from "../core/address";
import { find } from "../core/dom";
import { noteLeftOut } from "../core/left-out";
import { readProgress } from "../core/store/store";
import type { Widget } from "../core/widget";
import { type Quiz, quizzesIn } from "./quiz";

export async function mount(widget: Widget): Promise<void> {
  const menu = widget.field<HTMLSelectElement>("topic");
  const sections = [...widget.element.querySelectorAll<HTMLElement>("[data-derivation]")];

  function show(): void {
    for (const section of sections) {
      section.toggleAttribute("data-shown", section.dataset.derivation === menu.value);
    }
  }

  function choose(): void {
    show();
    address.write("derive", new Map([["topic", menu.value]]));
  }

  function summarise({ form, isFinished, tally: { wrong, all } }: Quiz): void {
    const summary = widget.say(wrong ? "slipped" : "flawless", { right: all - wrong, all });
    if (isFinished) find(form, "[data-follow-up]").textContent = summary;
  }

  async function tick(): Promise<void> {
    const { answers } = await readProgress();
    for (const option of menu.options) {
      const isRight = answers.get(`derivation.${option.value}`)?.at(-1)?.correct;
      option.textContent = `${isRight ? "✓ " : ""}${option.dataset.title}`;
    }
  }

  const linked = address.read("derive").get("topic");
  noteLeftOut(widget, [linked], menu.options);
  if (linked) menu.value = linked; // One that the menu lacks leaves it blank, with nothing shown.
  show();
  menu.addEventListener("input", choose);
  const derivations = await quizzesIn(widget, "", summarise);
  derivations.forEach(summarise);
  widget.onActions({
    next: () => {
      menu.selectedIndex += 1;
      choose();
      derivations[menu.selectedIndex]?.focus();
      widget.element.scrollIntoView();
    },
  });
  widget.onProgress(tick);
  void tick();
}
