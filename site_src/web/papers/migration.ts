/** Before version 3 of progress, papers were kept in the tab alone. An update reloads that tab. */
import { blankAttempt, SavedAttempt } from "../core/store/attempts";
import { Kept, namesKept } from "../core/tab";
import type { Answers } from "../questions/work";
import type { Upload } from "./files";

type Sitting = {
  paper: string;
  minutes: number;
  ends: number;
  answers: Answers;
  over?: "handed_in" | "time_up";
  recorded?: boolean;
};
type Pile = { files: Upload[]; preferred: number[] };

/** Turns each of the tab's mock exams into an attempt. */
export function migrateSittings(): void {
  const latest = new Kept<string>("exam-latest");
  for (const name of namesKept("exam")) {
    const sitting = new Kept<Sitting>("exam", name).take();
    if (!sitting) continue;
    const { over, recorded, ...sat } = sitting;
    // The time of handing in was not kept, only whether it came before the end.
    const at = over === "time_up" ? sat.ends : sat.ends - 1;
    const checks = over ? [{ at, answers: sat.answers }] : [];
    const attempt = { ...blankAttempt(), ...sat, checks, ...(recorded && { counted: false }) };
    const saved = new SavedAttempt(`exam.${name}`);
    void saved.save(attempt);
    if (latest.get() === name) latest.set(saved.id);
  }
}

export const takeOldPile = (): Pile | undefined => new Kept<Pile>("marking-files").take();
