/** Finds the interactive parts of each page, and loads their code only when one is there. */
import { address } from "./core/address";
import { ignoreStrayTaps } from "./core/double-tap";
import { arrive, setUpNavigation } from "./core/navigation";
import { isFromThisBuild } from "./core/site";
import { keepSymbolsUntranslated } from "./core/untranslated";
import { Widget } from "./core/widget";
import { setUpOffline } from "./offline/offline";
import { setUpSearch } from "./search/search";
import { setUpTerms } from "./terms/terms";

/** `mount` ends once the buttons work. */
type Module = { mount(widget: Widget): void | Promise<void> };

/** This code waits until it is asked for: by the address, or by the button. */
async function present(signal: AbortSignal, fullScreen: boolean): Promise<void> {
  await (await import("./present/present")).present(signal, fullScreen);
}

const presentButton: Module = {
  mount: ({ element, signal }) => element.addEventListener("click", () => present(signal, true)),
};

const WIDGETS: Record<string, () => Promise<Module>> = {
  "[data-cell]": () => import("./cell/cell"),
  "[data-deck]": () => import("./cards/deck"),
  "[data-progress]": () => import("./cards/backups"),
  "[data-check]": () => import("./questions/check"),
  "[data-self-test]": () => import("./questions/self-test"),
  '[data-lab]:not([data-lab="playground"], [data-lab="solver"])': () => import("./lab/lab"),
  '[data-lab="playground"]': () => import("./playground/table"),
  '[data-lab="solver"]': () => import("./solver/solver"),
  "[data-practice]": () => import("./practice/practice"),
  "[data-derive]": () => import("./questions/derive"),
  "[data-worksheets]": () => import("./papers/worksheets"),
  "[data-exam]": () => import("./papers/exam"),
  "[data-homework]": () => import("./papers/homework"),
  "[data-setting]": () => import("./papers/setting"),
  "[data-marking]": () => import("./papers/marking"),
  "[data-exercise]": () => import("./build-it/exercise"),
  "[data-finale]": () => import("./build-it/finale"),
  "[data-offline]": () => import("./offline/save"),
  "[data-toy-tools]": () => import("./toy/toy"),
  "[data-finish]": () => import("./path/finish"),
  "[data-lessons]": () => import("./path/ticks"),
  "[data-today]": () => import("./cards/today"),
  "[data-plan]": () => import("./study/plan-form"),
  "[data-readiness]": () => import("./study/readiness"),
  "[data-prediction]": () => import("./prediction/prediction"),
  "[data-pinned]": () => import("./pinned/pinned"),
  "[data-written]": () => import("./written/written"),
  "[data-lab-menu]": () => import("./lab/menu"),
  "[data-handout]": () => import("./handout/handout"),
  "[data-present]": async () => presentButton,
  "[data-print]": () => import("./print/print"),
};

async function start({ mount }: Module, widget: Widget): Promise<void> {
  if (widget.signal.aborted) return;
  await mount(widget);
  widget.element.removeAttribute("data-waiting");
  // From overrides/partials/early-press.html, which holds it again if its own widget still waits.
  const held = document.querySelector<HTMLElement>("[data-held]");
  held?.removeAttribute("data-held");
  held?.click();
}

let visit = new AbortController();

document$.subscribe(() => {
  visit.abort();
  // After a deploy, instant navigation can bring a page that these scripts were not built for.
  if (!isFromThisBuild()) return location.reload();
  visit = new AbortController();
  const { signal } = visit;
  arrive(signal);
  if (address.get("present") !== undefined) void present(signal, false);
  for (const [selector, load] of Object.entries(WIDGETS)) {
    for (const element of document.querySelectorAll<HTMLElement>(selector)) {
      void load().then((module) => start(module, new Widget(element, signal)));
    }
  }
});

setUpNavigation();
ignoreStrayTaps();
keepSymbolsUntranslated();
setUpSearch();
setUpTerms();
void setUpOffline();
