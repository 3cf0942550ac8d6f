/** The second tap of a double tap must not press a button that the first has just put under it. */

const SOON_MS = 500;
const NEAR_PIXELS = 20;

export function ignoreStrayTaps(): void {
  let first: { tap: MouseEvent; button: Element | null; widget: Element | null } | undefined;
  const judge = (tap: MouseEvent) => {
    if (!tap.detail) return; // A key, or a script.
    const target = tap.target as Element;
    const button = target.closest("button");
    const stray =
      first &&
      button &&
      button !== first.button &&
      first.widget?.contains(button) &&
      tap.timeStamp - first.tap.timeStamp < SOON_MS &&
      Math.hypot(tap.clientX - first.tap.clientX, tap.clientY - first.tap.clientY) < NEAR_PIXELS;
    if (stray) {
      tap.preventDefault();
      tap.stopImmediatePropagation();
    } else first = { tap, button, widget: target.closest(".panel, .lab, .cell") };
  };
  document.addEventListener("click", judge, { capture: true });
}
