/** The mock exam. Python sets and marks it; this keeps the answers and the time. */
import { address, type Inputs } from "../core/address";
import { MINUTE } from "../core/days";
import { find, html, setText } from "../core/dom";
import { noteLeftOut } from "../core/left-out";
import { language, urlOf } from "../core/site";
import { recordAnswer } from "../core/store/answers";
import { blankAttempt, openAttempt, SavedAttempt } from "../core/store/attempts";
import type { Progress } from "../core/store/format";
import { readProgress } from "../core/store/store";
import { Kept } from "../core/tab";
import type { Widget } from "../core/widget";
import { markTicked } from "../questions/scheme";
import { Work } from "../questions/work";
import { AnswerForm, type Posed } from "./answer-form";
import { ExamChoices } from "./exam-choices";
import { migrateSittings } from "./migration";
import { PaperRequests } from "./requests";

type Marked = { html: string; outcomes: Record<string, boolean> };

const EXAM = "exam.";

/** A sitting is stored under the choices that name its paper. */
const idOf = (inputs: Inputs) => EXAM + new URLSearchParams([...inputs]);
const lastOpened = new Kept<string>("exam-latest");
/** What Python last wrote, so that a reload costs none of the reader's time. */
const lastReply = new Kept<{ of: string; html: string }>("exam-written");

/** The sitting that was left last, of those whose result the reader has not seen. */
function unfinished({ attempts }: Progress): string | undefined {
  const open = [...attempts].flatMap(([id, versions]) => {
    const last = versions.at(-1);
    return id.startsWith(EXAM) && last && last.counted === undefined ? { id, at: last.at } : [];
  });
  return open.sort((a, b) => a.at - b.at).at(-1)?.id;
}

class Exam {
  readonly choices: ExamChoices;
  readonly sheet: AnswerForm;
  readonly requests: PaperRequests;
  sitting: Work | undefined;

  constructor(readonly widget: Widget) {
    this.choices = new ExamChoices(widget.part("choices"), widget.say);
    this.requests = new PaperRequests(widget, "exam", false);
    this.sheet = new AnswerForm(widget, (around) => {
      this.tick();
      if (!this.handedIn) this.sitting?.note(around);
    });
  }

  get handedIn(): number | undefined {
    return this.sitting?.attempt.checks[0]?.at;
  }

  /** All that Python's reply depends on. */
  get shownAs(): string {
    const { paper, ends, answers } = this.sitting?.attempt ?? {};
    const marked = this.handedIn && [this.handedIn, answers];
    return JSON.stringify([import.meta.url, language, paper, ends, marked]);
  }

  /** Takes up the sitting that the address names. On arrival, one with no seed takes up the last. */
  async followAddress(arriving: boolean): Promise<void> {
    const [linked, progress] = [address.read("exam"), await readProgress()];
    this.choices.follow(linked, progress);
    const last = (linked.size ? undefined : lastOpened.get()) ?? unfinished(progress);
    // A sitting keeps the topics that it began with, though the course may since have dropped one.
    const named = idOf(progress.attempts.has(idOf(linked)) ? linked : this.choices.inputs);
    const id = linked.has("seed") ? named : arriving ? last : undefined;
    if (this.sitting && id === this.sitting.saved.id) return;
    const saved = new SavedAttempt(id ?? "", progress);
    const topics = saved.value ? undefined : linked.get("topics")?.split(",");
    noteLeftOut(this.widget, topics ?? [], this.choices.ticks);
    this.open(saved.value && new Work(saved));
  }

  open(sitting: Work | undefined): void {
    this.sitting = sitting;
    if (sitting) {
      lastOpened.set(sitting.saved.id);
      address.write("exam", new Map(new URLSearchParams(sitting.saved.id.slice(EXAM.length))));
    }
    this.tick();
    this.draw();
  }

  /** The sitting may have gone on in another tab, whose answers this one must not replace. */
  async catchUp(): Promise<void> {
    const { sitting } = this;
    if (!sitting) return;
    const newest = await openAttempt(sitting.saved.id);
    if (sitting === this.sitting && newest.at > sitting.saved.at) this.open(new Work(newest));
  }

  async begin(): Promise<void> {
    const { values, inputs } = this.choices;
    const sitting = new Work(await openAttempt(idOf(inputs)));
    const sitsAgain = sitting.attempt.checks.length && confirm(this.widget.say("confirm_again"));
    if (sitting.saved.value && !sitsAgain) return this.open(sitting);
    await this.requests.send(async () => {
      const set = await this.requests.call<{ paper: string; minutes: number }>("set_exam", values);
      if (!set) return;
      // It ends at a time on the clock, so the exam runs on while its page is closed.
      sitting.attempt = { ...blankAttempt(), ...set, ends: Date.now() + set.minutes * MINUTE };
      sitting.keep();
      this.open(sitting);
    });
  }

