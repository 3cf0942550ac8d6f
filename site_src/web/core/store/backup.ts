/** Progress as a file. Restoring merges, so it can only add. */
import * as v from "valibot";
import { Remembered } from "../device";
import { siteRoot } from "../site";
import { takeAway } from "../take-away";
import type { Change } from "./changes";
import { events } from "./events";
import { type Entry, type Progress, SECTIONS, type Section, sections, VERSION } from "./format";
import { migration } from "./migration";
import { acceptLoss, change, readProgress } from "./store";

const FORMAT = "gbm-course-progress";
/** A backup names its format within these, so a video that was picked by mistake is never read. */
const OPENING_BYTES = 1e6;

/** On its own, `v.record` would take a list as a record of its indices. */
const byId = <Entries extends v.GenericSchema>(entries: Entries) =>
  v.pipe(
    v.unknown(),
    v.check((value) => !Array.isArray(value)),
    v.record(v.pipe(v.string(), v.nonEmpty()), entries),
  );

const Header = v.object({ format: v.literal(FORMAT), version: v.unknown() });
const Backup = v.object({
  version: v.picklist([1, 2, 3, VERSION]),
  course: v.string(),
  reviews: byId(SECTIONS.reviews),
  answers: byId(SECTIONS.answers),
  steps: byId(SECTIONS.steps),
  drafts: byId(SECTIONS.drafts),
  // Older versions lack these.
  lessons: v.optional(byId(SECTIONS.lessons), {}),
  attempts: v.optional(byId(SECTIONS.attempts), {}),
  undone: v.optional(byId(SECTIONS.undone), {}),
  cards: v.optional(byId(SECTIONS.cards), {}),
  notes: v.optional(byId(SECTIONS.notes), {}),
  hidden: v.optional(byId(SECTIONS.hidden), {}),
  plans: v.optional(byId(SECTIONS.plans), {}),
});

export type Backup = v.InferOutput<typeof Backup>;
export type Refusal = "foreign" | "damaged" | "newer";

/** A hundred reviews are about four days' work, and a card or a note takes as long as ten. */
const MUCH_WORK = 100;
const WORK: Partial<Record<Section, number>> = { cards: 10, notes: 10 };
const backedUp = new Remembered<number>("backed-up");

function amountOfWork(listsOf: (section: Section) => Iterable<unknown[]>): number {
  const inSection = (section: Section) =>
    [...listsOf(section)].flat().length * (WORK[section] ?? 1);
  return sections.reduce((sum, section) => sum + inSection(section), 0);
}

const workIn = (progress: Progress) => amountOfWork((section) => progress[section].values());

/** Whether much has been done since the last backup that this browser made or restored. */
export const needsBackup = (progress: Progress): boolean =>
  workIn(progress) - (backedUp.get() ?? 0) >= MUCH_WORK;

/** `holder` offers the other ways to take it, until progress changes and the backup is old. */
export async function takeBackup(holder: HTMLElement): Promise<void> {
  const progress = await readProgress();
  const lists = sections.map((section) => {
    const filled = [...progress[section]].filter(([, entries]) => entries.length);
    return [section, Object.fromEntries<unknown>(filled)];
  });
  const header = { format: FORMAT, version: VERSION, course: siteRoot.pathname };
  const text = JSON.stringify({ ...header, ...Object.fromEntries(lists) });
  // Swedish dates are in ISO order, and unlike toISOString they are the reader's own day.
  const name = `${FORMAT}-${new Date().toLocaleDateString("sv")}.json`;
  takeAway(holder, { name, text, type: "application/json" });
  backedUp.set(workIn(progress));
  events.addEventListener("change", () => holder.replaceChildren(), { once: true });
}

export async function readBackup(file: Blob): Promise<Backup | Refusal> {
  if (!(await file.slice(0, OPENING_BYTES).text()).includes(FORMAT)) return "foreign";
  const text = await file.text();
  // Text that is copied out of a chat or an email comes with a name, a time or a signature.
  const braced = text.slice(text.search(/\{\s*"/), text.lastIndexOf("}") + 1);
  const json = v.safeParse(v.pipe(v.string(), v.parseJson()), braced);
  if (!json.success) return "damaged";
  if (!v.is(Header, json.output)) return "foreign";
  if (Number(json.output.version) > VERSION) return "newer";
  const backup = v.safeParse(Backup, json.output);
  return backup.success ? backup.output : "damaged";
}

/** Resolves to whether the merged progress was stored. */
export function restore(backup: Backup): Promise<boolean> {
  const additions = sections.flatMap((section): Change[] =>
    Object.entries<Entry<Section>[]>(backup[section]).map(([id, add]) => ({ section, id, add })),
  );
  acceptLoss();
  const restored = amountOfWork((section) => Object.values<unknown[]>(backup[section]));
  backedUp.set(Math.max(backedUp.get() ?? 0, restored));
  return change(...additions, ...migration(backup.version, new Map(Object.entries(backup.drafts))));
}
