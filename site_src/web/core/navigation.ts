/** Moves between pages without a reload, which keeps Python running. */
import { ARTICLE } from "./dom";
import { forgetPlace, goToPlace, keepPlace, reopenFolds, takeUpBookmark } from "./place";
import { homes, language, siteRoot } from "./site";
import { Kept } from "./tab";

const PAUSE_MS = 2000;
const ownHome = siteRoot.pathname + homes[language];

/** The same in every language, such as "why/". */
const addressOf = (url: { pathname: string }) => url.pathname.slice(ownHome.length);

/** The page on show. After Back, `location` changes before the page does. */
let shownAddress: string | undefined;
let shownArticle: Element | null = null;
let visit: AbortSignal;
let returning = false;

/** Where the link last pressed leads. It is kept, because its page may come by a load of its own. */
type Followed = { pathname: string; returning: boolean };
const keptLink = new Kept<Followed>("followed-link");
let followed = keptLink.get();

function noteLink(link: Followed | undefined): void {
  followed = link;
  keptLink.set(link);
}

/** True after a reload, Back, Forward, a change of language or Continue. False after other links. */
export const isReturning = (): boolean => returning;

/** After a link or Back, the address is the next page's while this page's widgets still run. */
export const isLeaving = (): boolean =>
  shownAddress !== undefined && shownAddress !== addressOf(location);

function isPageInThisLanguage(url: URL): boolean {
  const otherHomes = Object.values(homes)
    .map((home) => siteRoot.pathname + home)
    .filter((home) => home.length > ownHome.length);
  return (
    url.origin === location.origin &&
    url.pathname.startsWith(ownHome) &&
    url.pathname.endsWith("/") &&
    !otherHomes.some((home) => url.pathname.startsWith(home))
  );
}

/**
 * Material decides what to follow from the sitemap, which names one fixed address.
 * Deciding here lets one build work on any host and under any sub-path.
 */
function follow(event: MouseEvent): void {
  const link = (event.target as Element).closest("a");
  if (!link?.href || link.target || link.hasAttribute("download")) return;
  event.stopPropagation();
  pointLanguageLinksHere();
  leave();
  const url = new URL(link.href);
  const modified = event.metaKey || event.ctrlKey || event.shiftKey || event.altKey;
  if (modified) return;
  const resumes = link.matches("[data-continue], [data-resume]") && takeUpBookmark(addressOf(url));
  if (resumes || link.matches(".language-link")) {
    noteLink({ pathname: url.pathname, returning: true });
  }
  if (!isPageInThisLanguage(url)) return;
  if (url.pathname === location.pathname) {
    // A link to a heading keeps the labs' state; a link to another state loads afresh.
    if (url.hash && !link.matches(`${ARTICLE} :not(.headerlink)`)) {
      link.search = location.search;
      setTimeout(() => goToPlace(undefined, visit));
    }
    return;
  }
  event.preventDefault();
  noteLink({ pathname: url.pathname, returning: resumes });
  history.replaceState({ x: scrollX, y: scrollY }, "");
  history.pushState(null, "", url);
  location$.next(url);
}

/** The header outlives each page, so its links to the other languages must follow the reader. */
function pointLanguageLinksHere(): void {
  const address = addressOf(location) + location.search;
  for (const link of document.querySelectorAll<HTMLAnchorElement>("a.language-link")) {
    link.href = new URL(homes[link.hreflang] + address, siteRoot).href;
  }
}

/** Material never lets go of an old page's sidebar, so the rest of that page is cut loose from it. */
function releaseOldPages(): void {
  let parts: Element[] = [];
  document$.subscribe(() => {
    for (const part of parts) if (!part.isConnected) part.remove();
    parts = [...document.querySelectorAll(".md-main, .md-main__inner > *, .md-sidebar__inner")];
  });
}

/** Material goes to a new page's heading, which fires `popstate`, before it announces that page. */
function leave(): void {
  if (shownAddress !== undefined && shownArticle?.isConnected) keepPlace(shownAddress);
}

function cameBack(): boolean {
  if (followed?.pathname === location.pathname) return followed.returning;
  const [load] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return shownAddress !== undefined || load?.type !== "navigate";
}

/** Call for each page, before its widgets start. `signal` aborts when the reader leaves it. */
export function arrive(signal: AbortSignal): void {
  const address = addressOf(location);
  returning = cameBack();
  noteLink(undefined);
  if (!returning) forgetPlace(address);
  // Material would open the page as far down as the reader scrolled while waiting for it.
  if (shownAddress !== undefined && address !== shownAddress) scrollTo(0, 0);
  reopenFolds(address);
  // Material fetches a page again the first time that the reader follows a link within it.
  void goToPlace(address === shownAddress ? undefined : address, signal);
  [shownAddress, shownArticle, visit] = [address, document.querySelector(ARTICLE), signal];
}

export function setUpNavigation(): void {
  addEventListener("popstate", leave);
  addEventListener("pagehide", leave);
  // A phone may discard a tab in the background without another word.
  document.addEventListener("visibilitychange", leave);
  // Wherever the reader pauses, in case they go back to the top before they leave.
  let pause: number | undefined;
  addEventListener("scroll", () => {
    clearTimeout(pause);
    pause = setTimeout(leave, PAUSE_MS);
  });
  document.addEventListener("click", follow, { capture: true });
  document$.subscribe(pointLanguageLinksHere);
  releaseOldPages();
}
