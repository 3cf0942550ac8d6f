/** Starts the solver, and connects the buttons in its answer sheet. */
import { copy } from "../core/copy";
import { find, unfold } from "../core/dom";
import type { Widget } from "../core/widget";
import { connect } from "../lab/lab";
import { SolverLab } from "./solver-lab";
import { connectTables } from "./tables";

/** A longer list of candidates would fill pages, so it prints only if the reader has opened it. */
const MOST_PRINTED = 30;

/** With a subject, it sets that one line of the control, and empty text removes the line. */
function enter(lab: SolverLab, control = "", subject = "", text = ""): void {
  const others = lab.text(control).split("\n");
  const kept = others.filter((line) => line && !line.startsWith(`${subject}: `));
  const lines = text ? [...kept, `${subject}: ${text}`] : kept;
  lab.controls.change(control, subject ? lines.join("\n") : text);
}

function impose(lab: SolverLab, inside: Element): void {
  const holder = inside.closest<HTMLElement>(".imposing");
  const text = holder && find<HTMLInputElement>(holder, "input").value.trim();
  if (text) enter(lab, "splits", holder.dataset.subject, text);
}

function unfoldForPrint({ element, signal }: Widget): void {
  let opened: HTMLDetailsElement[] = [];
  const unfold = () => {
    const folds = [...element.querySelectorAll<HTMLDetailsElement>(".others:not([open])")];
    opened = folds.filter((fold) => fold.childElementCount <= MOST_PRINTED);
    for (const fold of opened) fold.open = true;
  };
  const fold = () => {
    for (const each of opened) each.open = false;
  };
  addEventListener("beforeprint", unfold, { signal });
  addEventListener("afterprint", fold, { signal });
}

export async function mount(widget: Widget): Promise<void> {
  const lab = new SolverLab(widget);
  const { element, say } = widget;
  widget.onActions({
    enter: ({ dataset }) => enter(lab, dataset.sets, dataset.subject, dataset.text),
    impose: (button) => impose(lab, button),
    print: () => print(),
    "copy-code": (button) => {
      const words = { copied: say("copied"), byHand: say("copy_yourself") };
      const tell = (message: string | Node) => button.nextElementSibling?.replaceChildren(message);
      return copy(widget.part("code").textContent ?? "", words, tell);
    },
  });
  widget.part("menus").addEventListener("input", ({ target }) => {
    const { dataset, value } = target as HTMLSelectElement;
    enter(lab, dataset.sets, dataset.subject, value);
  });
  element.addEventListener("keydown", ({ key, target }) => {
    if (key === "Enter" && target instanceof HTMLInputElement) impose(lab, target);
  });
  unfoldForPrint(widget);
  connect(lab);
  lab.showInputs();
  if (lab.text("claim")) unfold(widget.field("claim"));
  await connectTables(lab);
}
