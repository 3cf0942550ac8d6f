/**
 * Shows some of a scene's parts, as large as they fit, and hides the rest of the page.
 * Nothing is copied or moved, so every widget stays live. present.css does the scaling.
 */
import type { Scene } from "./scenes";

/** The smallest space, in the page's own pixels, that is blown up to fill the screen. */
const SPACE = { width: 720, height: 520 };
/** A screen that is too full first lowers its plots, then shrinks, and last of all scrolls. */
const PLOT_HEIGHTS = [1.7, 1.5, 1.35, 1.2, 1.1, 1, 0.9, 0.8];
const SCALES = [1.25, 1.18, 1.12, 1.06, 1, 0.95, 0.9, 0.85];
const MARKS = ["data-around", "data-shown", "data-holder"];
const SCROLLERS = ".scrolls, .md-typeset__scrollwrap, pre, pre > code, .cm-scroller";

/** A formula stays with its lead-in, and a reason, which opens with a bold “Why?”, with its step. */
function continues(part: Element): boolean {
  const opening = part.firstChild;
  const isReason = opening?.nodeName === "STRONG" && opening.textContent?.endsWith("?");
  return isReason || part.matches(".maths");
}

export class Stage {
  /** False once the screen is as small as it may be, and scrolls. */
  fitted = true;
  readonly #screen: HTMLElement;
  // A rule, because a lab compares its blocks' attributes and replaces the blocks.
  readonly #range = document.createElement("style");

  constructor(readonly article: HTMLElement) {
    this.#screen = article.parentElement as HTMLElement;
    document.head.append(this.#range);
  }

  get overflows(): boolean {
    const tooWide = (box: Element) => box.scrollWidth > box.clientWidth + 1;
    const boxes = [this.article, ...this.article.querySelectorAll(SCROLLERS)];
    return this.#screen.scrollHeight > this.#screen.clientHeight + 1 || boxes.some(tooWide);
  }

  /** Shows the screen that holds the part numbered `part`. Gives each screen's first part. */
  show(scene: Scene, part: number): number[] {
    this.#mark(scene);
    const filling = Math.max(1, Math.min(innerWidth / SPACE.width, innerHeight / SPACE.height));
    // Prose starts larger than a lab. A phone or a small frame keeps the page's own size.
    const largest = scene.lab || filling === 1 ? 1 : Infinity;
    const [scale = 1, ...smaller] = SCALES.filter((size) => size <= largest).map((size) =>
      Math.max(1, filling * size),
    );
    const lowest = Math.min(...PLOT_HEIGHTS);
    this.#limit(scene, 0, scene.parts.length);
    this.#resize(scale, lowest);
    const starts = this.#cut(scene.parts);
    const screen = starts.findLastIndex((start) => start <= part);
    this.#limit(scene, starts[screen] ?? 0, starts[screen + 1] ?? scene.parts.length);
    const fits = (size: number, plots: number) => {
      this.#resize(size, plots);
      return !this.overflows;
    };
    this.fitted =
      PLOT_HEIGHTS.some((plots) => fits(scale, plots)) ||
      smaller.some((size) => fits(size, lowest));
    return starts;
  }

  /** Scrolls a screen that did not fit, and says whether it had room to. */
  scroll(by: number): boolean {
    const before = this.#screen.scrollTop;
    this.#screen.scrollBy(0, by * 0.8 * this.#screen.clientHeight);
    return Math.abs(this.#screen.scrollTop - before) > 2;
  }

  rewind(): void {
    this.#screen.scrollTo(0, 0);
  }

  clear(): void {
    this.#unmark();
    this.#range.remove();
  }

  #unmark(): void {
    for (const mark of MARKS) {
      for (const marked of document.querySelectorAll(`[${mark}]`)) marked.removeAttribute(mark);
    }
  }

  #mark({ frame, holder, lab }: Scene): void {
    this.#unmark();
    for (const shown of frame) shown.setAttribute("data-shown", "");
    for (const shown of lab ? frame : [...frame, holder]) {
      for (let around = shown.parentElement; around; around = around.parentElement) {
        around.setAttribute("data-around", "");
      }
    }
    holder.removeAttribute("data-around");
  }

  #limit({ holder, parts }: Scene, from: number, to: number): void {
    const place = (index: number) => [...holder.children].indexOf(parts[index] as Element) + 1;
    const first = place(from);
    // A lab's last screen takes in the parts that a new result adds.
    const end = parts[to - 1] === holder.lastElementChild ? "" : `:nth-child(-n+${place(to - 1)})`;
    holder.setAttribute("data-holder", to - from === 1 ? "one" : "");
    this.#range.textContent = `[data-holder] > :not([data-shown], :nth-child(n+${first})${end}) { display: none !important }`;
  }

  #resize(scale: number, plots: number): void {
    this.#screen.style.setProperty("--scale", String(scale));
    this.#screen.style.setProperty("--plots", String(plots));
  }

  /** Gives each screen's first part. Parts that stand side by side stay together. */
  #cut(parts: Element[]): number[] {
    const rows: { first: number; top: number; bottom: number }[] = [];
    parts.forEach((part, first) => {
      const { top, bottom } = part.getBoundingClientRect();
      const row = rows.at(-1);
      if (row && (top < row.bottom - 1 || continues(part))) {
        row.bottom = Math.max(row.bottom, bottom);
      } else rows.push({ first, top, bottom });
    });
    let top = rows[0]?.top ?? 0;
    const frame = top - this.article.getBoundingClientRect().top;
    const starts = [0];
    for (const row of rows.slice(1)) {
      if (frame + row.bottom - top <= this.#screen.clientHeight) continue;
      starts.push(row.first);
      top = row.top;
    }
    return starts;
  }
}
