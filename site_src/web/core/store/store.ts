/** The reader's progress. Until a change is stored it waits in the tab, and is tried again. */
import { forgetKept, Kept } from "../tab";
import { applied, type Change, combined, without } from "./changes";
import { erase, otherTabs, readAll, write } from "./database";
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

/** A write takes a moment, and a reload may come sooner. The tab takes a change at once. */
const waiting = new Kept<Change[]>("unsaved-progress");
let unsaved: Change[] = [];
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

function setUnsaved(changes: Change[]): void {
  unsaved = changes;
  waiting.set(changes.length ? changes : undefined);
}

/** What is stored, with `changes` made and the undone reviews left out. */
function asSeen(stored: Progress, changes: Change[]): Progress {
  const progress = emptyProgress();
  for (const [section, lists] of Object.entries(stored)) {
    Object.assign(progress, { [section]: new Map<string, unknown>(lists) });
  }
  for (const change of changes) {
    const lists: Map<string, Entry<Section>[]> = progress[change.section];
    lists.set(change.id, applied(change, lists.get(change.id)));
  }
  for (const [id, undone] of progress.undone) {
    progress.reviews.set(id, without(progress.reviews.get(id), undone));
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
    const storedReviews = countEntries(asSeen(lastRead, []).reviews);
    return { ...asSeen(lastRead, unsaved), storedReviews };
  });
  return sharedRead;
}

/** Resolves to whether the changes were stored. It never rejects: the warning tells the reader. */
export function change<S extends Section>(...changes: Change<S>[]): Promise<boolean> {
  if (changes.length) setUnsaved([...unsaved, ...changes]);
  return inTurn(async () => {
    const sent = new Set(unsaved);
    if (!sent.size) return true;
    try {
      await write([...sent]);
      setUnsaved(unsaved.filter((one) => !sent.has(one)));
      report("writing");
      otherTabs.postMessage("changed");
      askToPersist();
    } catch (error) {
      setUnsaved(combined(unsaved)); // Or each key that is typed would add a copy of the draft.
      report("writing", troubleOf(error));
    }
    events.dispatchEvent(new Event("change"));
    return !troubles.writing;
  });
}

/** Takes over what the tab's previous page left waiting. */
function resume(): void {
  unsaved = waiting.get() ?? unsaved;
  void change();
}

/** Stops warning of an eviction, once the reader has restored what they could. */
export function acceptLoss(): void {
  mostRecords = 0;
}

function forget(): void {
  acceptLoss();
  forgetKept();
  lastRead = emptyProgress();
  unsaved = [];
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

// Closing the tab would lose what could not be stored.
addEventListener("beforeunload", (event) => {
  if (troubles.writing && unsaved.length) event.preventDefault();
});

// Back can wake this page as it was left, after another has added to what is waiting.
addEventListener("pageshow", ({ persisted }) => persisted && resume());
resume();
