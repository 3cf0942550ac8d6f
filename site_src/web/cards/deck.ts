/** The flashcards: connects buttons, keys and the address to a session. */
import { address } from "../core/address";
import { MINUTE } from "../core/days";
import { find } from "../core/dom";
import { noteLeftOut } from "../core/left-out";
import { GRADES } from "../core/store/format";
import { readProgress } from "../core/store/store";
import type { Widget } from "../core/widget";
import { setUpOwnDeck } from "../own-deck/own-deck";
import { offerHabits } from "./habit";
import { askForMore, scheduleOnPage } from "./on-page";
import { Session } from "./session";
import { draw, drawStoredReviews } from "./view";

const KEYS: Record<string, string> = {
  " ": '[data-action="reveal"]',
  Enter: '[data-action="reveal"]',
  ArrowRight: '[data-action="next"]',
  u: '[data-action="undo"]',
  U: '[data-action="undo"]',
  ...Object.fromEntries(GRADES.map((grade, index) => [index + 1, `[data-grade="${grade}"]`])),
};

/** Keys press the buttons while the card is on screen, unless something else wants the key. */
function listenToKeys(deck: HTMLElement, signal: AbortSignal): void {
  const press = (event: KeyboardEvent) => {
    const { top, bottom } = find(deck, ".card-face").getBoundingClientRect();
    const visible = bottom > 0 && top < innerHeight;
    const selector = KEYS[event.key];
    const activates = event.key === " " || event.key === "Enter";
    const owners = `dialog, input, select, textarea, .scrolls${activates ? ", a, button, summary" : ""}`;
    if (!selector || !visible || (event.target as Element).closest(owners)) return;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    const button = find(deck, selector);
    if (!button.hidden && !event.repeat) button.click();
  };
  document.addEventListener("keydown", press, { signal });
}

function followAddress(choices: HTMLSelectElement[]): void {
  for (const select of choices) {
    const wanted = address.get(select.id);
    const option = [...select.options].find(({ value }) => value === wanted);
    if (option) option.selected = true;
  }
}

function keepInAddress(choices: HTMLSelectElement[]): void {
  for (const { id, value, selectedIndex } of choices) {
    address.set(id, selectedIndex ? value : undefined);
  }
}

export async function mount(widget: Widget): Promise<void> {
  const { element: deck, signal } = widget;
  const topic = widget.field<HTMLSelectElement>("deck");
  const mode = widget.field<HTMLSelectElement>("mode");
  const face = find(deck, ".card-face");
  const newSession = (fresh = false) =>
    new Session(scheduleOnPage(progress), topic.value, mode.value === "cram", fresh);
  let progress = await readProgress();
  let acting = false;

  async function load(): Promise<void> {
    progress = await readProgress();
  }

  function show(): void {
    if (signal.aborted) return;
    session.update(scheduleOnPage(progress));
    session.keep();
    draw(widget, session, progress);
    drawStoredReviews(widget, progress.storedReviews);
  }

  /** One press at a time, so that a double tap cannot grade a card twice. */
  async function act(action: () => unknown): Promise<void> {
    if (acting) return;
    acting = true;
    await action();
    acting = false;
    show();
    // A figure or a long answer makes a card tall, and the reader should not have to scroll.
    widget.part("grades").scrollIntoView({ block: "nearest" });
    if (!session.revealed) face.scrollIntoView({ block: "nearest" });
    (session.revealed ? find(deck, '[data-side="back"]') : face).focus({ preventScroll: true });
  }

  function restart(fresh: boolean): void {
    keepInAddress([topic, mode]);
    session = newSession(fresh);
    show();
  }

  widget.warnOfStorage();
  noteLeftOut(widget, [address.get(topic.id)], topic.options);
  followAddress([topic, mode]);
  if (signal.aborted) return;
  let session = newSession();
  show();
  const editor = setUpOwnDeck(widget);
  offerHabits(widget);

  const reveal = () => act(() => session.reveal());
  face.addEventListener("click", () => session.current && !session.revealed && reveal());
  find(deck, "form").addEventListener("change", () => restart(false));
  widget.onActions({
    reveal,
    next: () => act(() => session.skip()),
    shuffle: () => act(() => session.shuffle()),
    undo: () => act(() => session.undo().then(load)),
    more: () => act(() => askForMore(session.schedule)),
    edit: async () => session.current && (await editor).open(session.current.id),
    cram: () => {
      mode.value = "cram";
      return act(() => restart(true));
    },
  });
  for (const grade of GRADES) {
    find(deck, `[data-grade="${grade}"]`).addEventListener("click", () =>
      act(async () => {
        await session.grade(grade).then(load);
        session.update(scheduleOnPage(progress));
        session.advance();
      }),
    );
  }
  listenToKeys(deck, signal);

  // Another tab, a restore or the passing of time can each change what is due.
  widget.onProgress(() => acting || load().then(() => acting || show()));
  widget.every(MINUTE, () => acting || show());
  await editor;
}
