/** A link can outlive its lesson. It must not then seem to have opened what it asked for. */
import { html } from "./dom";
import { say } from "./strings";
import type { Widget } from "./widget";

/** Whether any of `named` is not among the choices. A note then says so, until the reader chooses. */
export function noteLeftOut(
  { element }: Widget,
  named: (string | undefined)[],
  choices: Iterable<{ value: string }>,
): boolean {
  const offered = [...choices].map(({ value }) => value);
  const isLeftOut = named.some((name) => name && !offered.includes(name));
  element.querySelector("[data-left-out]")?.remove();
  if (!isLeftOut) return false;
  const note = html("p", { className: "notice warns" }, say("topic_left_out"));
  note.setAttribute("role", "alert");
  note.toggleAttribute("data-left-out");
  element.prepend(note);
  for (const choice of ["input", "submit"])
    element.addEventListener(choice, () => note.remove(), { once: true, capture: true });
  return true;
}
