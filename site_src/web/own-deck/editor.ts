/** Edits one card: its note, whether it is hidden, and its sides if it is the reader's own. */
import { elementOf } from "../cards/on-page";
import { find } from "../core/dom";
import { readProgress } from "../core/store/store";
import { SavedFields } from "../core/store/versions";
import { Kept } from "../core/tab";
import type { Widget } from "../core/widget";
import { showTyped } from "./typed";

const BOXES = ["front", "back", "note"] as const;

type Saved = {
  sides: SavedFields<"cards">;
  note: SavedFields<"notes">;
  hidden: SavedFields<"hidden">;
};

/** Random as well as timed, because two devices' cards are merged. */
export const newCardId = (): string =>
  `own.${Date.now().toString(36)}${Math.random().toString(36).slice(2, 8)}`;

/** Each key press is stored, so there is nothing to save and nothing to lose. */
export class Editor {
  readonly #dialog: HTMLDialogElement;
  readonly #editing = new Kept<string>("editing-card");
  #saved: Saved | undefined;
  #opening = new AbortController();

  constructor(readonly widget: Widget) {
    this.#dialog = find(widget.element, "dialog");
    this.#dialog.addEventListener("input", () => this.#save());
    this.#dialog.addEventListener("close", () => this.#dialog.open || this.#editing.set(undefined));
    widget.signal.addEventListener("abort", () => {
      this.#opening.abort();
      this.#editing.set(undefined);
    });
    widget.onActions({
      "close-editor": () => this.#dialog.close(),
      "add-another": () => this.open(newCardId()),
      "delete-card": () => confirm(widget.say("own.confirm")) && this.#delete(),
    });
  }

  /** After a reload or a change of language. */
  async resume(): Promise<void> {
    const id = this.#editing.get();
    if (id) await this.open(id);
  }

  async open(id: string): Promise<void> {
    const { widget } = this;
    const progress = await readProgress();
    if (widget.signal.aborted) return;
    const saved = {
      sides: new SavedFields("cards", id, progress),
      note: new SavedFields("notes", id, progress),
      hidden: new SavedFields("hidden", id, progress),
    };
    this.#saved = saved;
    this.#editing.set(id);
    const ofCourse = elementOf(id);
    for (const part of this.#dialog.querySelectorAll<HTMLElement>("[data-own-only]")) {
      part.hidden = Boolean(ofCourse);
    }
    widget.part("question-edited").innerHTML = ofCourse ? find(ofCourse, "summary").innerHTML : "";
    this.#fill();

    this.#opening.abort();
    this.#opening = new AbortController();
    const others = widget.part("other-versions");
    others.replaceChildren();
    for (const work of [saved.sides, saved.note]) {
      work.offerOthers(others, this.#opening.signal, () => this.#fill());
    }
    if (!this.#dialog.open) this.#dialog.showModal();
    this.#box(ofCourse ? "note" : "front").focus();
  }

  #box(name: string): HTMLTextAreaElement {
    return this.widget.field(name);
  }

  #fill(): void {
    const { sides, note, hidden } = this.#saved ?? {};
    const texts = { front: "", back: "", ...sides?.value, note: note?.value?.text ?? "" };
    for (const name of BOXES) this.#box(name).value = texts[name];
    this.widget.field("hidden").checked = hidden?.value?.hidden ?? false;
    this.#preview();
  }

  #preview(): void {
    for (const name of BOXES) {
      const { value } = this.#box(name);
      const preview = find(this.#dialog, `[data-preview="${name}"]`);
      preview.hidden = !value.includes("$");
      if (!preview.hidden) void showTyped(preview, value);
    }
  }

  #save(): void {
    this.#preview();
    if (!this.#saved) return;
    const { sides, note, hidden } = this.#saved;
    const [front = "", back = "", text = ""] = BOXES.map((name) => this.#box(name).value);
    const { checked } = this.widget.field("hidden");
    // A blank is stored only over something, or it would win over another device's work.
    if (front || back || sides.value) void sides.save({ front, back });
    if (text || note.value) void note.save({ text });
    if (checked || hidden.value) void hidden.save({ hidden: checked });
  }

  /** The blank card stays as the newest version, so an older backup cannot bring the card back. */
  #delete(): void {
    for (const name of BOXES) this.#box(name).value = "";
    this.widget.field("hidden").checked = false;
    this.#save();
    this.#dialog.close();
  }
}
