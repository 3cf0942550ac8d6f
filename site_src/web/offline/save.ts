/** The button that saves the whole course. */

import { find } from "../core/dom";
import type { Widget } from "../core/widget";
import { wholeCourse } from "./saving";

export function mount(widget: Widget): void {
  const { element, signal, say } = widget;
  const button = widget.action("save-offline");
  const bar = find<HTMLProgressElement>(element, "progress");
  const show = () => {
    const { state, fraction } = wholeCourse;
    bar.value = fraction;
    if (element.dataset.offline === state) return;
    element.dataset.offline = state;
    find(element, '[role="status"]').textContent = say(state);
    button.disabled = state === "saving" || state === "unavailable";
    bar.hidden = state !== "saving";
  };

  wholeCourse.addEventListener("change", show, { signal });
  show();
  widget.onActions({
    "save-offline": () => {
      void navigator.storage?.persist?.();
      void wholeCourse.save();
    },
  });
}
