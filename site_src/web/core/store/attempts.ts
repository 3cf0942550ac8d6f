/** The reader's work on a question or a paper, by stable id such as "homework.<paper>.<roll>". */
import type { Attempt, Entry, Progress } from "./format";
import { readProgress } from "./store";
import { Versions } from "./versions";

export { type Attempt, blankAttempt } from "./format";

export class SavedAttempt extends Versions<"attempts", Attempt> {
  constructor(id: string, progress?: Progress) {
    super("attempts", id, progress);
  }

  protected valueIn({ at: _, ...attempt }: Entry<"attempts">): Attempt {
    return attempt;
  }

  protected versionOf(attempt: Attempt, at: number): Entry<"attempts"> {
    return { ...attempt, at };
  }
}

export const openAttempt = async (id: string) => new SavedAttempt(id, await readProgress());
