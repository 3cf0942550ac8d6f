/** Whether the reader got a question, a problem or a derivation right, by stable id. */
import { moment, union } from "./format";
import { change } from "./store";

/** Resolves to whether it was stored. */
export function recordAnswer(id: string, correct: boolean): Promise<boolean> {
  const answer = { at: moment(), correct };
  return change({ section: "answers", id, edit: (answers) => union(answers, [answer]) });
}
