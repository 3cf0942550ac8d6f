/** Version 2 of a reader's progress, as stored and as backed up. See docs/guide/progress.md. */
import * as v from "valibot";

export const VERSION = 2;
export const GRADES = ["again", "hard", "good", "easy"] as const;

const between = (low: number, high: number) =>
  v.pipe(v.number(), v.integer(), v.minValue(low), v.maxValue(high));

const at = between(0, Date.UTC(9999, 0));

/** Each section maps a stable id to a list of entries, oldest first. */
export const SECTIONS = {
  reviews: v.array(v.object({ at, offset: between(-1440, 1440), grade: v.picklist(GRADES) })),
  answers: v.array(v.object({ at, correct: v.boolean() })),
  steps: v.array(v.object({ at })),
  drafts: v.array(v.object({ at, code: v.string() })),
  lessons: v.array(v.object({ at, finished: v.boolean() })),
};

export type Section = keyof typeof SECTIONS;
export type Entry<S extends Section> = v.InferOutput<(typeof SECTIONS)[S]>[number];
export type Progress = { [S in Section]: Map<string, Entry<S>[]> };
export type Review = Entry<"reviews">;
export type Grade = Review["grade"];

export const sections = Object.keys(SECTIONS) as Section[];

export function emptyProgress(): Progress {
  return Object.fromEntries(sections.map((section) => [section, new Map()])) as Progress;
}

export const isEmpty = (progress: Progress): boolean =>
  sections.every((section) => countEntries(progress[section]) === 0);

export function countEntries(section: Map<string, unknown[]>): number {
  return [...section.values()].reduce((count, entries) => count + entries.length, 0);
}

/** Two entries with the same fields are the same event. */
export const identity = (entry: object): string => JSON.stringify(entry, Object.keys(entry).sort());

/** Every entry of both lists, once. Order and repetition do not change the result. */
export function union<E extends { at: number }>(ours: E[], theirs: E[]): E[] {
  const distinct = new Map([...ours, ...theirs].map((entry) => [identity(entry), entry]));
  return [...distinct].sort(([x, a], [y, b]) => a.at - b.at || (x < y ? -1 : 1)).map(([, e]) => e);
}

let lastMoment = 0;

/** The time for a new entry. Browsers round their clocks, so two calls could otherwise tie. */
export function moment(): number {
  const now = Date.now();
  lastMoment = now <= lastMoment && now > lastMoment - 1000 ? lastMoment + 1 : now;
  return lastMoment;
}
