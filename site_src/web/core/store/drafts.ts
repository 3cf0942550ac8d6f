/** Code that the reader is writing, by stable id such as "build-it.best-split". */
import type { Entry, Progress } from "./format";
import { readProgress } from "./store";
import { Versions } from "./versions";

class Draft extends Versions<"drafts", string> {
  constructor(id: string, progress?: Progress) {
    super("drafts", id, progress);
  }

  get code(): string | undefined {
    return this.value;
  }

  protected valueIn({ code }: Entry<"drafts">): string {
    return code;
  }

  protected versionOf(code: string, at: number): Entry<"drafts"> {
    return { at, code };
  }
}

export const openDraft = async (id: string) => new Draft(id, await readProgress());
