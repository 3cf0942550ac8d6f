/** A paper's boxes while they are being filled in. Nothing here marks them. */
import { readings } from "../core/numbers";
import type { Widget } from "../core/widget";
import { type Answers, answerIn, boxesIn, fill, showMark } from "../questions/work";

/** As apps/papers/sitting.py replies. */
export type Posed = { html: string; answers: Answers };

export class AnswerForm {
  readonly form: HTMLFormElement;

  /** `onEdit` gets the part of the paper round the box that has changed. */
  constructor(
    readonly widget: Widget,
    onEdit: (around: Element) => unknown,
  ) {
    this.form = widget.part("answers");
    widget.onSubmit(this.form);
    this.form.addEventListener("change", () => this.#pointOutUnreadable());
    this.form.addEventListener("input", ({ target }) => {
      this.#count();
      onEdit((target as Element).closest("[data-item]") ?? this.form);
    });
  }

  get blanks(): number {
    return boxesIn(this.form).filter((box) => !answerIn(box).trim()).length;
  }

  show({ html, answers }: Posed): void {
    this.form.innerHTML = html;
    fill(this.form, answers);
    this.#count();
    this.#pointOutUnreadable();
  }

  #count(): void {
    const all = boxesIn(this.form).length;
    const parts = { n: all - this.blanks, all };
    this.widget.part("answered").textContent = this.widget.say("answered", parts);
  }

  /** While it can still be mended, since it would earn nothing. */
  #pointOutUnreadable(): void {
    for (const box of boxesIn(this.form).filter((one) => one.matches(".numeric"))) {
      const read = readings(answerIn(box));
      if (read === "comma" || read === "not_number")
        showMark(box, "unreadable", this.widget.say(read));
      else showMark(box);
    }
  }
}
