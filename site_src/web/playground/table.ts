/** Starts the table lab, and connects its buttons. */

import { Python } from "../core/python/python";
import type { Widget } from "../core/widget";
import { connect } from "../lab/lab";
import { onChoices } from "../tables/choices";
import { connectDownloads } from "./downloads";
import { onOwnTable } from "./sources";
import { TableLab } from "./table-lab";

export function mount(widget: Widget): void {
  const { element, signal } = widget;
  // A worker of its own, so that a long fit can be ended and blocks nothing.
  const lab = new TableLab(widget, new Python());
  signal.addEventListener("abort", () => lab.leave());
  const onInput = ({ target }: Event) => lab.forgetDependents((target as HTMLInputElement).name);
  element.addEventListener("input", onInput, { capture: true });
  onChoices(element, lab.controls.inputs, (control, text) => {
    lab.forgetDependents(control);
    lab.controls.change(control, text);
  });
  widget.onActions({
    cancel: () => lab.cancel(),
    "change-split": () => lab.view.reveal("split"),
  });
  connectDownloads(lab);
  connect(lab);
  lab.resume();
  onOwnTable(element, lab.say("pasted"), (file) => lab.take(file));
}
