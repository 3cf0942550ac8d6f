/** Serves one build from the cache. A newer build waits until the reader accepts it. */
import { registerRoute } from "workbox-routing";
import type { Ask, News, Standing } from "../offline/messages";
import * as downloads from "./downloads";
import * as files from "./files";

/** The page for an address that was never saved. Written in by build/offline.py. */
declare const NOT_SAVED: string;
declare const self: ServiceWorkerGlobalScope;

const PROGRESS_MS = 1_000;
const among = (groups: string[]) => (path: string) => groups.includes(files.groupOf(path));
const needsToRun = among([...files.PYTHON_AT_START, ...files.PYTHON_ON_DEMAND]);

async function announce(news: News, clientId?: string): Promise<void> {
  const pages = await self.clients.matchAll();
  // A request from a page's Python worker has an id of its own, so then every page is told.
  const asker = pages.filter((page) => page.id === clientId);
  for (const page of asker.length ? asker : pages) page.postMessage(news);
}

// With `?latest`, a page asks the host for what is deployed now, whichever build is saved.
registerRoute(
  ({ url }) => files.isOurs(url.href) && !url.searchParams.has("latest"),
  async (options) => {
    try {
      const response = await files.strategy.handle(options);
      if (response.status === 404 && needsToRun(files.pathOf(options.url.href))) {
        await announce({ type: "outdated" }, (options.event as FetchEvent).clientId);
      }
      return response;
    } catch (error) {
      if (options.request.mode !== "navigate") throw error;
      const page = NOT_SAVED.replace("<head>", `<head><base href="${self.registration.scope}">`);
      return new Response(page, { headers: { "Content-Type": "text/html; charset=utf-8" } });
    }
  },
);

// A host adds the slash that an address lacks, and so must the saved course. It cannot for the
// home page, because browsers do not pass `/course` to the service worker of `/course/`.
registerRoute(
  ({ url, request }) =>
    request.mode === "navigate" && files.isOurs(`${url.origin}${url.pathname}/`),
  async ({ url }) => Response.redirect(`${url.origin}${url.pathname}/${url.search}`, 301),
);

async function act(ask: Ask): Promise<void> {
  if (ask.type === "SKIP_WAITING") await self.skipWaiting();
  if (ask.type === "stop") downloads.job?.stop();
  if (ask.type === "save") {
    await files.rememberToKeepEverything();
    void downloads.carryOn(files.paths);
  }
  if (ask.type === "save" || ask.type === "progress") {
    const moment = new Promise((resolve) => setTimeout(resolve, PROGRESS_MS));
    await Promise.race([downloads.job?.done ?? moment, moment]);
  }
  if (ask.type === "keep") {
    const used = ask.urls.filter(files.isOurs).map(files.pathOf);
    // A page from a newer deploy names none of this build's files, and has no use for the others.
    const groups = ask.python ? files.PYTHON_AT_START : ask.scripts ? ["web"] : [];
    const others = used.length ? files.paths.filter(among(groups)) : [];
    await downloads.store([...new Set([...used, ...others])]);
  }
}

async function answer({ data, ports }: ExtendableMessageEvent): Promise<void> {
  try {
    await act(data);
  } finally {
    const working = downloads.job !== undefined;
    const left = await files.missing(files.paths).catch(() => files.paths);
    ports[0]?.postMessage({
      whole: left.length === 0,
      wanted: await files.keepsEverything().catch(() => false),
      working,
      fraction: downloads.fractionArrived(left),
    } satisfies Standing);
  }
}

/** An update is offered only once it can replace everything that the reader has offline. */
async function install(): Promise<void> {
  const kept = await files.keptBefore();
  await downloads.carryOn(kept);
  if ((await files.missing(kept)).length) throw new Error("The update is not complete yet");
}

self.addEventListener("message", (event) => event.waitUntil(answer(event)));
self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => {
  event.waitUntil(Promise.all([files.dropOtherBuilds(), self.clients.claim()]));
});
