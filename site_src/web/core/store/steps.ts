/** Exercises that the reader has completed, by stable id such as "build-it.best-split". */
import { moment } from "./format";
import { change, readProgress } from "./store";

export async function completedSteps(): Promise<Set<string>> {
  return new Set((await readProgress()).steps.keys());
}

/** Resolves to whether it was stored. Only the first completion is kept. */
export function completeStep(id: string): Promise<boolean> {
  const first = { at: moment() };
  return change({ section: "steps", id, edit: (done) => (done.length ? done : [first]) });
}
