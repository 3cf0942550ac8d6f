/** Progress as a file. Restoring merges, so it can only add. */

import * as v from "valibot";
import { saveFile } from "../files";
import { siteRoot } from "../site";
import { type Entry, SECTIONS, type Section, sections, union, VERSION } from "./format";
import { acceptLoss, change, readProgress } from "./store";

const FORMAT = "gbm-course-progress";
export const MAX_MEGABYTES = 20;

/** On its own, `v.record` would take a list as a record of its indices. */
const byId = <Entries extends v.GenericSchema>(entries: Entries) =>
  v.pipe(
    v.unknown(),
    v.check((value) => !Array.isArray(value)),
    v.record(v.pipe(v.string(), v.nonEmpty()), entries),
  );

const Header = v.object({ format: v.literal(FORMAT), version: v.unknown() });
const Backup = v.object({
  version: v.literal(VERSION),
  course: v.string(),
  reviews: byId(SECTIONS.reviews),
  answers: byId(SECTIONS.answers),
  steps: byId(SECTIONS.steps),
  drafts: byId(SECTIONS.drafts),
  lessons: byId(SECTIONS.lessons),
});

/** Version 1 had no finished lessons. */
const migrated = (file: { version: unknown }) =>
  file.version === 1 ? { ...file, version: 2, lessons: {} } : file;

export type Backup = v.InferOutput<typeof Backup>;
export type Refusal = "too_large" | "foreign" | "damaged" | "newer";

export async function downloadBackup(): Promise<void> {
  const progress = await readProgress();
  const lists = sections.map((name) => [name, Object.fromEntries<unknown>(progress[name])]);
  const header = { format: FORMAT, version: VERSION, course: siteRoot.pathname };
  const text = JSON.stringify({ ...header, ...Object.fromEntries(lists) });
  // Swedish dates are in ISO order, and unlike toISOString they are the reader's own day.
  saveFile(`${FORMAT}-${new Date().toLocaleDateString("sv")}.json`, text, "application/json");
}

export async function readBackup(file: File): Promise<Backup | Refusal> {
  if (file.size > MAX_MEGABYTES * 1e6) return "too_large";
  const text = await file.text();
  const json = v.safeParse(v.pipe(v.string(), v.parseJson()), text);
  if (!json.success) return text.includes(FORMAT) ? "damaged" : "foreign";
  if (!v.is(Header, json.output)) return "foreign";
  if (Number(json.output.version) > VERSION) return "newer";
  const backup = v.safeParse(Backup, migrated(json.output));
  return backup.success ? backup.output : "damaged";
}

/** Resolves to whether the merged progress was stored. */
export function restore(backup: Backup): Promise<boolean> {
  const changes = sections.flatMap((section) =>
    Object.entries<Entry<Section>[]>(backup[section]).map(([id, theirs]) => ({
      section,
      id,
      edit: (ours: Entry<Section>[]) => union(ours, theirs),
    })),
  );
  acceptLoss();
  return change(...changes);
}
