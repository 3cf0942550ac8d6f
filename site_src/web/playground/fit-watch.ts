/** Follows a fit that is under way, to tell whether ending it would save the reader time. */
import type { Inputs } from "../core/address";
import { VIEWS } from "./settings";
import type { Parts } from "./table-view";

export type Round = { round: number; rounds: number; comparing: boolean };

/** An unwanted fit with more than this left to run is ended. A new worker takes about as long. */
const RESTART_MS = 2000;

export class FitWatch {
  readonly #started = performance.now();

  /** `chosen` is what Python chose for the controls that `sent` left open. */
  constructor(
    readonly sent: Record<string, string>,
    readonly chosen: Parts["fields"],
  ) {}

  /** Whether `inputs` ask for the model that is being fitted. */
  serves(inputs: Inputs): boolean {
    const same = (name: string) => {
      const open = this.chosen[name]?.value;
      return (inputs.get(name) ?? open) === (this.sent[name] ?? open);
    };
    const names = [...inputs.keys(), ...Object.keys(this.sent)];
    return names.every((name) => VIEWS.has(name) || same(name));
  }

  isFarFromDone({ round, rounds, comparing }: Round): boolean {
    const done = comparing ? rounds + round : round;
    const left = ((performance.now() - this.#started) / done) * (rounds - round);
    // The first rounds bear the cost of setting up, so they say little about the rest.
    return done > 2 && left > RESTART_MS;
  }
}
