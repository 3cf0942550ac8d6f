/** Small helpers for the markup that the build writes. */

/** A page's own text. Each search result in the header is an `article` too. */
export const ARTICLE = "article.course";

export function find<Found extends HTMLElement = HTMLElement>(
  within: ParentNode,
  selector: string,
): Found {
  const found = within.querySelector<Found>(selector);
  if (!found) throw new Error(`The page has no ${selector}`);
  return found;
}

export type Actions = Record<string, (button: HTMLElement) => unknown>;

/** Calls `actions[name]` when a `[data-action="name"]` button inside `element` is pressed. */
export function onActions(element: HTMLElement, actions: Actions): void {
  element.addEventListener("click", (event) => {
    const button = (event.target as Element).closest<HTMLElement>("[data-action]");
    if (button) actions[button.dataset.action ?? ""]?.(button);
  });
}

/** Calls `listener` with true or false as `element` comes near the screen or leaves it. */
export function onVisibility(
  element: Element,
  signal: AbortSignal,
  listener: (visible: boolean) => void,
): void {
  const observer = new IntersectionObserver((entries) => {
    listener(entries.at(-1)?.isIntersecting ?? false);
  });
  observer.observe(element);
  signal.addEventListener("abort", () => observer.disconnect());
}

/** Resolves once `element`'s own attributes make it match `selector`. */
export function until(element: Element, selector: string): Promise<void> {
  return new Promise((resolve) => {
    const check = () => {
      if (!element.matches(selector)) return;
      observer.disconnect();
      resolve();
    };
    const observer = new MutationObserver(check);
    observer.observe(element, { attributes: true });
    check();
  });
}

/** Resolves once the page as it is now has been painted, or soon if its tab is hidden. */
export function painted(): Promise<void> {
  return new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    setTimeout(resolve, 100);
  });
}

/** Resolves once every widget on the page has started. */
export async function widgetsStarted(): Promise<void> {
  const waiting = [...document.querySelectorAll("[data-waiting]")];
  await Promise.all(waiting.map((widget) => until(widget, ":not([data-waiting])")));
}

/** Opens the fold that holds `part`, and any folds round that one. */
export function unfold(part: Element | null): void {
  for (let fold = part?.closest("details"); fold; fold = fold.parentElement?.closest("details"))
    fold.open = true;
}

export function html<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** Leaves the same text alone, or a screen reader would announce it again. */
export function setText(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

export function button(label: string, onPress: () => unknown): HTMLButtonElement {
  const made = html("button", { type: "button", className: "button" }, label);
  made.addEventListener("click", onPress);
  return made;
}

export function svg(
  tag: string,
  attributes: Record<string, string | number>,
  ...children: (Node | string)[]
): SVGElement {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  element.append(...children);
  return element;
}
