/** Exercises that the reader has completed, by stable id such as "build-it.best-split". */
import { moment } from "./format";
import { change, readProgress } from "./store";

export async function completedSteps(): Promise<Set<string>> {
  return new Set((await readProgress()).steps.keys());
}

/** Resolves to whether it was stored. Only the first completion is kept. */
export async function completeStep(id: string): Promise<boolean> {
  if ((await completedSteps()).has(id)) return change();
  return change({ section: "steps", id, add: [{ at: moment() }] });
}
