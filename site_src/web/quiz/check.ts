/** A few questions shown together, as at the end of a lesson. */
import type { Widget } from "../core/widget";
import { questionsIn } from "./question";

export function mount(mounted: Widget): void {
  const { element: widget } = mounted;
  mounted.warnOfStorage();
  questionsIn(widget, "check");
}
