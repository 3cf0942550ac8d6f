/** Which problem to open when the address gives no number. */
import type { Inputs } from "../core/address";
import type { Progress } from "../core/store/format";
import { SOLUTION } from "./help";

export const problemInputs = (kind: string, seed: number | string): Inputs =>
  new Map(Object.entries({ kind, seed: String(seed) }));

/** With no `kind`, the last one worked on among `kinds`. With one, a problem that can still count. */
export function problemToOpen({ attempts }: Progress, kinds: string[], kind?: string): Inputs {
  const begun = [...attempts].flatMap(([id, versions]) => {
    const [, itsKind, seed] = /^problem\.(.+)\.(\d+)$/.exec(id) ?? [];
    const wanted = itsKind && (kind ? [kind] : kinds).includes(itsKind);
    return wanted ? versions.map((one) => ({ ...one, kind: itsKind, seed: Number(seed) })) : [];
  });
  const latest = begun.sort((a, b) => a.at - b.at).at(-1);
  const canCount = latest?.counted === undefined && !latest?.help.includes(SOLUTION);
  if (latest && (!kind || canCount)) return problemInputs(latest.kind, latest.seed);
  let unseen = 1;
  while (begun.some(({ seed }) => seed === unseen)) unseen += 1;
  return kind ? problemInputs(kind, unseen) : new Map();
}
