/** Version 4 of a reader's progress, as stored and as backed up. See docs/guide/progress.md. */
import * as v from "valibot";

export const VERSION = 4;
export const GRADES = ["again", "hard", "good", "easy"] as const;

const between = (low: number, high: number) =>
  v.pipe(v.number(), v.integer(), v.minValue(low), v.maxValue(high));

const at = between(0, Date.UTC(9999, 0));
const review = v.object({
  at,
  offset: between(-1440, 1440),
  grade: v.picklist(GRADES),
  /** The interval that this review set. Without it, the interval is FSRS's own. */
  days: v.optional(between(0, 40_000)),
});
export const texts = v.record(v.string(), v.string());

const attempt = v.object({
  at,
  /** For each question's id, the edition that was on show when it was answered. */
  editions: texts,
  /** The text of each box. A ticked point of a marking scheme holds "on". */
  answers: texts,
  checks: v.array(v.object({ at, answers: texts })),
  /** The hints and solutions that were opened. */
  help: v.array(v.string()),
  /** The options, as they were shuffled. */
  order: v.array(v.string()),
  /** Its outcome, once that is recorded in the section `answers`. */
  counted: v.optional(v.boolean()),
  paper: v.optional(v.string()),
  roll: v.optional(v.string()),
  name: v.optional(v.string()),
  /** When a timed paper ends, and how long it is. */
  ends: v.optional(v.number()),
  minutes: v.optional(v.number()),
});

export const ExamDate = v.pipe(v.string(), v.isoDate());
export const ExamTime = v.pipe(v.string(), v.isoTime());
/** Its date and time are on the reader's clock. One that was dropped has no topics. */
const plan = v.object({
  at,
  topics: v.array(v.string()),
  date: v.optional(ExamDate),
  time: v.optional(ExamTime),
});

/** Each section maps a stable id to a list of entries, oldest first. */
export const SECTIONS = {
  reviews: v.array(review),
  undone: v.array(review),
  answers: v.array(v.object({ at, correct: v.boolean() })),
  attempts: v.array(attempt),
  steps: v.array(v.object({ at })),
  drafts: v.array(v.object({ at, code: v.string() })),
  lessons: v.array(v.object({ at, finished: v.boolean() })),
  cards: v.array(v.object({ at, front: v.string(), back: v.string() })),
  notes: v.array(v.object({ at, text: v.string() })),
  hidden: v.array(v.object({ at, hidden: v.boolean() })),
  plans: v.array(plan),
};

export type Section = keyof typeof SECTIONS;
export type Entry<S extends Section> = v.InferOutput<(typeof SECTIONS)[S]>[number];
export type Progress = { [S in Section]: Map<string, Entry<S>[]> };
export type Review = Entry<"reviews">;
export type Grade = Review["grade"];
export type Fields<S extends Section> = Omit<Entry<S>, "at">;
export type Attempt = Fields<"attempts">;

export const sections = Object.keys(SECTIONS) as Section[];

export function blankAttempt(): Attempt {
  return { editions: {}, answers: {}, checks: [], help: [], order: [] };
}

export function emptyProgress(): Progress {
  return Object.fromEntries(sections.map((section) => [section, new Map()])) as Progress;
}

/** Of a list whose entries are versions of one thing, the one that counts. */
export function latest<S extends Section>(progress: Progress, section: S, id: string) {
  const lists: Map<string, Entry<S>[]> = progress[section];
  return lists.get(id)?.at(-1);
}

export const isEmpty = (progress: Progress): boolean =>
  sections.every((section) => countEntries(progress[section]) === 0);

export function countEntries(section: Map<string, unknown[]>): number {
  return [...section.values()].reduce((count, entries) => count + entries.length, 0);
}

let lastMoment = 0;

/** The time for a new entry. Browsers round their clocks, so two calls could otherwise tie. */
export function moment(): number {
  const now = Date.now();
  lastMoment = now <= lastMoment && now > lastMoment - 1000 ? lastMoment + 1 : now;
  return lastMoment;
}
