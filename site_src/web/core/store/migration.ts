/** What brings older progress up to date, whether it is in the database or in a backup. */
import * as v from "valibot";
import type { Change } from "./changes";
import { blankAttempt, type Progress, texts } from "./format";

const AnswerFile = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ paper: v.string(), roll: v.string(), name: v.string(), answers: texts }),
);

/** Before version 3, homework was a draft whose code was its answer file. */
export function migration(version: number, drafts: Progress["drafts"]): Change[] {
  if (version >= 3) return [];
  const homework = [...drafts].filter(([id]) => id.startsWith("homework."));
  return homework.flatMap(([id, versions]) =>
    versions.flatMap((draft): Change[] => {
      const file = v.safeParse(AnswerFile, draft.code);
      if (!file.success) return [];
      return [
        { section: "attempts", id, add: [{ at: draft.at, ...blankAttempt(), ...file.output }] },
        { section: "drafts", id, remove: [draft] },
      ];
    }),
  );
}