  tick(): void {
    if (!this.sitting || this.handedIn) return;
    const left = Math.max((this.sitting.attempt.ends ?? 0) - Date.now(), 0);
    const seconds = Math.ceil(left / 1000);
    const clock = this.widget.part("clock");
    clock.textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
    clock.classList.toggle("urgent", left <= MINUTE);
    if (left <= MINUTE) this.note("last_minute");
    if (!left) void this.finish();
  }

  async finish(): Promise<void> {
    await this.catchUp();
    if (this.handedIn) return;
    this.sitting?.check();
    this.draw();
    this.widget.element.scrollIntoView();
  }

  note(key?: string): void {
    setText(this.widget.part("note"), key ? this.widget.say(key) : "");
  }

  draw(): void {
    const { sitting, handedIn, widget } = this;
    this.requests.drop();
    widget.element.dataset.state = "static";
    widget.element.dataset.stage = sitting ? (handedIn ? "marked" : "sitting") : "choosing";
    widget.part("choices").hidden = Boolean(sitting);
    for (const name of ["bar", "answers", "result", "after"]) widget.part(name).hidden = true;
    const { ends = 0, counted } = sitting?.attempt ?? {};
    this.note(handedIn ? (handedIn < ends ? "handed_in" : "time_up") : undefined);
    if (!sitting) return;
    const { attempt } = sitting;
    const known = lastReply.get();
    if (known?.of === this.shownAs && !(handedIn && counted === undefined)) {
      this.show({ html: known.html, answers: attempt.answers });
      return;
    }
    void this.requests.send(async () => {
      const reply = await this.ask();
      if (!reply) return;
      this.show({ answers: {}, ...reply }).focus({ preventScroll: true });
      if ("outcomes" in reply && attempt.counted === undefined) this.record(reply.outcomes);
    });
  }

  /** Has Python write the blank paper, or the marked one. */
  async ask(): Promise<Marked | Posed | undefined> {
    const [attempt, of] = [this.sitting?.attempt, this.shownAs];
    const reply = await (this.handedIn
      ? this.requests.call<Marked>("hand_in", { attempt, home: urlOf("").href })
      : this.requests.call<Posed>("pose", { attempt }));
    if (reply) lastReply.set({ of, html: reply.html });
    return reply;
  }

  /** The reader has ticked a point of their written answer, which changes the totals. */
  markWritten(question: HTMLElement): void {
    this.sitting?.note(question);
    markTicked(question);
    const tallies = [...this.widget.element.querySelectorAll<HTMLElement>("[data-tally]")];
    for (const tally of tallies) tally.setAttribute("aria-busy", "true");
    void this.requests.send(async () => {
      const reply = await this.ask();
      if (!reply) return;
      const result = html("div", { innerHTML: reply.html });
      for (const tally of tallies) {
        tally.innerHTML = find(result, `[data-tally="${tally.dataset.tally}"]`).innerHTML;
        tally.removeAttribute("aria-busy");
      }
    });
  }

  show(posed: Posed): HTMLElement {
    const shown = this.widget.part(this.handedIn ? "result" : "answers");
    if (this.handedIn) shown.innerHTML = posed.html;
    else this.sheet.show(posed);
    shown.hidden = this.widget.part(this.handedIn ? "after" : "bar").hidden = false;
    this.widget.element.dataset.state = "live";
    return shown;
  }

  record(outcomes: Record<string, boolean>): void {
    this.sitting?.keep({ counted: Object.values(outcomes).every(Boolean) });
    for (const [id, correct] of Object.entries(outcomes)) {
      void recordAnswer(id, correct, this.handedIn);
    }
  }
}

export async function mount(widget: Widget): Promise<void> {
  migrateSittings();
  const exam = new Exam(widget);
  widget.warnOfStorage();
  widget.onSubmit(exam.choices.form, () => exam.begin());
  widget.onActions({
    "hand-in": () => {
      const n = exam.sheet.blanks;
      if (confirm(widget.say(n ? "confirm_blanks" : "confirm", { n }))) void exam.finish();
    },
    another: () => {
      address.push();
      lastOpened.set(undefined);
      exam.choices.drawSeed();
      exam.open(undefined);
      widget.element.scrollIntoView();
    },
  });
  widget.part("result").addEventListener("input", ({ target }) => {
    const question = (target as Element).closest<HTMLElement>("[data-item]");
    if (question) exam.markWritten(question);
  });
  widget.onBack(() => exam.followAddress(false));
  widget.onProgress(() => exam.catchUp());
  widget.every(500, () => exam.tick());
  await exam.followAddress(true);
}
