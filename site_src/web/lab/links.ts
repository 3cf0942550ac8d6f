/** What the address says of a lab, beyond its inputs. */
import { address, type Inputs } from "../core/address";
import { isReturning } from "../core/navigation";
import { Kept } from "../core/tab";

/** Whether the address points at this lab: by its state, its anchor or `only`. */
export function isLinked(lab: string, anchor: string): boolean {
  return address.get("only") === lab || address.anchor === anchor || address.read(lab).size > 0;
}

/** The address that shows only this lab, in this state. */
export function addressAlone(lab: string, inputs: Inputs): URL {
  const state = [...inputs].map(([name, value]) => [`${lab}.${name}`, value]);
  return new URL(`?${new URLSearchParams([["only", lab], ...state])}`, address.href);
}

/** What Reset returns to: the defaults or, for a lab shown alone, the state that its link gave it. */
export function startingInputs(lab: string, signal: AbortSignal): Inputs {
  if (address.get("only") !== lab) return new Map();
  // A reload comes with the reader's changes in the address, so the start is kept under those.
  const kept = () => new Kept<[string, string][]>("start", `${lab}:${[...address.read(lab)]}`);
  const start = new Map((isReturning() && kept().get()) || address.read(lab));
  addEventListener("pagehide", () => kept().set([...start]), { signal });
  return start;
}
