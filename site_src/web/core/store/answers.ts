/** Whether the reader got a question, a problem or a derivation right, by stable id. */
import { moment } from "./format";
import { change } from "./store";

/** Resolves to whether it was stored. Recording one answer twice `at` one time stores it once. */
export function recordAnswer(id: string, correct: boolean, at = moment()): Promise<boolean> {
  return change({ section: "answers", id, add: [{ at, correct }] });
}
