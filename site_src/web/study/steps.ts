/** Picks what to do next: a short list that fits the time that the reader has. */

/** In the order of the list. */
const KINDS = [
  "review",
  "read",
  "mend",
  "questions",
  "problems",
  "written",
  "cram",
  "exam",
] as const;

type Kind = (typeof KINDS)[number];

/** One card, lesson, question, problem, written answer or paper. A task with a `topic` needs that lesson read. */
export type Task = { kind: Kind; minutes: number; link: string; title?: string; topic?: string };
export type Step = { kind: Kind; minutes: number; tasks: Task[] };

/** The share of the time that each kind gets, in the order that they claim it. */
const SHARES: Record<Kind, number> = {
  review: 1,
  exam: 1,
  mend: 0.25,
  read: 0.4,
  cram: 0.15,
  problems: 0.2,
  written: 0.05,
  questions: 0.2,
};

const SHORTEST_DAY = 30;
const LONGEST_DAY = 180;
/** For getting to the exam. */
const MARGIN = 15;

export const total = (tasks: { minutes: number }[]) =>
  tasks.reduce((sum, { minutes }) => sum + minutes, 0);

/** Enough each day to get through all the work before the last, but no more than is left. */
export function minutesToSpend(work: number, daysLeft = Infinity, minutesLeft = Infinity): number {
  const needed = daysLeft > 1 ? work / (daysLeft - 1) : LONGEST_DAY;
  const available = Math.max(minutesLeft - MARGIN, minutesLeft / 2);
  return Math.min(Math.max(needed, SHORTEST_DAY), LONGEST_DAY, available);
}

/** Each kind takes its share, from its first task on. Then they fill what is left, in turn. */
export function shortList(tasks: Task[], minutes: number, read: string[]): Step[] {
  const taken: Task[] = [];
  const known = new Set(read);
  const ofKind = (some: Task[], kind: string) => some.filter((task) => task.kind === kind);
  for (const limited of [true, false]) {
    for (const [kind, share] of Object.entries(SHARES)) {
      for (const task of ofKind(tasks, kind)) {
        const spent = total(ofKind(taken, kind));
        if (limited && spent && spent + task.minutes > share * minutes) break;
        const isTaught = kind === "read" || !task.topic || known.has(task.topic);
        if (!isTaught || taken.includes(task) || total(taken) + task.minutes > minutes) continue;
        taken.push(task);
        if (task.topic) known.add(task.topic);
      }
    }
  }
  return KINDS.map((kind) => ofKind(taken, kind)).flatMap((some) =>
    some[0]
      ? { kind: some[0].kind, minutes: Math.max(Math.round(total(some)), 1), tasks: some }
      : [],
  );
}
