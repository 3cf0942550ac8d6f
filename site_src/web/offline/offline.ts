/**
 * Keeps what the reader uses, and sets up the rest of offline use. A page is kept when visited,
 * Python once it has started, and its later portions and every other file once they are fetched.
 */
import { address } from "../core/address";
import { saveFile } from "../core/files";
import { labPython, readerPython } from "../core/python/python";
import { siteRoot } from "../core/site";
import { holdInstallOffer } from "./install";
import { ask, registered, workbox } from "./registration";
import { wholeCourse } from "./saving";
import { offerUpdates } from "./updates";

const HEARTBEAT_MS = 10_000;
/** Keeping Python fetches every script too, which can wait until its first answer is on show. */
const FIRST_ANSWER_MS = 1_500;

/** The first page, and all that it loaded, arrived before the service worker could see it. */
function keepWhatIsInUse(): void {
  const keep = (urls: string[], python = false) => void ask({ type: "keep", urls, python });
  document$.subscribe(() => keep([address.href]));
  const observer = new PerformanceObserver((list) => {
    const finished = list.getEntriesByType("resource") as PerformanceResourceTiming[];
    keep(finished.filter((entry) => !entry.workerStart).map((entry) => entry.name));
  });
  observer.observe({ type: "resource", buffered: true });
  for (const python of [labPython, readerPython]) {
    python.addEventListener("change", () => {
      if (python.state !== "ready") return;
      setTimeout(() => keep([import.meta.url, ...python.extras], true), FIRST_ANSWER_MS);
    });
    // Python arrives through the service worker, which must not be ended halfway.
    setInterval(() => python.state === "loading" && ask({ type: "status" }), HEARTBEAT_MS);
  }
}

/** Browsers take a `download` link straight to the network, past the service worker. */
async function downloadFromCache(event: MouseEvent): Promise<void> {
  const link = (event.target as Element).closest<HTMLAnchorElement>("a[download]");
  if (!link?.href.startsWith(siteRoot.href) || !navigator.serviceWorker.controller) return;
  event.preventDefault();
  const response = await fetch(link.href).catch(() => undefined);
  if (!response?.ok) return location.assign(link.href); // That page says what is wrong.
  const name = link.download || decodeURIComponent(link.pathname.split("/").at(-1) ?? "");
  // A more exact type would make some browsers add their own ending to the name.
  saveFile(name, await response.blob(), "application/octet-stream");
}

export async function setUpOffline(): Promise<void> {
  holdInstallOffer();
  const registration = await registered;
  if (workbox && registration) {
    keepWhatIsInUse();
    offerUpdates(workbox, registration);
    document.addEventListener("click", downloadFromCache);
  }
  await wholeCourse.resume();
}
