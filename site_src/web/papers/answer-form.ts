/** The fields that apps/papers/form.py writes. Nothing here marks them. */
import { find } from "../core/dom";
import { readings } from "../core/numbers";
import { type Say, stringsOf } from "../core/strings";
import { entered, reenter } from "../core/tab";

export type Answers = Record<string, string>;

export class AnswerForm {
  readonly form: HTMLFormElement;
  readonly #say: Say;

  constructor(
    readonly widget: HTMLElement,
    onEdit: () => unknown,
  ) {
    this.form = find(widget, "[data-answers]");
    this.#say = stringsOf(widget);
    this.form.addEventListener("submit", (event) => event.preventDefault());
    this.form.addEventListener("change", () => this.#pointOutUnreadable());
    this.form.addEventListener("input", () => {
      this.#count();
      onEdit();
    });
  }

  get answers(): Answers {
    const filled = [...new URLSearchParams(entered(this.form))].filter(([, text]) => text.trim());
    return Object.fromEntries(filled);
  }

  get blanks(): number {
    return this.#boxes - Object.keys(this.answers).length;
  }

  get #boxes(): number {
    return new Set([...this.form.querySelectorAll("input")].map(({ name }) => name)).size;
  }

  show(html: string, answers: Answers): void {
    this.form.innerHTML = html;
    reenter(this.form, String(new URLSearchParams(answers)));
    this.#count();
    this.#pointOutUnreadable();
  }

  #count(): void {
    const parts = { n: this.#boxes - this.blanks, all: this.#boxes };
    find(this.widget, "[data-answered]").textContent = this.#say("answered", parts);
  }

  /** While it can still be mended, since it would earn nothing. */
  #pointOutUnreadable(): void {
    for (const field of this.form.querySelectorAll<HTMLInputElement>('[type="text"]')) {
      const read = readings(field.value);
      const complaint = read === "comma" || read === "not_number" ? this.#say(read) : "";
      const note = find(field.parentElement ?? this.form, ".control-error");
      field.setAttribute("aria-invalid", String(Boolean(complaint)));
      if (note.textContent !== complaint) note.textContent = complaint;
    }
  }
}
