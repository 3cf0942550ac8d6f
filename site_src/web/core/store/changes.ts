/** Changes to progress, as plain data. Applying one twice is the same as applying it once. */
import type { Entry, Section } from "./format";

/** Applied to the list as it is stored at that moment, so that two tabs never undo each other. */
export type Change<S extends Section = Section> = {
  section: S;
  id: string;
  add?: Entry<S>[];
  remove?: Entry<S>[];
};

function withSortedKeys(_: string, value: unknown): unknown {
  if (!value || typeof value !== "object" || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** Two entries with the same fields are the same event. */
export const identity = (entry: unknown): string => JSON.stringify(entry, withSortedKeys);

/** Every entry of both lists, once. Order and repetition do not change the result. */
function union<E extends { at: number }>(ours: E[] = [], theirs: E[] = []): E[] {
  const distinct = new Map([...ours, ...theirs].map((entry) => [identity(entry), entry]));
  return [...distinct].sort(([x, a], [y, b]) => a.at - b.at || (x < y ? -1 : 1)).map(([, e]) => e);
}

export function without<E extends { at: number }>(entries: E[] = [], unwanted: E[] = []): E[] {
  const [times, known] = [new Set(unwanted.map(({ at }) => at)), new Set(unwanted.map(identity))];
  // Comparing the time first spares a year of reviews from being written out at each read.
  return entries.filter((entry) => !(times.has(entry.at) && known.has(identity(entry))));
}

export function applied({ add, remove }: Change, entries?: Entry<Section>[]): Entry<Section>[] {
  return union(without(entries, remove), add);
}

/** One change for each list. None may have been stored, since an entry added and removed is dropped. */
export function combined(changes: Change[]): Change[] {
  const byList = new Map<string, Change>();
  for (const next of changes) {
    const key = `${next.section} ${next.id}`;
    const { add, remove } = byList.get(key) ?? {};
    byList.set(key, {
      ...next,
      add: applied(next, add),
      remove: union(remove, without(next.remove, add)),
    });
  }
  return [...byList.values()];
}
