/** Where the reader stands with each card on the page. */
import type { Progress, Review } from "../core/store/format";
import { MINUTE, type Moment, Schedule } from "./schedule";

export type Standing = {
  id: string;
  topic: string;
  element: HTMLElement;
  schedule: Schedule;
  /** One of its questions was missed since its last review. */
  missed: boolean;
};

/** With nothing else left, a card that is being learned may come this much early. */
const LEARN_AHEAD = 20 * MINUTE;

const replayed = new Map<string, { reviews: Review[]; schedule: Schedule }>();

/** A grade changes one card, so the others' replays are reused. */
function scheduleOf(id: string, reviews: Review[]): Schedule {
  const known = replayed.get(id);
  const same = ({ at, grade }: Review, n: number) =>
    at === reviews[n]?.at && grade === reviews[n].grade;
  if (known?.reviews.length === reviews.length && known.reviews.every(same)) return known.schedule;
  const schedule = new Schedule(reviews);
  replayed.set(id, { reviews, schedule });
  return schedule;
}

export function standings(progress: Progress): Standing[] {
  return [...document.querySelectorAll<HTMLElement>("[data-card]")].map((element) => {
    const { card: id = "", topic = "", questions = "" } = element.dataset;
    const reviews = progress.reviews.get(id) ?? [];
    const reviewed = reviews.at(-1)?.at ?? -1;
    const missed = questions
      .split(" ")
      .flatMap((question) => progress.answers.get(question) ?? [])
      .some(({ at, correct }) => !correct && at > reviewed);
    return { id, topic, element, schedule: scheduleOf(id, reviews), missed };
  });
}

export const inDeck = (cards: Standing[], deck: string): Standing[] =>
  cards.filter(({ topic }) => deck === "all" || topic === deck);

export const isDue = ({ schedule, missed }: Standing, now: Moment): boolean =>
  missed || (schedule.stage !== "new" && schedule.wait(now) <= 0);

/** A card whose question was missed has been met, so it is no longer new. */
const stageOf = ({ schedule, missed }: Standing) =>
  missed && schedule.stage === "new" ? "learning" : schedule.stage;

/** The three stages add up to all the cards. `later` are being learned, and are not due yet. */
export function tally(cards: Standing[], now: Moment) {
  const at = (stage: string) => cards.filter((card) => stageOf(card) === stage);
  return {
    all: cards.length,
    new: at("new").length,
    learning: at("learning").length,
    learned: at("learned").length,
    due: cards.filter((card) => isDue(card, now)).length,
    later: at("learning").filter((card) => !isDue(card, now)).length,
  };
}

/** Missed cards, then those due, then new ones, each in the given order; then those due soon. */
export function reviewQueue(cards: Standing[], now: Moment): Standing[] {
  const soon = cards
    .filter(({ schedule }) => schedule.stage === "learning" && schedule.wait(now) <= LEARN_AHEAD)
    .sort((a, b) => a.schedule.wait(now) - b.schedule.wait(now));
  return [
    ...new Set([
      ...cards.filter(({ missed }) => missed),
      ...cards.filter((card) => isDue(card, now)),
      ...cards.filter(({ schedule }) => schedule.stage === "new"),
      ...soon,
    ]),
  ];
}
