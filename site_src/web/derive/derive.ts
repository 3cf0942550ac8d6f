/** The page of guided derivations. It shows the one that the address names. */
import { address } from "../core/address";
import { find, onActions } from "../core/dom";
import { readProgress } from "../core/store/store";
import { stringsOf } from "../core/strings";
import type { Widget } from "../core/widget";
import { Derivation } from "./derivation";

export function mount(mounted: Widget): void {
  const { element: widget } = mounted;
  const say = stringsOf(widget);
  const menu = find<HTMLSelectElement>(widget, "select");
  const sections = [...widget.querySelectorAll<HTMLElement>("[data-derivation]")];
  const derivations = sections.map((section) => new Derivation(section, say));

  function show(): void {
    for (const { section, id } of derivations)
      section.toggleAttribute("data-shown", id === menu.value);
  }

  function choose(): void {
    show();
    address.write("derive", new Map([["topic", menu.value]]));
  }

  async function tick(): Promise<void> {
    const { answers } = await readProgress();
    for (const option of menu.options) {
      const isRight = answers.get(`derivation.${option.value}`)?.at(-1)?.correct;
      option.textContent = `${isRight ? "✓ " : ""}${option.dataset.title}`;
    }
  }

  menu.addEventListener("input", choose);
  onActions(widget, {
    next: () => {
      menu.selectedIndex += 1;
      choose();
      derivations[menu.selectedIndex]?.focus();
      widget.scrollIntoView();
    },
  });
  menu.value =
    derivations.find(({ id }) => id === address.read("derive").get("topic"))?.id ?? menu.value;
  show();
  mounted.warnOfStorage();
  mounted.onProgress(tick);
  void tick();
}
