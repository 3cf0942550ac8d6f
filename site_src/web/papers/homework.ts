/** A student's homework. Their attempt is kept as they type, and handed in as a file or as text. */
import { address } from "../core/address";
import { button, find } from "../core/dom";
import { onFile } from "../core/files";
import { Freshness } from "../core/freshness";
import { isReturning } from "../core/navigation";
import { type Attempt, SavedAttempt } from "../core/store/attempts";
import { readProgress } from "../core/store/store";
import { Kept, keepFields, restoreFields } from "../core/tab";
import { takeAway } from "../core/take-away";
import type { Widget } from "../core/widget";
import { Work } from "../questions/work";
import { AnswerForm, type Posed } from "./answer-form";
import { onPasted, read } from "./files";
import { PaperRequests } from "./requests";

type Identified = { id: string; header: { paper: string; roll: string }; fileName: string };
type Brought = Required<Pick<Attempt, "paper" | "roll" | "name" | "answers" | "editions">>;

const fieldsOf = (paper: string) =>
  new Map([...new URLSearchParams(paper)].map(([key, text]) => [key.replace("paper.", ""), text]));

class Homework {
  readonly requests: PaperRequests;
  readonly freshness: Freshness;
  readonly sheet: AnswerForm;
  readonly roll: HTMLInputElement;
  readonly name: HTMLInputElement;
  /** What `inputs` gave when this tab last opened a paper. */
  readonly opened = new Kept<string>("homework-opened");
  current: (Identified & { work: Work; watching: AbortController }) | undefined;

  constructor(readonly widget: Widget) {
    this.roll = widget.field("roll");
    this.name = widget.field("name");
    this.requests = new PaperRequests(widget, "homework");
    this.freshness = new Freshness(widget.element, () => this.inputs);
    this.sheet = new AnswerForm(widget, (around) => {
      this.current?.work.note(around);
      this.changed();
    });
    widget.signal.addEventListener("abort", () => this.current?.watching.abort());
  }

  get inputs(): string {
    return `${address.read("paper").get("code")}:${this.roll.value}`;
  }

  /** Shows the paper only beside the roll number that it was dealt for. */
  arrange(): void {
    const { widget } = this;
    const linked = address.read("paper");
    const { isOld } = this.freshness;
    const title = linked.size ? linked.get("title") : widget.say("no_link");
    widget.part("title").textContent = title ?? widget.say("homework");
    widget.part("student").hidden = !linked.size;
    widget.part("begun").hidden = linked.size > 0;
    find(widget.element, ".result").hidden = isOld;
    widget.action("open").hidden = widget.part("resume").hidden = !isOld;
    keepFields(widget.part("student"), "homework");
  }

  /** By title alone, since others may use this browser. */
  async listBegun(): Promise<void> {
    const begun = [...(await readProgress()).attempts].flatMap(([id, versions]) => {
      const { paper, answers = {} } = versions.at(-1) ?? {};
      return id.startsWith("homework.") && paper && Object.keys(answers).length ? paper : [];
    });
    const papers = new Map(begun.map(fieldsOf).map((fields) => [fields.get("code"), fields]));
    const offers = [...papers.values()].map((fields) => {
      const title = fields.get("title") ?? `${this.widget.say("homework")} ${fields.get("code")}`;
      return button(this.widget.say("resume", { title }), () => {
        address.write("paper", fields);
        this.arrange();
        this.roll.focus();
      });
    });
    this.widget.part("begun").replaceChildren(...offers);
  }

  /** Work that is `brought` in a file goes beside what is stored, and replaces none of it. */
  open(brought?: Brought): Promise<void> {
    this.arrange();
    return this.requests.send(async () => {
      const asked = this.inputs;
      const keywords = { link: address.query, roll: this.roll.value };
      const found = await this.requests.call<Identified>("identify", keywords);
      if (!found) return;
      const work = new Work(new SavedAttempt(found.id, brought ? undefined : await readProgress()));
      const { paper, roll } = found.header;
      const attempt = Object.assign(work.attempt, brought, { paper, roll });
      const { isLatest } = await this.requests.bank();
      const posed = await this.requests.call<Posed>("pose", { attempt, is_latest: isLatest });
      if (!posed) return;
      this.name.value ||= attempt.name ?? "";
      this.current?.watching.abort();
      const watching = new AbortController();
      this.current = { ...found, work, watching };
      this.sheet.show(posed);
      for (const name of ["others", "note"]) this.widget.part(name).replaceChildren();
      work.saved.offerOthers(this.widget.part("others"), watching.signal, () => this.open());
      this.opened.set(asked);
      this.freshness.shown(asked);
      this.arrange();
      this.changed();
    });
  }

  async reopen(file: File): Promise<void> {
    const upload = await read(file, Number(this.widget.element.dataset.largest));
    await this.requests.send(async () => {
      const brought = await this.requests.call<Brought>("reopen", { file: upload });
      if (!brought) return;
      address.write("paper", fieldsOf(brought.paper));
      [this.roll.value, this.name.value] = [brought.roll, brought.name];
      void this.open(brought);
    });
  }

  /** A name is stored only with an answer or a file, since it may be the next student's. */
  studentEdited(field: EventTarget | null): void {
    const work = this.current?.work;
    if (field === this.roll && work) {
      if (!this.freshness.isOld) this.name.value ||= work.attempt.name ?? "";
      else if (this.name.value === work.attempt.name) this.name.value = "";
    } else if (!this.freshness.isOld) this.changed(false);
    this.arrange();
  }

  changed(keepsName = true): void {
    const note = this.widget.part("note");
    if (note.textContent) note.textContent = this.widget.say("changed_since");
    this.widget.part("other-ways").replaceChildren();
    if (keepsName) this.current?.work.keep({ name: this.name.value });
  }

  handIn(): void {
    if (!this.current) return;
    this.changed();
    const { header, fileName, work } = this.current;
    const { name, answers, editions } = work.attempt;
    const text = JSON.stringify({ ...header, name, answers, editions, saved: Date.now() }, null, 1);
    const n = this.sheet.blanks;
    const words = this.widget.say(n ? "saved_blanks" : "saved", { n });
    this.widget.part("note").textContent = words;
    takeAway(this.widget.part("other-ways"), { name: fileName, text, type: "application/json" });
  }
}

export function mount(widget: Widget): void {
  const homework = new Homework(widget);
  const student = widget.part("student");
  widget.warnOfStorage();
  widget.onSubmit(student, () => homework.freshness.isOld && homework.open());
  student.addEventListener("input", ({ target }) => homework.studentEdited(target));
  widget.onActions({ download: () => homework.handIn() });
  // A link that is opened afresh may be another student's, in the same tab.
  if (isReturning()) restoreFields(student, "homework");
  else homework.opened.set(undefined);
  homework.arrange();
  if (homework.opened.get() === homework.inputs) void homework.open();
  void homework.listBegun();
  onFile(widget.field("file"), (file) => homework.reopen(file));
  onPasted(widget, (file) => homework.reopen(file));
}
