/** One question from build/templates/study/parts.html. Answer number 0 is the right one. */
import { find, onActions } from "../core/dom";
import { match, readings } from "../core/numbers";
import { shuffled } from "../core/shuffle";
import { recordAnswer } from "../core/store/answers";
import { type Say, stringsOf } from "../core/strings";
import { entered, Kept, reenter } from "../core/tab";

/** `order` is that of the options. `correct` waits for the reader, where they mark themselves. */
type Attempt = { order: string[]; entered: string; checked?: boolean; correct?: boolean };

export class Question {
  readonly form: HTMLFormElement;
  readonly id: string;
  private readonly say: Say;
  private readonly onMarked?: () => void;
  private readonly kept: Kept<Attempt>;
  private attempt: Attempt = { order: [], entered: "" };

  /** The same question can be open in a lesson and in a test; `scope` keeps the two apart. */
  constructor(form: HTMLFormElement, scope: string, say: Say, onMarked?: () => void) {
    this.form = form;
    this.id = form.dataset.question ?? "";
    this.say = say;
    this.onMarked = onMarked;
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      if (this.part(".feedback").hidden) this.check();
    });
    form.addEventListener("input", () => this.keep({ entered: entered(form) }));
    onActions(form, {
      "had-it": () => this.mark(true),
      "missed-it": () => this.mark(false),
      "try-again": () => {
        this.reset();
        this.part(".question-ask").focus();
      },
    });
    this.kept = new Kept(`question-${scope}`, this.id);
    const attempt = this.kept.get();
    if (attempt) reenter(form, attempt.entered);
    this.attempt = attempt ?? this.newAttempt();
    this.draw();
  }

  get isMarked(): boolean {
    return this.attempt.correct !== undefined;
  }

  get isRight(): boolean {
    return this.attempt.correct === true;
  }

  reset(): void {
    this.form.reset();
    this.complain("");
    this.attempt = this.newAttempt();
    this.kept.set(undefined);
    this.draw();
  }

  private newAttempt(): Attempt {
    const options = this.form.querySelectorAll<HTMLInputElement>(".option input");
    return { order: shuffled(options).map(({ value }) => value), entered: "" };
  }

  private keep(news: Partial<Attempt>): void {
    this.kept.set(Object.assign(this.attempt, news));
  }

  private part(selector: string): HTMLElement {
    return find(this.form, selector);
  }

  private all(selector: string): HTMLElement[] {
    return [...this.form.querySelectorAll<HTMLElement>(selector)];
  }

  /** The number of the reader's answer, -1 for an unforeseen one, or the key of a complaint. */
  private chosen(): number | string {
    if (this.form.dataset.kind === "recall") return 0;
    const typed = new URLSearchParams(entered(this.form)).get("answer") ?? "";
    if (this.form.dataset.kind === "choice") return typed ? Number(typed) : "unchosen";
    const values = readings(typed);
    if (typeof values === "string") return values;
    const known = this.all("[data-number]").map(({ dataset }) => Number(dataset.number));
    return match(values, known.reverse(), Number(this.part("input").dataset.tolerance));
  }

  private complain(complaint: string): void {
    this.part(".control-error").textContent = complaint;
    this.form.querySelector('[type="text"]')?.setAttribute("aria-invalid", String(!!complaint));
  }

  private draw(): void {
    const { order, checked = false, correct } = this.attempt;
    const { kind, cards } = this.form.dataset;
    for (const value of order) {
      const option = this.form.querySelector(`.option [value="${value}"]`)?.parentElement;
      option?.parentElement?.append(option);
    }
    this.part(".feedback").hidden = !checked;
    this.part('[data-action="check"]').hidden = checked;
    for (const field of this.all('input, [data-action="check"]')) {
      field.toggleAttribute("disabled", checked);
    }
    if (correct === undefined) delete this.form.dataset.marked;
    else this.form.dataset.marked = correct ? "right" : "wrong";
    if (!checked) return;

    const explained = [0, this.chosen()];
    for (const why of this.all("[data-why]"))
      why.hidden = !explained.includes(Number(why.dataset.why));
    for (const part of this.all("[data-right-answer]")) part.hidden = Boolean(correct);
    for (const part of this.all("[data-self-marks]")) part.hidden = correct !== undefined;
    for (const part of this.all('[data-action="try-again"]')) part.hidden = correct === undefined;
    const notes = [
      kind === "recall" && correct !== undefined && (correct ? "marked_right" : "marked_missed"),
      correct === false && Number(cards) > 0 && "cards_due",
    ];
    const verdict = kind === "recall" ? "model_answer" : correct ? "right" : "wrong";
    this.part("[data-verdict]").textContent = this.say(verdict);
    this.part("[data-follow-up]").textContent = notes
      .flatMap((key) => (key ? this.say(key) : []))
      .join(" ");
  }

  private check(): void {
    const chosen = this.chosen();
    this.complain(typeof chosen === "string" ? this.say(`error.${chosen}`) : "");
    if (typeof chosen === "string") return;
    this.keep({ entered: entered(this.form), checked: true });
    if (this.form.dataset.kind === "recall") this.showFeedback();
    else void this.mark(chosen === 0);
  }

  private showFeedback(): void {
    this.draw();
    this.part(".feedback").focus();
  }

  private async mark(correct: boolean): Promise<void> {
    this.keep({ correct });
    this.showFeedback();
    this.onMarked?.();
    // The widget's own warning may be off the screen by now.
    if (!(await recordAnswer(this.id, correct))) {
      this.part("[data-follow-up]").append(" ", this.say("not_saved"));
    }
  }
}

export function questionsIn(widget: HTMLElement, scope: string, onMarked?: () => void): Question[] {
  const say = stringsOf(widget);
  return [...widget.querySelectorAll("form")].map(
    (form) => new Question(form, scope, say, onMarked),
  );
}
