/**
 * A question or a derivation that is marked at once, from build/templates/study/parts.html.
 * The marker has written its word on each foreseen answer into the page, and this looks it up.
 */
import { address } from "../core/address";
import { find } from "../core/dom";
import { isReturning } from "../core/navigation";
import { readings } from "../core/numbers";
import { shuffled } from "../core/shuffle";
import { blankAttempt, SavedAttempt } from "../core/store/attempts";
import { readProgress } from "../core/store/store";
import { Widget } from "../core/widget";
import { answerIn, boxesIn, fill, showMark, Work } from "./work";

const optionsIn = (holder: Element) => [
  ...holder.querySelectorAll<HTMLInputElement>(".option input"),
];

function foreseen(box: HTMLElement, answer: string): HTMLElement | undefined {
  const numbers = readings(answer);
  return [...box.querySelectorAll<HTMLElement>("[data-gives]")].find(({ dataset }) => {
    if (!dataset.span) return (dataset.option ?? answer) === answer;
    const [low = 0, high = 0] = dataset.span.split(" ").map(Number);
    return Array.isArray(numbers) && numbers.some((one) => low <= one && one <= high);
  });
}

export class Quiz {
  readonly id: string;
  readonly #controls: Widget;
  readonly #boxes: HTMLElement[];
  #order: string[] = [];

  constructor(
    readonly form: HTMLFormElement,
    readonly widget: Widget,
    readonly work: Work,
    readonly onChange?: (quiz: Quiz) => void,
  ) {
    this.id = form.dataset.question ?? "";
    this.#controls = new Widget(form, widget.signal);
    this.#boxes = boxesIn(form);
    widget.onSubmit(form, () => this.#check());
    form.addEventListener("input", () => this.#note());
    this.#controls.onActions({
      "had-it": () => this.#conclude(true),
      "missed-it": () => this.#conclude(false),
      "try-again": () => {
        this.reset();
        this.focus();
      },
    });
    widget.onPresenting(() => {
      form.reset();
      this.#resume();
      this.onChange?.(this);
    });
    this.#resume();
  }

