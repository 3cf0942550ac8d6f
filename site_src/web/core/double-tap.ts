/**
 * A double tap is one press. Its second tap presses neither the same button, unless that has
 * `data-repeats`, nor another that the first has just put under it.
 */

const SOON_MS = 500;
const NEAR_PIXELS = 20;

type Press = { tap: MouseEvent; button: Element | null; widget: Element | null };

const follows = (first: MouseEvent, second: MouseEvent) =>
  second.timeStamp - first.timeStamp < SOON_MS &&
  Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY) < NEAR_PIXELS;

function isStray(first: Press, { tap, button }: Press, byMouse: boolean): boolean {
  if (!button) return false;
  if (button !== first.button) return !!first.widget?.contains(button) && follows(first.tap, tap);
  if (button.hasAttribute("data-repeats")) return false;
  // A mouse counts its own clicks, at the speed that the reader has set for it.
  return byMouse ? tap.detail > 1 : follows(first.tap, tap);
}

export function ignoreStrayTaps(): void {
  let first: Press | undefined;
  let byMouse = false;
  const judge = (tap: MouseEvent) => {
    if (!tap.detail) return; // A key, or a script.
    const target = tap.target as Element;
    const widget = target.closest(".panel, .lab, .cell");
    const press = { tap, button: target.closest("button"), widget };
    if (first && isStray(first, press, byMouse)) {
      tap.preventDefault();
      tap.stopImmediatePropagation();
    } else first = press;
  };
  // In older browsers a click does not say what made it.
  const notePointer = ({ pointerType }: PointerEvent) => (byMouse = pointerType === "mouse");
  document.addEventListener("pointerdown", notePointer, { capture: true });
  document.addEventListener("click", judge, { capture: true });
}
