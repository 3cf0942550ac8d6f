/** Runs the code of every step together, and plots the reader's model. */

import { onVisibility, until } from "../core/dom";
import type { Widget } from "../core/widget";
import type { ResultView } from "../lab/result";
import { Checker, codes, edits } from "./checker";

export async function mount(widget: Widget): Promise<void> {
  const { element, signal } = widget;
  const checker = new Checker(widget, () => JSON.stringify([...codes]));
  edits.addEventListener("edit", () => checker.codeChanged(), { signal });
  let result: ResultView | undefined;
  // The plotting library is heavy, and the steps above do not need it.
  const view = async () => {
    const { ResultView } = await import("../lab/result");
    result ??= new ResultView(widget.part("result"), signal);
    return result;
  };
  onVisibility(element, signal, (visible) => visible && void view());
  const data: object = JSON.parse(element.dataset.finale ?? "");
  const run = async () => {
    const checked = await checker.check("run_finale", {
      ...data,
      codes: Object.fromEntries(codes),
    });
    if (!checked?.blocks) return;
    (await view()).show(checked.blocks);
    widget.part("result").hidden = false;
  };
  widget.onActions({ run });
  // `codes` is whole only once every step has read its draft.
  const steps = [...document.querySelectorAll("[data-exercise]")];
  await Promise.all(steps.map((step) => until(step, ":not([data-waiting])")));
}
