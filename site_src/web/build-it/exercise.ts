/** One coding step: the reader's code, and its checks. */

import { openCode } from "../cell/code";
import { find } from "../core/dom";
import { completedSteps, completeStep } from "../core/store/steps";
import type { Widget } from "../core/widget";
import { Checker, codes, edits } from "./checker";

export async function mount(widget: Widget): Promise<void> {
  const { element, signal } = widget;
  const step = element.dataset.exercise ?? "";
  const id = `build-it.${step}`;
  const badge = find(element, ".exercise-done");
  let completed = (await completedSteps()).has(id);
  let passing: string | undefined;

  // The tick is for the code in the editor. A step that other code passed only says so.
  const showBadge = () => {
    const state = code.text === passing ? "now" : "earlier";
    badge.hidden = !completed;
    badge.dataset.done = state;
    badge.textContent = badge.dataset[state] ?? "";
  };
  const onRun = async () => {
    const sent = code.text;
    const checked = await checker.check("check_step", {
      step,
      code: sent,
      codes: Object.fromEntries(codes),
    });
    passing = checked?.passed ? sent : undefined;
    if (checked?.passed) await completeStep(id);
    completed ||= Boolean(passing);
    showBadge();
  };
  const onChange = () => {
    codes.set(step, code.text);
    checker.codeChanged();
    showBadge();
    edits.dispatchEvent(new Event("edit"));
  };
  const code = await openCode(widget, id, { onRun, onChange });
  if (signal.aborted) return;
  const checker: Checker = new Checker(widget, () => code.text);
  codes.set(step, code.text);
  if (element === document.querySelector("[data-exercise]")) widget.warnOfStorage();
  showBadge();
}
