/** Takes a class's files, and shows what Python makes of them. They never leave this browser. */
import { find } from "../core/dom";
import { saveFile } from "../core/files";
import { Freshness } from "../core/freshness";
import { entered, Kept, keepFields, restoreFields } from "../core/tab";
import type { Widget } from "../core/widget";
import { mountRollList } from "../tables/roll-list";
import { onDrop, onPasted, read, type Upload } from "./files";
import { takeOldPile } from "./migration";
import { keepFiles, keptFiles } from "./pile";
import { showPaper } from "./printing";
import { PaperRequests } from "./requests";

/** See `Form` in apps/papers/pages/marking.py. */
type Decisions = {
  preferred: number[];
  given: Record<string, string>;
  counted: Record<string, boolean>;
};
type Marked = {
  html: string;
  summary?: string;
  downloads?: Record<string, { name: string; text: string }>;
};

const DOWNLOADS = ["gradebook", "own-list"];
const UNDECIDED: Decisions = { preferred: [], given: {}, counted: {} };
const valueOn = (control: HTMLElement) => control.getAttribute("value") ?? "";

class Marking {
  readonly form: HTMLFormElement;
  readonly requests: PaperRequests;
  readonly freshness: Freshness;
  readonly limits: { files: number; file: number; archive: number };
  readonly kept = new Kept<Decisions>("marking-decisions");
  decisions: Decisions;
  changes = 0;
  keeping: Promise<unknown> = Promise.resolve();
  marked: Marked = { html: "" };
  opener: HTMLElement | undefined;

  constructor(
    readonly widget: Widget,
    public files: Upload[],
  ) {
    const decisions = this.kept.get() ?? UNDECIDED;
    // If the files must be added again, only the choices that go by their order are void.
    this.decisions = files.length ? decisions : { ...decisions, preferred: [] };
    this.form = find(widget.element, "form");
    this.limits = JSON.parse(widget.element.dataset.limits ?? "");
    this.requests = new PaperRequests(widget, "marking");
    const inputs = () => `${this.changes}:${entered(this.form)}`;
    this.freshness = new Freshness(widget.part("class"), inputs);
  }

  async add(files: File[]): Promise<void> {
    const { files: most, file, archive } = this.limits;
    if (this.files.length + files.length > most) {
      const message = this.widget.say("error.many_files", { most });
      return this.requests.showRefusal({ control: "files", message });
    }
    const largest = ({ name }: File) => (/\.(zip|txt)$/i.test(name) ? archive : file);
    const uploads = await Promise.all(files.map((each) => read(each, largest(each))));
    this.changeFiles([...this.files, ...uploads], {});
  }

  changeFiles(files: Upload[], decisions: Partial<Decisions>): void {
    this.files = files;
    this.widget.part("lost").hidden = true;
    this.keeping = this.keeping.then(async () => {
      this.widget.part("not-kept").hidden = (await keepFiles(files)) || !files.length;
    });
    this.decide(decisions);
  }

  decide(news: Partial<Decisions>): void {
    this.decisions = { ...this.decisions, ...news };
    this.kept.set(this.decisions);
    this.changes += 1;
    this.mark();
  }

  give(strays: string[], owner?: string): void {
    const moves = strays.map((stray) => [stray, owner ?? stray]);
    this.decide({ given: { ...this.decisions.given, ...Object.fromEntries(moves) } });
  }

  count(question: string, counts: boolean): void {
    this.decide({ counted: { ...this.decisions.counted, [question]: counts } });
  }

  mark(): void {
    const n = this.files.length;
    const clear = this.widget.action("clear");
    [clear.hidden, clear.textContent] = [!n, this.widget.say("clear", { n })];
    this.showSheets("");
    this.requests.drop();
    if (!n) {
      this.widget.element.dataset.state = "static";
      this.requests.showRefusal();
      this.show({ html: "" }, this.freshness.inputs());
      return;
    }
    this.freshness.hideIfOld();
    void this.requests.send(async () => {
      const asked = this.freshness.inputs();
      const marked = await this.ask<Marked>("mark_class");
      await this.keeping; // Marks on show say that a reload is safe.
      if (!this.requests.outdated) this.show(marked ?? { html: "" }, asked);
    });
  }

