/** A few questions shown together, as at the end of a lesson. */
import type { Widget } from "../core/widget";
import { quizzesIn } from "./quiz";

export async function mount(widget: Widget): Promise<void> {
  await quizzesIn(widget, "check.");
}
