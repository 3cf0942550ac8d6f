/**
 * Sees a newer build's download through, and then offers it. Only the reader switches, since a
 * reload loses what lives in memory alone, such as the playground's table.
 */
import { messageSW, type Workbox } from "workbox-window";
import { find, onActions } from "../core/dom";
import { follow, type Outcome } from "./follow";
import type { Ask, News, Standing } from "./messages";

const UPDATE_CHECK_MS = 10 * 60_000;
/** Each try keeps the files that it finished, so the next has less to fetch. */
const MOST_TRIES = 3;

async function installed(worker: ServiceWorker): Promise<Outcome> {
  const tell = (ask: Ask): Promise<Standing> => messageSW(worker, ask);
  const ended = new Promise<void>((resolve) => {
    worker.addEventListener("statechange", () => resolve());
  });
  const outcome = await follow(async () => {
    const standing = await Promise.race([ended, tell({ type: "progress" })]);
    const { state } = worker;
    const fraction = standing?.fraction ?? 0;
    return { working: state === "installing", whole: state !== "redundant", fraction };
  });
  if (outcome === "stalled") void tell({ type: "stop" });
  return outcome;
}

export function offerUpdates(workbox: Workbox, registration: ServiceWorkerRegistration): void {
  const offer = find(document, "[data-update]");
  const stalled = find(document, "[data-update-stalled]");
  const show = (notice?: HTMLElement) => {
    for (const each of [offer, stalled]) each.hidden = each !== notice;
  };
  const check = () => void registration.update().catch(() => undefined); // Fails when offline.
  const retry = () => void registration.update().catch(() => show(stalled));
  let accepted = false;
  let tries = 0;

  const accept = () => {
    accepted = true;
    if (registration.waiting) workbox.messageSkipWaiting();
    else location.reload(); // Another tab has taken the update already.
  };
  const watch = async () => {
    if (!registration.installing || !registration.active) return;
    const outcome = await installed(registration.installing);
    if (outcome === "ready") show(offer);
    else if (outcome === "failed" && ++tries < MOST_TRIES) retry();
    else show(stalled);
  };

  if (registration.waiting && registration.active) show(offer);
  void watch();
  registration.addEventListener("updatefound", watch);
  workbox.addEventListener("controlling", () => accepted && location.reload());
  navigator.serviceWorker.addEventListener("message", ({ data }: MessageEvent<News>) => {
    if (data.type !== "outdated") return;
    if (registration.waiting) show(offer);
    else check();
  });
  onActions(offer, { update: accept, later: () => show() });
  onActions(stalled, {
    "retry-update": () => {
      show();
      tries = 0;
      retry();
    },
    later: () => show(),
  });
  // Instant navigation loads no page, so the browser would not look for updates by itself.
  setInterval(check, UPDATE_CHECK_MS);
  if (navigator.serviceWorker.controller) check();
}
