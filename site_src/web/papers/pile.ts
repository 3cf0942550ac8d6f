/**
 * A class's files, which are too large for the tab's own storage and must stay out of backups.
 * Only the tab that added them knows their key, so the next user of the browser does not see them.
 */
import { type IDBPDatabase, openDB } from "idb";
import { siteRoot } from "../core/site";
import { Kept } from "../core/tab";
import type { Upload } from "./files";

const DAY_MS = 86_400_000;
/** The time at which they were stored, and a random number. */
const key = new Kept<[number, number]>("marking-files");

async function inStore<Result>(task: (database: IDBPDatabase) => Promise<Result>): Promise<Result> {
  const database = await openDB(`gbm-course-files:${siteRoot.pathname}`, 1, {
    upgrade: (created) => void created.createObjectStore("piles"),
  });
  return task(database).finally(() => database.close());
}

/** Resolves to whether they were kept. */
export function keepFiles(files: Upload[]): Promise<boolean> {
  const kept = inStore(async (database) => {
    const [old, fresh] = [key.get(), [Date.now(), Math.random()] as [number, number]];
    try {
      await database.put("piles", files, fresh);
      return key.set(fresh);
    } finally {
      if (old) await database.delete("piles", old);
    }
  });
  return kept.catch(() => false);
}

/** Also deletes the files that closed tabs left more than a day ago. */
export function keptFiles(): Promise<Upload[]> {
  const kept = inStore(async (database) => {
    const own = key.get();
    const files = own && (await database.get("piles", own));
    await database.delete("piles", IDBKeyRange.upperBound([Date.now() - DAY_MS]));
    return files ?? [];
  });
  return kept.catch(() => []);
}
