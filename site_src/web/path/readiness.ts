/** Fills in build/templates/study/readiness.html from the reader's progress. */

import { momentAt } from "../cards/schedule";
import { inDeck, isDue, type Standing, standings } from "../cards/standing";
import { find } from "../core/dom";
import type { Progress } from "../core/store/format";
import { finishedLessons } from "../core/store/lessons";
import { readProgress } from "../core/store/store";
import type { Say } from "../core/strings";
import type { Widget } from "../core/widget";
import { type Advice, advise, type Item } from "./advice";

function itemsOf(row: HTMLElement, progress: Progress, cards: Standing[]): Item[] {
  const now = momentAt(Date.now());
  const ofCard = (card: Standing): Item => ({
    kind: "cards",
    state: isDue(card, now) ? "missed" : card.schedule.stage === "learned" ? "right" : "untried",
    link: row.dataset.deckLink ?? "",
  });
  const ofAnswer = ([id, kind, link]: [string, Item["kind"], string]): Item => {
    const latest = progress.answers.get(id)?.at(-1);
    return { kind, link, state: latest ? (latest.correct ? "right" : "missed") : "untried" };
  };
  return [...cards.map(ofCard), ...JSON.parse(row.dataset.asked ?? "").map(ofAnswer)];
}

function point(link: HTMLAnchorElement, { next }: Advice, say: Say): void {
  link.hidden = !next;
  link.href = next?.link ?? "";
  link.textContent = next ? say(`do.${next.action}`) : "";
}

function drawTopic(row: HTMLElement, progress: Progress, cards: Standing[], say: Say): Advice {
  const { readyTopic: address = "", lessonLink: link = "" } = row.dataset;
  const items = itemsOf(row, progress, inDeck(cards, address));
  const read = link ? finishedLessons(progress).includes(address) : undefined;
  const advice = advise({ link, read, items });
  row.dataset.standing = advice.standing;
  find(row, ".ready-standing").textContent = say(`standing.${advice.standing}`);
  for (const count of row.querySelectorAll<HTMLElement>("[data-right]")) {
    const right = ({ kind, state }: Item) => kind === count.dataset.right && state === "right";
    count.textContent = String(items.filter(right).length);
  }
  point(find(row, "[data-next]"), advice, say);
  return advice;
}

export async function mount(widget: Widget): Promise<void> {
  const { element, say } = widget;
  const rows = [...element.querySelectorAll<HTMLElement>("[data-ready-topic]")];

  async function update(): Promise<void> {
    const progress = await readProgress();
    const cards = standings(progress);
    const topics = rows.map((row) => ({ row, ...drawTopic(row, progress, cards, say) }));
    const open = topics.filter(({ next }) => next);
    const [first] = open.sort((a, b) => (a.next?.rank ?? 0) - (b.next?.rank ?? 0));
    const parts = { solid: rows.length - open.length, all: rows.length };
    widget.part("solid").textContent = say("solid", parts);
    widget.part("first-topic").textContent = first
      ? say("first", { topic: find(first.row, ".ready-title").textContent })
      : say("all_solid");
    point(widget.part("first"), first ?? { standing: "solid" }, say);
  }

  widget.warnOfStorage();
  widget.onProgress(update);
  await update();
}
