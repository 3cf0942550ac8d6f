/** The mock exam. Python sets and marks it; this keeps the answers and the time. */
import { address, type Inputs } from "../core/address";
import { find, onActions } from "../core/dom";
import { language, urlOf } from "../core/site";
import { recordAnswer } from "../core/store/answers";
import { type Say, stringsOf } from "../core/strings";
import { Kept } from "../core/tab";
import type { Widget } from "../core/widget";
import { AnswerForm, type Answers } from "./answer-form";
import { ExamChoices } from "./exam-choices";
import { PaperRequests } from "./requests";

/** `ends` is a time on the clock, so the exam runs on while its page is closed. */
type Sitting = {
  paper: string;
  minutes: number;
  ends: number;
  answers: Answers;
  over?: "handed_in" | "time_up";
  recorded?: boolean;
};
type Reply = { html: string; outcomes?: Record<string, boolean> };

const LAST_MINUTE_MS = 60_000;

const nameOf = (inputs: Inputs) => String(new URLSearchParams([...inputs]));
const sittingNamed = (name: string) => new Kept<Sitting>("exam", name);
const latest = new Kept<string>("exam-latest");
/** What Python last wrote, so that a reload costs none of the reader's time. */
const written = new Kept<{ of: string; html: string }>("exam-written");

class Exam {
  readonly say: Say;
  readonly choices: ExamChoices;
  readonly sheet: AnswerForm;
  readonly requests: PaperRequests;
  name = "";
  sitting: Sitting | undefined;

  constructor(
    readonly widget: HTMLElement,
    signal: AbortSignal,
  ) {
    this.say = stringsOf(widget);
    this.choices = new ExamChoices(this.part("choices"), this.say);
    this.requests = new PaperRequests(widget, "exam", signal);
    this.sheet = new AnswerForm(widget, () => {
      this.tick();
      if (!this.sitting?.over) this.keep({ answers: this.sheet.answers });
    });
  }

  part(name: string): HTMLElement {
    return find(this.widget, `[data-${name}]`);
  }

  keep(news: Partial<Sitting>): void {
    if (this.sitting) sittingNamed(this.name).set(Object.assign(this.sitting, news));
  }

  /** Takes up the sitting that the address names or, if it names none, `otherwise`. */
  followAddress(otherwise = ""): void {
    const linked = address.read("exam");
    const name = linked.size ? nameOf(linked) : otherwise;
    if (linked.size) this.choices.follow(linked);
    if (!this.sitting || name !== this.name) this.open(name);
  }

  open(name: string, sitting = sittingNamed(name).get()): void {
    [this.name, this.sitting] = [name, sitting];
    this.keep({});
    if (sitting) {
      latest.set(name);
      address.write("exam", new Map(new URLSearchParams(name)));
    }
    this.tick();
    this.draw();
  }

  begin(): void {
    const name = nameOf(this.choices.inputs);
    const { values } = this.choices;
    const earlier = sittingNamed(name).get();
    if (earlier && !(earlier.over && confirm(this.say("confirm_again")))) {
      this.open(name);
      return;
    }
    void this.requests.send(async () => {
      const set = await this.requests.call<{ paper: string; minutes: number }>("set_exam", values);
      if (!set) return;
      this.open(name, { ...set, ends: Date.now() + set.minutes * 60_000, answers: {} });
    });
  }

  tick(): void {
    if (!this.sitting || this.sitting.over) return;
    const left = Math.max(this.sitting.ends - Date.now(), 0);
    const seconds = Math.ceil(left / 1000);
    const clock = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
    this.part("clock").textContent = clock;
    this.part("clock").classList.toggle("urgent", left <= LAST_MINUTE_MS);
    if (left <= LAST_MINUTE_MS) this.note("last_minute");
    if (!left) this.finish("time_up");
  }

  finish(over: Sitting["over"]): void {
    if (this.sitting?.over) return;
    this.keep({ over });
    this.draw();
    this.widget.scrollIntoView();
  }

  note(key?: string): void {
    const text = key ? this.say(key) : "";
    if (this.part("note").textContent !== text) this.part("note").textContent = text;
  }

  draw(): void {
    const { sitting } = this;
    this.requests.drop();
    this.widget.dataset.state = "static";
    this.widget.dataset.stage = sitting ? (sitting.over ? "marked" : "sitting") : "choosing";
    this.part("choices").hidden = Boolean(sitting);
    for (const name of ["bar", "answers", "result", "after"]) this.part(name).hidden = true;
    this.note(sitting?.over);
    if (!sitting) return;
    const { paper, minutes, answers, over, ends } = sitting;
    const of = [language, paper, ends, over].join();
    const known = written.get();
    if (known?.of === of) {
      this.show(sitting, known.html);
      return;
    }
    void this.requests.send(async () => {
      const reply = await (over
        ? this.requests.call<Reply>("hand_in", { paper, answers, home: urlOf("").href })
        : this.requests.call<Reply>("pose", { paper, minutes }));
      if (!reply) return;
      written.set({ of, html: reply.html });
      this.show(sitting, reply.html).focus({ preventScroll: true });
      if (reply.outcomes && !sitting.recorded) await this.record(reply.outcomes);
    });
  }

  show({ over, answers }: Sitting, html: string): HTMLElement {
    const shown = this.part(over ? "result" : "answers");
    if (over) shown.innerHTML = html;
    else this.sheet.show(html, answers);
    shown.hidden = this.part(over ? "after" : "bar").hidden = false;
    this.widget.dataset.state = "live";
    return shown;
  }

  async record(outcomes: Record<string, boolean>): Promise<void> {
    this.keep({ recorded: true });
    await Promise.all(Object.entries(outcomes).map(([id, right]) => recordAnswer(id, right)));
  }
}

export function mount(mounted: Widget): void {
  const { element: widget, signal } = mounted;
  const exam = new Exam(widget, signal);
  mounted.warnOfStorage();
  exam.choices.form.addEventListener("submit", (event) => {
    event.preventDefault();
    exam.begin();
  });
  onActions(widget, {
    "hand-in": () => {
      const n = exam.sheet.blanks;
      if (confirm(exam.say(n ? "confirm_blanks" : "confirm", { n }))) exam.finish("handed_in");
    },
    another: () => {
      address.push(); // So that Back returns to this result.
      latest.set(undefined);
      exam.choices.drawSeed();
      exam.open("");
      widget.scrollIntoView();
    },
  });
  mounted.onBack(() => exam.followAddress());
  mounted.every(500, () => exam.tick());
  exam.followAddress(latest.get());
}
