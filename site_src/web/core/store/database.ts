/** The IndexedDB database of this course: one record for each `[section, id]`. */
import { deleteDB, type IDBPDatabase, type IDBPTransaction, openDB } from "idb";
import * as v from "valibot";
import { siteRoot } from "../site";
import { applied, type Change } from "./changes";
import {
  type Entry,
  emptyProgress,
  type Progress,
  SECTIONS,
  type Section,
  VERSION,
} from "./format";
import { migration } from "./migration";

type Transaction<Mode extends IDBTransactionMode> = IDBPTransaction<unknown, string[], Mode>;
type Contents = { progress: Progress; damaged: boolean };

// Courses on one host share its storage, so the path keeps them apart.
const NAME = `gbm-course-progress:${siteRoot.pathname}`;

async function contentsIn(transaction: Transaction<IDBTransactionMode>): Promise<Contents> {
  const store = transaction.objectStore("progress");
  const [keys, lists] = await Promise.all([store.getAllKeys(), store.getAll()]);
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
}

/** A damaged record is set aside, never written over. */
async function applyIn(transaction: Transaction<"readwrite" | "versionchange">, changes: Change[]) {
  const store = transaction.objectStore("progress");
  for (const change of changes) {
    const { section, id } = change;
    const stored = await store.get([section, id]);
    const sound = v.is(SECTIONS[section], stored);
    if (!sound && stored !== undefined) {
      await transaction.objectStore("damaged").add({ section, id, stored });
    }
    await store.put(applied(change, sound ? stored : []), [section, id]);
  }
}

/** Sees `work` through whole, or else undoes it and rejects with the first cause. */
async function whole<Result>(transaction: Transaction<IDBTransactionMode>, work: Promise<Result>) {
  const undoneOnFailure = work.catch((error) => {
    if (!transaction.error) transaction.abort();
    throw error;
  });
  for (const step of await Promise.allSettled([undoneOnFailure, transaction.done])) {
    if (step.status === "rejected") throw step.reason;
  }
  return work;
}

/** A connection lasts for one task, so an open tab never holds up an upgrade or an erasure. */
async function connected<Result>(task: (database: IDBPDatabase) => Promise<Result>) {
  const database = await openDB(NAME, VERSION, {
    upgrade(created, from, _, transaction) {
      if (!from) {
        created.createObjectStore("progress");
        created.createObjectStore("damaged", { autoIncrement: true });
      }
      const migrating = contentsIn(transaction).then(({ progress }) =>
        applyIn(transaction, migration(from, progress.drafts)),
      );
      whole(transaction, migrating).catch(() => undefined); // Opening then fails, and says so.
    },
  });
  try {
    return await task(database);
  } finally {
    database.close();
  }
}

export function readAll(): Promise<Contents> {
  return connected((database) => {
    const transaction = database.transaction(["progress"]);
    return whole(transaction, contentsIn(transaction));
  });
}

/** Stores all of the changes or none. */
export function write(changes: Change[]): Promise<void> {
  return connected((database) => {
    const transaction = database.transaction(["progress", "damaged"], "readwrite");
    return whole(transaction, applyIn(transaction, changes));
  });
}

export const erase = (): Promise<void> => deleteDB(NAME);

/** Tells the course's other tabs that something was stored. */
export const otherTabs = new BroadcastChannel(NAME);
