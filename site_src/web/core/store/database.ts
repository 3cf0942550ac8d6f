/** The IndexedDB database of this course: one record for each `[section, id]`. */
import { deleteDB, type IDBPDatabase, openDB } from "idb";
import * as v from "valibot";
import { siteRoot } from "../site";
import {
  type Entry,
  emptyProgress,
  type Progress,
  SECTIONS,
  type Section,
  VERSION,
} from "./format";

/** Applied to the list as it is stored at that moment, so that two tabs never undo each other. */
export type Change<S extends Section = Section> = {
  section: S;
  id: string;
  edit(entries: Entry<S>[]): Entry<S>[];
};

// Courses on one host share its storage, so the path keeps them apart.
const NAME = `gbm-course-progress:${siteRoot.pathname}`;

/** A connection lasts for one task, so an open tab never holds up an upgrade or an erasure. */
async function connected<Result>(task: (database: IDBPDatabase) => Promise<Result>) {
  const database = await openDB(NAME, VERSION, {
    upgrade(created, from) {
      // Version 2 only adds a section, so the records of version 1 stay as they are.
      if (from > 0) return;
      created.createObjectStore("progress");
      created.createObjectStore("damaged", { autoIncrement: true });
    },
  });
  try {
    return await task(database);
  } finally {
    database.close();
  }
}

export function readAll(): Promise<{ progress: Progress; damaged: boolean }> {
  return connected(async (database) => {
    const { store, done } = database.transaction("progress");
    const [keys, lists] = await Promise.all([store.getAllKeys(), store.getAll(), done]);
    const progress = emptyProgress();
    let damaged = false;
    keys.forEach((key, index) => {
      const [section, id] = Array.isArray(key) ? (key as [Section, string]) : [];
      if (section && id && section in SECTIONS && v.is(SECTIONS[section], lists[index])) {
        const sectionLists: Map<string, Entry<Section>[]> = progress[section];
        sectionLists.set(id, lists[index]);
      } else damaged = true;
    });
    return { progress, damaged };
  });
}

/** Stores all of the changes or none. A damaged record is set aside, never written over. */
export function write(changes: Change[]): Promise<void> {
  return connected(async (database) => {
    const transaction = database.transaction(["progress", "damaged"], "readwrite");
    const store = transaction.objectStore("progress");
    const apply = async () => {
      for (const { section, id, edit } of changes) {
        const stored = await store.get([section, id]);
        const sound = v.is(SECTIONS[section], stored);
        if (!sound && stored !== undefined) {
          await transaction.objectStore("damaged").add({ section, id, stored });
        }
        await store.put(edit(sound ? stored : []), [section, id]);
      }
    };
    const applied = apply().catch((error) => {
      if (!transaction.error) transaction.abort();
      throw error;
    });
    const [edits, commit] = await Promise.allSettled([applied, transaction.done]);
    for (const step of [edits, commit]) if (step.status === "rejected") throw step.reason;
  });
}

export const erase = (): Promise<void> => deleteDB(NAME);

/** Tells the course's other tabs that something was stored. */
export const otherTabs = new BroadcastChannel(NAME);
