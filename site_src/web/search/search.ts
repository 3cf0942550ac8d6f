/** The search's dialog. All that finds and draws results is fetched when it first opens. */
import { address } from "../core/address";
import { ARTICLE, find, onActions, setText, unfold } from "../core/dom";
import { urlOf } from "../core/site";
import { STALL_MS } from "../core/stall";
import { stringsOf } from "../core/strings";
import type * as Results from "./results";

const TYPING = 'textarea, select, [contenteditable], input:not([type="range"], [type="checkbox"])';

const opener = find(document, "[data-open-search]");
const dialog = find<HTMLDialogElement>(document, "[data-search]");
const field = find<HTMLInputElement>(dialog, "input");
const status = find(dialog, "[data-search-status]");
const retry = find(dialog, '[data-action="retry-search"]');
const output = find(dialog, "[data-search-results]");
const say = stringsOf(dialog);

let loading: Promise<Results.Draw> | undefined;
let failures = 0;

async function load(): Promise<Results.Draw> {
  // A browser remembers a failed import, so each new attempt needs an address of its own.
  const script = new URL(`search.js${failures ? `?attempt=${failures}` : ""}`, import.meta.url);
  const signal = AbortSignal.timeout(STALL_MS);
  const [results, index]: [typeof Results, Response] = await Promise.all([
    import(script.href),
    fetch(urlOf("search/search_index.json"), { signal }),
  ]);
  return results.prepare(await index.json(), say);
}

async function update(): Promise<void> {
  if (!loading) {
    retry.hidden = true;
    setText(status, say("loading"));
    loading = load();
    loading.catch(() => {
      failures++;
      loading = undefined;
      retry.hidden = false;
      setText(status, say("failed"));
    });
  }
  const draw = await loading.catch(() => undefined);
  if (!draw) return;
  const results = draw(field.value);
  output.replaceChildren(...results);
  output.parentElement?.scrollTo(0, 0);
  const outcome = results.length ? "found" : field.value.trim() ? "none" : "hint";
  setText(status, say(outcome, { count: results.length }));
}

function open(): void {
  // A lab that is shown alone has no header, and no search.
  if (dialog.open || !opener.offsetParent) return;
  dialog.showModal();
  field.select();
  void update();
}

function pressInDialog(event: KeyboardEvent): void {
  event.stopPropagation(); // Material would turn the page on "n" or "p".
  const stops = [field, ...output.querySelectorAll("a")];
  const at = stops.indexOf(event.target as HTMLAnchorElement);
  const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (by) {
    event.preventDefault();
    stops.at((at + by) % stops.length)?.focus();
  } else if (at > 0 && /^(.|Backspace)$/.test(event.key)) field.focus();
}

/** A result may lead into a fold. */
const openFoldsAt = (anchor: string) => unfold(document.getElementById(anchor));

function leaveBy(event: MouseEvent): void {
  const link = (event.target as Element).closest<HTMLAnchorElement>("[data-search] a");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  dialog.close();
  if (link.pathname !== location.pathname) return;
  // Without an anchor this page would load afresh, and lose its labs' settings.
  link.hash ||= document.querySelector(`${ARTICLE} h1`)?.id ?? "";
  openFoldsAt(link.hash.slice(1));
}

export function setUpSearch(): void {
  opener.addEventListener("click", open);
  addEventListener("keydown", (event) => {
    if (event.key !== "/" || event.ctrlKey || event.metaKey) return;
    if ((event.target as Element).closest(TYPING)) return;
    event.preventDefault();
    open();
  });
  field.addEventListener("input", update);
  dialog.addEventListener("keydown", pressInDialog);
  dialog.addEventListener("submit", async (event) => {
    event.preventDefault();
    await update();
    if (dialog.open) output.querySelector("a")?.click();
  });
  // Only a press on the backdrop has the dialog itself as its target.
  dialog.addEventListener("mousedown", ({ target }) => target === dialog && dialog.close());
  onActions(dialog, {
    "close-search": () => dialog.close(),
    "retry-search": () => {
      field.focus();
      void update();
    },
  });
  // On the window, to come before core/navigation.ts, which keeps a link's click to itself.
  addEventListener("click", leaveBy, { capture: true });
  addEventListener("popstate", () => dialog.close());
  document$.subscribe(() => openFoldsAt(address.anchor));

  const linked = address.get("q");
  address.set("q", undefined);
  if (linked !== undefined) field.value = linked;
  // overrides/partials/early-press.html holds a press that came before this script.
  if (linked !== undefined || opener.hasAttribute("data-held")) open();
  opener.removeAttribute("data-held");
  opener.removeAttribute("data-waiting");
}