  /** A large class takes a while, so a bar shows how far Python is. */
  async ask<Answer>(target: string, keywords = {}): Promise<Answer | undefined> {
    const { isLatest } = await this.requests.bank();
    const fields = Object.fromEntries(new URLSearchParams(entered(this.form)));
    const form = { ...fields, ...this.decisions, files: this.files, is_latest: isLatest };
    const progress = this.widget.part("marking-progress");
    const show = ([done, all]: [number, number]) => {
      progress.hidden = false;
      find(progress, "span").textContent = this.widget.say("progress", { done, all });
      find<HTMLProgressElement>(progress, "progress").value = done / all;
    };
    return this.requests
      .call<Answer, [number, number]>(target, { form, ...keywords }, show)
      .finally(() => (progress.hidden = true));
  }

  show(marked: Marked, asked: string): void {
    this.marked = marked;
    this.widget.part("summary").innerHTML = marked.summary ?? "";
    this.widget.part("report-body").innerHTML = marked.html;
    this.widget.part("takeaway").hidden = !marked.downloads?.gradebook;
    for (const name of DOWNLOADS) this.widget.action(name).hidden = !marked.downloads?.[name];
    this.freshness.shown(asked);
  }

  download({ dataset }: HTMLElement): void {
    const file = this.marked.downloads?.[dataset.action ?? ""];
    if (file) saveFile(file.name, file.text, "text/csv");
  }

  open(button: HTMLElement): Promise<void> {
    return this.requests.send(async () => {
      const sheets = await this.ask<{ html: string }>("hand_back", { only: valueOn(button) });
      if (!sheets) return;
      this.opener = button;
      this.showSheets(sheets.html);
      this.widget.part("paper-tools").scrollIntoView({ block: "start" });
      this.widget.part("paper").focus({ preventScroll: true });
    });
  }

  /** They take the place of the class's report. */
  showSheets(html: string): void {
    showPaper(this.widget, html);
    this.widget.part("paper-tools").hidden = !html;
    this.widget.part("class").hidden = Boolean(html);
  }
}

export async function mount(widget: Widget): Promise<void> {
  restoreFields(find(widget.element, "form"), "marking");
  const files = await keptFiles();
  widget.part("lost").hidden = Boolean(files);
  const marking = new Marking(widget, files ?? []);
  const { form } = marking;
  const [chooser, link] = [widget.field("files"), widget.field("link")];
  const takeChosen = () => {
    if (chooser.files?.length) void marking.add([...chooser.files]);
    chooser.value = "";
  };
  const edited = (field: EventTarget | null) => {
    if ((field as HTMLInputElement).type === "file" || field === widget.part("pasted")) return;
    keepFields(form, "marking");
    marking.decide(field === link ? { counted: {} } : {});
  };
  widget.onActions({
    ...Object.fromEntries(DOWNLOADS.map((name) => [name, (button) => marking.download(button)])),
    clear: () => marking.changeFiles([], UNDECIDED),
    prefer: (button) =>
      marking.decide({ preferred: [...marking.decisions.preferred, Number(valueOn(button))] }),
    part: (button) => marking.give([valueOn(button)]),
    count: (button) => marking.count(valueOn(button), true),
    "leave-out": (button) => marking.count(valueOn(button), false),
    "use-paper": (button) => {
      link.value = valueOn(button);
      edited(link);
    },
    open: (button) => marking.open(button),
    print: () => print(),
    close: () => {
      marking.showSheets("");
      marking.opener?.focus();
    },
  });
  widget.part("report-body").addEventListener("change", ({ target }) => {
    const { dataset, value } = target as HTMLSelectElement;
    if (value) marking.give(JSON.parse(dataset.stray ?? ""), value);
  });
  widget.onSubmit(form);
  form.addEventListener("input", ({ target }) => edited(target));
  chooser.addEventListener("change", takeChosen);
  onDrop(widget.part("drop"), marking.limits.files, widget.signal, (files) => marking.add(files));
  onPasted(widget, (file) => marking.add([file]));
  mountRollList(form, widget.signal);
  keepFields(form, "marking");
  const old = takeOldPile();
  if (old) marking.changeFiles(old.files, { preferred: old.preferred });
  else marking.mark();
  takeChosen(); // The instructor may have been quicker than this script.
}
