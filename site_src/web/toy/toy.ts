/** What the toy lab adds to an ordinary one: points to edit, Undo, and the pin. */

import type { Plot } from "@observablehq/plot";
import { find, until } from "../core/dom";
import type { Widget } from "../core/widget";
import { Board } from "./board";
import { Edits, enter, type Field, textOf } from "./edits";
import { followKeys } from "./keyboard";
import { followPointer } from "./pointer";

const EDITABLE = ':is([data-name="curve"], [data-name="surface"]) > [data-figure]';

function settingsOf(form: HTMLFormElement): Record<string, string> {
  const fields = [...form.querySelectorAll<Field>("[data-control] [name]")];
  return Object.fromEntries(fields.map((field) => [field.name, textOf(field)]));
}

/** Every other control as a query, which freezes the run at the round on show. */
function describeRun(form: HTMLFormElement): string {
  const set = Object.entries(settingsOf(form)).filter(([name, text]) => text && name !== "pinned");
  return String(new URLSearchParams(set));
}

function offerTools(tool: HTMLSelectElement, figure: "curve" | "surface"): void {
  for (const option of tool.options) {
    option.hidden = option.disabled = (option.dataset.for ?? figure) !== figure;
  }
  tool.selectedIndex = [...tool.options].findIndex((option) => !option.hidden);
}

export async function mount(widget: Widget): Promise<void> {
  const { element: tools, say } = widget;
  const form = tools.closest("form") as HTMLFormElement;
  await until(form.parentElement ?? form, ":not([data-waiting])"); // For the address's settings.
  const tool = widget.part<HTMLSelectElement>("tool");
  const pinned = find<HTMLInputElement>(form, '[name="pinned"]');
  const edits = new Edits(form);
  const data = find<HTMLSelectElement>(form, '[name="data"]');
  let dataBefore = data.value;
  let board: Board | undefined;

  const adopt = (element: HTMLElement) => {
    const adopted = new Board(element, edits, tool);
    offerTools(tool, adopted.hasClasses ? "surface" : "curve");
    Object.assign(element, { tabIndex: 0, role: "application" });
    element.setAttribute("aria-describedby", "toy.keys");
    element.classList.add("toy-board");
    for (const event of ["focus", "blur", "keydown"]) {
      element.addEventListener(event, () => {
        tools.classList.toggle("toy-typing", element.matches(":focus-visible"));
      });
    }
    followPointer(adopted);
    followKeys(adopted, (finding) => {
      const { x, y } = adopted.cursor;
      find(tools, ".toy-place").textContent = say(finding, { x: x.toFixed(2), y: y.toFixed(2) });
    });
    return adopted;
  };
  const showButtons = () => {
    dataBefore = data.value;
    widget.action("undo").disabled = !edits.canUndo;
    widget.action("pin").setAttribute("aria-pressed", String(pinned.value !== ""));
  };
  const startAfresh = () => {
    if (edits.field.value) edits.remember({ data: dataBefore, pinned: pinned.value });
    enter(edits.field, "");
    enter(pinned, "");
  };
  const takeFigure = () => {
    const element = find(form, EDITABLE);
    if (board?.element !== element) board = adopt(element);
    const plot = element.querySelector("svg");
    if (plot) board.update(plot as SVGSVGElement & Plot);
    showButtons();
  };

  form.addEventListener("figure-drawn", ({ target }) => {
    if ((target as Element).matches(EDITABLE)) takeFigure();
  });
  form.addEventListener("input", ({ target }) => {
    if (target === data) startAfresh();
    showButtons();
  });
  widget.onActions({
    undo: () => edits.undo(),
    pin: () => enter(pinned, pinned.value ? "" : describeRun(form)),
  });
  form.addEventListener("reset", () => {
    if (edits.field.value) edits.remember(settingsOf(form));
    // The lab empties its hidden fields just after this event.
    requestAnimationFrame(showButtons);
  });
  takeFigure();
}
