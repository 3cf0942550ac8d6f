/** The reader's progress. What cannot be stored waits in memory, and is tried again. */
import { forgetKept } from "../tab";
import { type Change, erase, otherTabs, readAll, write } from "./database";
import { events } from "./events";
import { countEntries, type Entry, emptyProgress, type Progress, type Section } from "./format";

type Trouble = "full" | "blocked" | "damaged" | "newer" | "cleared";

/** Everything the reader has done, and how many of the reviews are really stored. */
type Snapshot = Progress & { storedReviews: number };

const TROUBLES: Record<string, Trouble> = {
  QuotaExceededError: "full",
  VersionError: "newer",
  NotFoundError: "damaged",
};

const unsaved: Change[] = [];
const troubles: { reading?: Trouble; writing?: Trouble } = {};
let lastRead = emptyProgress();
let mostRecords = 0;
let queue: Promise<unknown> = Promise.resolve();
let sharedRead: Promise<Snapshot> | undefined;
let askedToPersist = false;

/** Runs tasks in the order asked, so that a read sees every earlier change. */
function inTurn<Result>(task: () => Promise<Result>): Promise<Result> {
  sharedRead = undefined;
  const result = queue.then(task);
  queue = result.catch(() => undefined);
  return result;
}

function report(side: keyof typeof troubles, trouble?: Trouble): void {
  troubles[side] = trouble;
  events.dispatchEvent(new Event("trouble"));
}

/** Asked after the first change, not on arrival, because Firefox puts the question to the reader. */
function askToPersist(): void {
  if (!askedToPersist) navigator.storage?.persist().catch(() => undefined);
  askedToPersist = true;
}

const troubleOf = (error: unknown) => TROUBLES[(error as Error)?.name] ?? "blocked";

function withUnsaved(stored: Progress): Progress {
  const progress = emptyProgress();
  for (const [section, lists] of Object.entries(stored)) {
    Object.assign(progress, { [section]: new Map<string, unknown>(lists) });
  }
  for (const { section, id, edit } of unsaved) {
    const lists: Map<string, Entry<Section>[]> = progress[section];
    lists.set(id, edit(lists.get(id) ?? []));
  }
  return progress;
}

/** Widgets that ask while the same read is waiting or under way share it. */
export function readProgress(): Promise<Snapshot> {
  sharedRead ??= inTurn(async () => {
    try {
      const { progress, damaged } = await readAll();
      // A record can be emptied but is never deleted, so fewer records mean an eviction.
      const records = Object.values(progress).reduce((count, { size }) => count + size, 0);
      mostRecords = Math.max(mostRecords, records);
      lastRead = progress;
      report("reading", damaged ? "damaged" : records < mostRecords ? "cleared" : undefined);
    } catch (error) {
      report("reading", troubleOf(error));
    }
    sharedRead = undefined;
    return { ...withUnsaved(lastRead), storedReviews: countEntries(lastRead.reviews) };
  });
  return sharedRead;
}

/** Resolves to whether the changes were stored. It never rejects: the warning tells the reader. */
export function change<S extends Section>(...changes: Change<S>[]): Promise<boolean> {
  return inTurn(async () => {
    unsaved.push(...(changes as unknown as Change[]));
    try {
      await write(unsaved);
      unsaved.length = 0;
      report("writing");
      otherTabs.postMessage("changed");
      askToPersist();
    } catch (error) {
      report("writing", troubleOf(error));
    }
    events.dispatchEvent(new Event("change"));
    return unsaved.length === 0;
  });
}

/** Stops warning of an eviction, once the reader has restored what they could. */
export function acceptLoss(): void {
  mostRecords = 0;
}

function forget(): void {
  acceptLoss();
  forgetKept();
  lastRead = emptyProgress();
  unsaved.length = 0;
  troubles.reading = troubles.writing = undefined;
}

/** Resolves to whether this course's progress was erased. */
export function eraseProgress(): Promise<boolean> {
  return inTurn(async () => {
    try {
      await erase();
    } catch (error) {
      report("writing", troubleOf(error));
      return false;
    }
    forget();
    otherTabs.postMessage("erased");
    events.dispatchEvent(new Event("change"));
    return true;
  });
}

/** Calls `listener` now and whenever storage may have failed or recovered. */
export function onTrouble(signal: AbortSignal, listener: (trouble?: Trouble) => void): void {
  const tell = () => listener(troubles.writing ?? troubles.reading);
  events.addEventListener("trouble", tell, { signal });
  tell();
}

otherTabs.addEventListener("message", ({ data }) => {
  sharedRead = undefined;
  if (data === "erased") forget();
  events.dispatchEvent(new Event("change"));
});

// Closing the tab would lose whatever is still waiting.
addEventListener("beforeunload", (event) => unsaved.length && event.preventDefault());
