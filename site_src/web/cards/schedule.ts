/** Works out when a card is due by replaying its reviews through FSRS. Nothing here is stored. */
import {
  type Card,
  createEmptyCard,
  type FSRSState,
  fsrs,
  type Grade as Rating,
  State,
} from "ts-fsrs";
import { GRADES, type Grade, type Review } from "../core/store/format";

export const MINUTE = 60_000;
export const DAY = 1440 * MINUTE;

/** A session that runs past midnight still belongs to the evening before. */
const DAY_STARTS_AT_HOUR = 4;

const scheduler = fsrs();

/** An instant, and the minutes by which the reader's clock was ahead of UTC. */
export type Moment = Pick<Review, "at" | "offset">;

export const momentAt = (at: number): Moment => ({ at, offset: -new Date(at).getTimezoneOffset() });

/** ts-fsrs counts days in UTC, so it is given times whose UTC day is the reader's study day. */
const studyTime = ({ at, offset }: Moment) => at + (offset - DAY_STARTS_AT_HOUR * 60) * MINUTE;

const dayOf = (time: number) => Math.floor(time / DAY);
const rating = (grade: Grade) => (GRADES.indexOf(grade) + 1) as Rating;

/** Flying west can turn the study time back, which FSRS refuses. */
const timeAfter = (card: Card, moment: Moment) =>
  Math.max(studyTime(moment), card.last_review?.getTime() ?? -Infinity);

/** After Easy, or two Goods running, a card is out of its learning steps whatever came before. */
const graduates = ({ grade }: Review, index: number, reviews: Review[]) =>
  grade === "easy" || (grade === "good" && reviews[index - 1]?.grade === "good");

/** A card that has just graduated. Only its memory matters, which is far quicker to replay. */
function graduated(reviews: Review[]): Card {
  let memory: FSRSState | null = null;
  let last = -Infinity;
  for (const review of reviews) {
    const time = Math.max(studyTime(review), last);
    const days: number = memory ? dayOf(time) - dayOf(last) : 0;
    memory = scheduler.next_state(memory, days, rating(review.grade));
    last = time;
  }
  return { ...createEmptyCard(), ...memory, state: State.Review, last_review: new Date(last) };
}

function replay(reviews: Review[]): Card {
  const settled = reviews.slice(0, -1).findLastIndex(graduates) + 1;
  let card = settled ? graduated(reviews.slice(0, settled)) : createEmptyCard();
  for (const review of reviews.slice(settled)) {
    card = scheduler.next(card, timeAfter(card, review), rating(review.grade)).card;
  }
  return card;
}

const interval = (card: Card) => card.due.getTime() - (card.last_review ?? card.due).getTime();

export class Schedule {
  private readonly card: Card;
  private readonly last?: Review;

  constructor(reviews: Review[]) {
    this.card = replay(reviews);
    this.last = reviews.at(-1);
  }

  get stage(): "new" | "learning" | "learned" {
    if (!this.last) return "new";
    return this.card.state === State.Review ? "learned" : "learning";
  }

  /** Milliseconds until it is due: by the clock while learning, then in whole study days. */
  wait(now: Moment): number {
    if (!this.last) return 0;
    if (this.stage === "learning") return this.last.at + interval(this.card) - now.at;
    return (dayOf(this.card.due.getTime()) - dayOf(studyTime(now))) * DAY;
  }

  /** The milliseconds that would pass before the next review, were it given `grade` now. */
  intervalAfter(grade: Grade, now: Moment): number {
    return interval(scheduler.next(this.card, timeAfter(this.card, now), rating(grade)).card);
  }
}