  /** A class must not see the answers from a rehearsal. Those stay stored until it gives its own. */
  #resume(): void {
    const stored = address.get("present") === undefined ? this.work.saved.value : undefined;
    this.work.attempt = stored ?? blankAttempt();
    const { answers, editions, order } = this.work.attempt;
    const { edition } = this.#controls.part("item").dataset;
    const isStale = (editions[this.id] ?? edition) !== edition;
    if (isStale || (this.isLinked && this.outcome !== undefined)) this.reset();
    else {
      if (stored) fill(this.form, answers);
      this.#arrange(order);
    }
  }

  /** Whether a link has just led the reader to this very question. */
  get isLinked(): boolean {
    return address.anchor === this.form.id && !isReturning();
  }

  get outcome(): boolean | undefined {
    return this.work.attempt.counted;
  }

  get isFinished(): boolean {
    return !this.#open && this.outcome !== undefined;
  }

  /** How many boxes had a wrong answer, and how many there are. */
  get tally(): { wrong: number; all: number } {
    const wrong = this.#boxes.filter((box) => this.#verdicts(box).includes("wrong")).length;
    return { wrong, all: this.#boxes.length };
  }

  focus(): void {
    find(this.form, ".statement").focus();
  }

  reset(): void {
    this.form.reset();
    this.work.restart();
    this.#complain("");
    this.#arrange([]);
  }

  /** In a derivation a wrong line is explained, and the reader chooses again. */
  get #open(): HTMLElement | undefined {
    const insists = "lineByLine" in this.form.dataset;
    return this.#boxes.find((box) =>
      insists ? !this.#verdicts(box).includes("right") : !this.#tried(box).length,
    );
  }

  #tried({ dataset }: HTMLElement): string[] {
    return this.work.attempt.checks.flatMap(({ answers }) => answers[dataset.answer ?? ""] ?? []);
  }

  #verdicts(box: HTMLElement): (string | undefined)[] {
    return this.#tried(box).map((answer) => foreseen(box, answer)?.dataset.gives);
  }

  #arrange(kept: string[]): void {
    const options = optionsIn(this.form);
    const nameOf = ({ name, value }: HTMLInputElement) => `${name}=${value}`;
    this.#order = kept.length ? kept : shuffled(options).map(nameOf);
    options.sort((a, b) => this.#order.indexOf(nameOf(a)) - this.#order.indexOf(nameOf(b)));
    for (const { parentElement: option } of options) {
      option?.parentElement?.querySelector(".comment")?.before(option);
    }
    this.#draw();
  }

  #note(): void {
    this.work.attempt.order = this.#order;
    this.work.note(this.form);
  }

  #complain(key: string): void {
    find(this.form, ".control-error").textContent = key && this.widget.say(key);
    this.form.querySelector('[type="text"]')?.setAttribute("aria-invalid", String(Boolean(key)));
  }

  #check(): void {
    const box = this.#open;
    if (!box) return;
    const answer = answerIn(box);
    const number = box.matches(".numeric") ? readings(answer) : [];
    const unchosen = box.matches(".choice") && !box.querySelector(":checked:enabled");
    const complaint = unchosen ? "unchosen" : typeof number === "string" ? number : "";
    this.#complain(complaint);
    if (complaint) return;
    this.#note();
    this.work.check({ [box.dataset.answer ?? ""]: answer });
    // An attempt has one outcome: its first wrong answer, or its last with none wrong.
    const isJudged = !box.matches(".recall") && (this.tally.wrong || !this.#open);
    if (isJudged) void this.#conclude(!this.tally.wrong, box);
    else this.#show(box);
  }

  async #conclude(correct: boolean, box = this.#boxes[0]): Promise<void> {
    const stored = this.work.count(this.id, correct);
    this.#show(box);
    // The widget's own warning may be off the screen by now.
    if (!(await stored)) this.#controls.part("follow-up").append(" ", this.widget.say("not_saved"));
  }

  #show(box?: HTMLElement): void {
    this.#draw();
    this.onChange?.(this);
    box?.querySelector<HTMLElement>(".comment:not([hidden], :empty), .model-answer")?.focus();
  }

  #drawBox(box: HTMLElement, stage: string): void {
    const tried = this.#tried(box);
    const last = tried.at(-1);
    const mark = last === undefined ? undefined : foreseen(box, last);
    showMark(box, mark?.dataset.gives, mark?.innerHTML);
    box.closest("fieldset")?.setAttribute("data-stage", stage);
    box.toggleAttribute("data-revealed", stage === "done");
    for (const field of box.querySelectorAll<HTMLInputElement>("input, textarea")) {
      const gives = foreseen(box, field.value)?.dataset.gives ?? "";
      const isShown = tried.includes(field.value) || (stage === "done" && gives === "right");
      field.disabled = stage === "done" || tried.includes(field.value);
      field.closest(".option")?.setAttribute("data-tried", isShown ? gives : "");
    }
  }

  #draw(): void {
    const { outcome, isFinished, form } = this;
    const open = this.#open;
    for (const box of this.#boxes) {
      this.#drawBox(box, box === open ? "open" : this.#tried(box).length ? "done" : "ahead");
    }
    const now = open ? "open" : isFinished ? "finished" : "revealed";
    for (const button of form.querySelectorAll<HTMLButtonElement>("[data-while]")) {
      button.hidden = button.disabled = button.dataset.while !== now;
    }
    if (isFinished) form.dataset.marked = outcome ? "right" : "wrong";
    else delete form.dataset.marked;
    const notes = [
      isFinished && form.dataset.kind === "recall" && (outcome ? "marked_right" : "marked_missed"),
      outcome === false && Number(form.dataset.cards) > 0 && "cards_due",
    ];
    this.#controls.part("follow-up").textContent = notes
      .flatMap((key) => (key ? this.widget.say(key) : []))
      .join(" ");
  }
}

/** A question can be open in a lesson and in a test. Each `scope` has its own attempts. */
export async function quizzesIn(
  widget: Widget,
  scope: string,
  onChange?: (quiz: Quiz) => void,
): Promise<Quiz[]> {
  widget.warnOfStorage();
  const progress = await readProgress();
  return [...widget.element.querySelectorAll("form")].map((form) => {
    const work = new Work(new SavedAttempt(scope + form.dataset.question, progress));
    return new Quiz(form, widget, work, onChange);
  });
}
