/** Registers the service worker, and talks to it. */
import { messageSW, Workbox } from "workbox-window";
import { siteRoot } from "../core/site";
import type { Ask, Standing } from "./messages";

// Service workers need https or localhost, and live reload must never be cached.
const wanted = "serviceWorker" in navigator && document.querySelector('link[rel="manifest"]');
export const workbox = wanted ? new Workbox(new URL("sw.js", siteRoot).href) : undefined;
export const registered = workbox?.register().catch(() => undefined);

/** Resolves to undefined where the course cannot be kept offline. */
export async function ask(question: Ask): Promise<Standing | undefined> {
  const registration = await registered;
  if (!workbox || !registration) return undefined;
  return messageSW(registration.active ?? (await workbox.active), question);
}
