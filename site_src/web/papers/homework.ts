/** A student's homework. The draft that outlasts the tab is the file that they hand in. */

import * as v from "valibot";
import { address } from "../core/address";
import { button, find, onActions } from "../core/dom";
import { onFile, saveFile } from "../core/files";
import { Freshness } from "../core/freshness";
import { Draft, openDraft } from "../core/store/drafts";
import { readProgress } from "../core/store/store";
import { type Say, stringsOf } from "../core/strings";
import { Kept, keepFields, restoreFields } from "../core/tab";
import type { Widget } from "../core/widget";
import { AnswerForm } from "./answer-form";
import { read } from "./files";
import { PaperRequests } from "./requests";

const WORK = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    paper: v.string(),
    roll: v.string(),
    name: v.string(),
    answers: v.record(v.string(), v.string()),
  }),
);
type Work = v.InferOutput<typeof WORK>;
type Posed = { html: string; header: object; draft: string; fileName: string };

function workIn(text: unknown): Work | undefined {
  const parsed = v.safeParse(WORK, text);
  return parsed.success ? parsed.output : undefined;
}

const fieldsOf = (paper: string) =>
  new Map([...new URLSearchParams(paper)].map(([key, text]) => [key.replace("paper.", ""), text]));

class Homework {
  readonly say: Say;
  readonly requests: PaperRequests;
  readonly freshness: Freshness;
  readonly sheet: AnswerForm;
  readonly roll: HTMLInputElement;
  readonly name: HTMLInputElement;
  /** What `inputs` gave when this tab last opened a paper. */
  readonly opened = new Kept<string>("homework-opened");
  current: (Posed & { store: Draft; watching: AbortController }) | undefined;

  constructor(
    readonly widget: HTMLElement,
    signal: AbortSignal,
  ) {
    this.say = stringsOf(widget);
    this.roll = find(widget, '[name="roll"]');
    this.name = find(widget, '[name="name"]');
    this.requests = new PaperRequests(widget, "homework", signal);
    this.freshness = new Freshness(widget, () => this.inputs);
    this.sheet = new AnswerForm(widget, () => this.save());
    signal.addEventListener("abort", () => this.current?.watching.abort());
  }

  part(name: string): HTMLElement {
    return find(this.widget, `[data-${name}]`);
  }

  get inputs(): string {
    return `${address.read("paper").get("code")}:${this.roll.value}`;
  }

  get work(): object {
    return { ...this.current?.header, name: this.name.value, answers: this.sheet.answers };
  }

  /** Shows the paper only beside the roll number that it was dealt for. */
  arrange(): void {
    const linked = address.read("paper");
    const { isOld } = this.freshness;
    const title = linked.size ? linked.get("title") : this.say("no_link");
    this.part("title").textContent = title ?? this.say("homework");
    this.part("student").hidden = !linked.size;
    find(this.widget, ".result").hidden = isOld;
    find(this.widget, '[data-action="open"]').hidden = this.part("resume").hidden = !isOld;
    if (isOld) void this.listBegun(linked.get("code") ?? "");
  }

  async listBegun(code: string): Promise<void> {
    const drafts = [...(await readProgress()).drafts];
    const begun = drafts.filter(([id]) => id.startsWith(`homework.${code}`));
    const offer = (work: Work) => {
      const title = fieldsOf(work.paper).get("title") ?? this.say("homework");
      const label = this.say("resume", { title, student: `${work.roll} ${work.name}`.trim() });
      return button(label, () => this.resume(work));
    };
    const works = begun.flatMap(([, versions]) => workIn(versions.at(-1)?.code) ?? []);
    // A mistyped roll number leaves a draft too.
    const answered = works.filter(({ answers }) => Object.keys(answers).length);
    this.part("begun").replaceChildren(...answered.map(offer));
  }

  resume(work: Work, brought?: Work): void {
    address.write("paper", fieldsOf(work.paper));
    [this.roll.value, this.name.value] = [work.roll, work.name];
    this.open(brought);
  }

  /** Work that is `brought` in a file goes beside what is stored, and replaces none of it. */
  open(brought?: Work): void {
    this.arrange();
    void this.requests.send(async () => {
      const asked = this.inputs;
      const keywords = { link: address.query, roll: this.roll.value };
      const posed = await this.requests.call<Posed>("pose", keywords);
      if (!posed) return;
      const store = brought ? new Draft(posed.draft) : await openDraft(posed.draft);
      const show = (work?: Work) => {
        this.name.value ||= work?.name ?? "";
        this.sheet.show(posed.html, work?.answers ?? {});
      };
      this.current?.watching.abort();
      this.current = { ...posed, store, watching: new AbortController() };
      show(brought ?? workIn(store.code));
      for (const name of ["others", "note"]) this.part(name).replaceChildren();
      store.offerOthers(this.part("others"), this.current.watching.signal, (other) => {
        show(workIn(other));
        this.save();
      });
      this.opened.set(asked);
      this.freshness.shown(asked);
      this.arrange();
      this.save();
    });
  }

  async reopen(file: File): Promise<void> {
    const upload = await read(file, Number(this.widget.dataset.largest));
    await this.requests.send(async () => {
      const work = await this.requests.call<Work>("reopen", { file: upload });
      if (work) this.resume(work, work);
    });
  }

  save(): void {
    keepFields(this.part("student"), "homework");
    if (this.freshness.isOld) return;
    const note = this.part("note");
    if (note.textContent) note.textContent = this.say("changed_since");
    void this.current?.store.save(JSON.stringify(this.work));
  }

  download(): void {
    const { fileName = "" } = this.current ?? {};
    const text = JSON.stringify({ ...this.work, saved: Date.now() }, null, 1);
    saveFile(fileName, text, "application/json");
    const n = this.sheet.blanks;
    this.part("note").textContent = this.say(n ? "saved_blanks" : "saved", { file: fileName, n });
  }
}

export function mount(mounted: Widget): void {
  const { element: widget, signal } = mounted;
  const homework = new Homework(widget, signal);
  const student = homework.part("student");
  mounted.warnOfStorage();
  student.addEventListener("submit", (event) => {
    event.preventDefault();
    if (homework.freshness.isOld) homework.open();
  });
  student.addEventListener("input", () => {
    homework.arrange();
    homework.save();
  });
  onActions(widget, { download: () => homework.download() });
  restoreFields(student, "homework");
  homework.arrange();
  if (homework.opened.get() === homework.inputs) homework.open();
  onFile(find(widget, '[type="file"]'), (file) => homework.reopen(file));
}
