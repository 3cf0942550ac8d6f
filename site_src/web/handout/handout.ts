/** Gathers the chosen lessons under one cover, ready to print. The choice is in the address. */
import { address } from "../core/address";
import { find, html } from "../core/dom";
import { Freshness } from "../core/freshness";
import { noteLeftOut } from "../core/left-out";
import { loadStyles } from "../core/site";
import { entered } from "../core/tab";
import type { Widget } from "../core/widget";
import type { Size } from "../lab/figure";
import { fetchLesson } from "./lesson";

type Draw = (plot: HTMLElement, size: Size) => void;

const titleOf = (box: HTMLInputElement) => box.parentElement?.textContent.trim() ?? "";

/** All at once, because printing does not wait for a figure to come into view. */
function drawFigures(paper: HTMLElement, drawFigure: Draw): void {
  const plots = [...paper.querySelectorAll<HTMLElement>("[data-figure]")];
  const sized = plots.map((plot) => ({ plot, width: plot.clientWidth, height: plot.clientHeight }));
  for (const { plot, ...size } of sized) drawFigure(plot, size);
}

export async function mount(widget: Widget): Promise<void> {
  const { element, signal, say } = widget;
  const form = find<HTMLFormElement>(element, "form");
  const boxes = [...form.querySelectorAll<HTMLInputElement>('[name="lessons"]')];
  const answers = widget.field("answers");
  const [result, paper] = [find(element, ".result"), find(element, ".handout-paper")];
  const cover = find(paper, ".handout-cover");
  const freshness = new Freshness(element, () => entered(form));
  const chosen = () => boxes.filter((box) => box.checked);
  const printOnlyPaper = () =>
    element.parentElement?.classList.toggle("has-handout", !freshness.isOld);
  const tell = (message: string) => find(form, ".lab-note").replaceChildren(message);

  function remember(): void {
    const lessons = String(chosen().map((box) => box.value));
    const choice = new Map([["lessons", lessons]]);
    address.write("handout", answers.checked ? choice.set("answers", "1") : choice);
  }

  function change(): void {
    remember();
    tell("");
    if (!result.hidden) freshness.hideIfOld();
    printOnlyPaper();
  }

  async function make(): Promise<void> {
    const [asked, wanted] = [entered(form), chosen()];
    remember();
    if (!wanted.length) return tell(say("no_lessons"));
    tell(say("working"));
    const fetched = await Promise.allSettled(
      wanted.map((box) => fetchLesson(box.value, answers.checked)),
    );
    const lost = wanted.find((_, index) => fetched[index]?.status === "rejected");
    if (lost) return tell(say("failed", { lesson: titleOf(lost) }));
    const { drawFigure } = await import("../lab/figure");
    if (signal.aborted || asked !== entered(form)) return;
    const item = (title: string) => html("li", {}, title);
    find(cover, "ol").replaceChildren(...wanted.map(titleOf).map(item));
    find(cover, "p").textContent = answers.checked ? say("with_answers") : "";
    paper.replaceChildren(cover, ...fetched.flatMap((one) => ("value" in one ? one.value : [])));
    // Every lesson with library code repeats the same page of setup.
    for (const setup of [...paper.querySelectorAll(".library-code > details")].slice(1))
      setup.remove();
    result.hidden = false;
    freshness.shown(asked);
    drawFigures(paper, drawFigure);
    printOnlyPaper();
    tell(say("ready"));
  }

  function tick(isWanted: (lesson: string) => boolean): void {
    for (const box of boxes) box.checked = isWanted(box.value);
    change();
  }

  await loadStyles("handout");
  form.addEventListener("input", change);
  widget.onSubmit(element);
  widget.onActions({
    all: () => tick(() => true),
    none: () => tick(() => false),
    make,
    print: () => print(),
  });
  const linked = address.read("handout");
  if (!linked.size) return;
  answers.checked = linked.get("answers") === "1";
  const named = linked.get("lessons")?.split(",");
  noteLeftOut(widget, named ?? [], boxes);
  tick((lesson) => named?.includes(lesson) ?? true);
  await make();
}
