/**
 * Sees a service worker's long download through. Browsers end a worker that no page is talking to,
 * Firefox after a minute, so the page keeps asking. The next question restarts an ended one.
 */
import { STALL_MS } from "../core/stall";
import type { Standing } from "./messages";

const ANSWER_MS = 4_000;
/** An ended worker loses its unfinished files. One that keeps being ended gets nowhere. */
const MOST_SETBACKS = 3;

export type Outcome = "ready" | "failed" | "stalled";

export async function follow(
  askAgain: () => Promise<Omit<Standing, "wanted"> | undefined>,
  onProgress?: (fraction: number) => void,
): Promise<Outcome> {
  let [latest, furthest, setbacks, movedAt] = [0, 0, 0, Date.now()];
  while (Date.now() - movedAt < STALL_MS && setbacks <= MOST_SETBACKS) {
    const silence = new Promise<undefined>((resolve) => setTimeout(resolve, ANSWER_MS));
    const standing = await Promise.race([askAgain(), silence]);
    if (!standing) {
      await silence;
      continue;
    }
    const { working, whole, fraction } = standing;
    if (!working) return whole ? "ready" : "failed";
    if (fraction !== latest) movedAt = Date.now();
    if (fraction < latest) setbacks++;
    if (fraction > furthest) [furthest, setbacks] = [fraction, 0];
    latest = fraction;
    onProgress?.(fraction);
  }
  return "stalled";
}
