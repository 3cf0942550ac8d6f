/** Draws a session into build/templates/study/deck.html. */

import { find } from "../core/dom";
import { GRADES } from "../core/store/format";
import type { Say } from "../core/strings";
import type { Widget } from "../core/widget";
import { DAY, MINUTE, type Moment, momentAt } from "./schedule";
import type { Session } from "./session";
import { tally } from "./standing";

function duration(milliseconds: number, say: Say): string {
  const days = Math.round(milliseconds / DAY);
  if (milliseconds < DAY) return say("minutes", { n: Math.ceil(milliseconds / MINUTE) });
  if (days < 60) return days === 1 ? say("day") : say("days", { n: days });
  if (days < 365) return say("months", { n: Math.round(days / 30) });
  return say("years", { n: (days / 365).toFixed(1) });
}

function setText(element: HTMLElement, text: string): void {
  if (element.textContent !== text) element.textContent = text; // Or it is announced again.
}

function drawFace({ element: deck, say }: Widget, session: Session, now: Moment): void {
  const side = (name: string) => find(deck, `[data-side="${name}"]`);
  const face = find(deck, ".card-face");
  const card = session.current;
  side("back").hidden = !session.revealed;
  if (!card) {
    const wait = duration(Math.min(...session.cards.map((one) => one.schedule.wait(now))), say);
    const done = session.cramming || !session.cards.length ? "done.cram" : "done.review";
    delete face.dataset.showing;
    setText(side("topic"), "");
    setText(side("front"), say(done, { wait }));
    return;
  }
  const title = find(deck, `[data-listed="${card.topic}"] .study-heading`).textContent;
  setText(side("topic"), card.missed ? `${title} · ${say("missed")}` : `${title}`);
  if (face.dataset.showing === card.id) return;
  face.dataset.showing = card.id;
  side("front").innerHTML = find(card.element, "summary").innerHTML;
  side("back").innerHTML = find(card.element, ":scope > div").innerHTML;
}

function drawButtons(widget: Widget, session: Session, now: Moment): void {
  const { element: deck, say } = widget;
  const { current, revealed, cramming } = session;
  widget.action("reveal").disabled = false;
  widget.action("reveal").hidden = !current || revealed;
  widget.action("cram").hidden = Boolean(current);
  widget.action("undo").disabled = !session.canUndo;
  widget.action("next").disabled = widget.action("shuffle").disabled = session.queue.length < 2;
  for (const grade of GRADES) {
    const button = find(deck, `[data-grade="${grade}"]`);
    button.hidden = !revealed || (cramming && (grade === "hard" || grade === "easy"));
    const after = current && !cramming && duration(current.schedule.intervalAfter(grade, now), say);
    setText(find(button, "small"), after || "");
  }
}

export function draw(widget: Widget, session: Session): void {
  const { element: deck, say } = widget;
  const now = momentAt(Date.now());
  const counts = session.cramming
    ? say("counts.cram", { left: session.queue.length, all: session.cards.length })
    : say("counts.review", tally(session.cards, now));
  setText(widget.part("counts"), counts);
  drawFace(widget, session, now);
  drawButtons(widget, session, now);
  for (const list of deck.querySelectorAll<HTMLElement>("[data-listed]")) {
    list.hidden = !["all", list.dataset.listed].includes(session.deck);
  }
}

/** The key appears with the first real count, so that nothing reads a placeholder as one. */
export function drawStoredReviews(widget: Widget, count: number): void {
  const number = widget.part("stored");
  number.dataset.key = "reviews";
  number.dataset.value = number.textContent = String(count);
}
