/** Settings that a link can share. A widget's are in the query, as `<name>.<control>=<value>`. */
import { isLeaving } from "./navigation";

export type Inputs = Map<string, string>;

/** Changes the address in place, so that Back does not step through every setting. */
function edit(change: (url: URL) => void): void {
  if (isLeaving()) return;
  const url = new URL(location.href);
  change(url);
  url.search = url.search.replaceAll("%2C", ",");
  if (url.href === location.href) return;
  try {
    history.replaceState(history.state, "", url);
  } catch {
    // Safari refuses after 100 changes in 10 seconds. The next change, or Share, catches up.
  }
}

export const address = {
  get href(): string {
    return location.href;
  },

  /** With its "?", or empty. */
  get query(): string {
    return location.search;
  },

  /** The id after the "#". */
  get anchor(): string {
    return location.hash.slice(1);
  },

  read(name: string): Inputs {
    const inputs: Inputs = new Map();
    for (const [key, value] of new URLSearchParams(location.search)) {
      if (key.startsWith(`${name}.`)) inputs.set(key.slice(name.length + 1), value);
    }
    return inputs;
  },

  write(name: string, inputs: Inputs): void {
    edit(({ searchParams }) => {
      for (const control of address.read(name).keys()) searchParams.delete(`${name}.${control}`);
      for (const [control, value] of inputs) searchParams.set(`${name}.${control}`, value);
    });
  },

  /** A setting of the whole page, such as `only` or `present`. A bare flag gives "". */
  get(flag: string): string | undefined {
    return new URLSearchParams(location.search).get(flag) ?? undefined;
  },

  set(flag: string, value: string | undefined): void {
    edit(({ searchParams }) => {
      if (value === undefined) searchParams.delete(flag);
      else searchParams.set(flag, value);
    });
  },

  dropAnchor(): void {
    edit((url) => {
      url.hash = "";
    });
  },

  /** Call before a change that Back should undo. */
  push(): void {
    history.pushState(history.state, "");
  },
};
