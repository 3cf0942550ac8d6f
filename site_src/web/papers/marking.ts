/** Takes a class's files, and shows what Python makes of them. They never leave this tab. */

import { find, onActions } from "../core/dom";
import { BYTE_ORDER_MARK, saveFile } from "../core/files";
import { Freshness } from "../core/freshness";
import { type Say, stringsOf } from "../core/strings";
import { entered, Kept, keepFields, restoreFields } from "../core/tab";
import type { Widget } from "../core/widget";
import { mountRollList } from "../tables/roll-list";
import { onDrop, read, type Upload } from "./files";
import { showPaper } from "./printing";
import { PaperRequests } from "./requests";

type Pile = { files: Upload[]; preferred: number[] };
type Marked = {
  html: string;
  summary?: string;
  csv?: string;
  fileName?: string;
  hasChanged?: boolean;
};

class Marking {
  readonly say: Say;
  readonly form: HTMLFormElement;
  readonly requests: PaperRequests;
  readonly freshness: Freshness;
  readonly limits: { files: number; file: number; archive: number };
  readonly kept = new Kept<Pile>("marking-files");
  pile: Pile = this.kept.get() ?? { files: [], preferred: [] };
  piles = 0;
  marked: Marked = { html: "" };
  opener: HTMLElement | undefined;

  constructor(
    readonly widget: HTMLElement,
    signal: AbortSignal,
  ) {
    this.say = stringsOf(widget);
    this.form = find(widget, "form");
    this.limits = JSON.parse(widget.dataset.limits ?? "");
    this.requests = new PaperRequests(widget, "marking", signal);
    this.freshness = new Freshness(this.part("class"), () => `${this.piles}:${entered(this.form)}`);
  }

  part(name: string): HTMLElement {
    return find(this.widget, `[data-${name}]`);
  }

  get request(): { form: object } {
    return {
      form: { ...Object.fromEntries(new URLSearchParams(entered(this.form))), ...this.pile },
    };
  }

  async add(files: File[]): Promise<void> {
    const { files: most, file, archive } = this.limits;
    if (this.pile.files.length + files.length > most) {
      const message = this.say("error.many_files", { most });
      return this.requests.showRefusal({ control: "files", message });
    }
    const reading = files.map((each) => read(each, /\.zip$/i.test(each.name) ? archive : file));
    const uploads = await Promise.all(reading);
    this.changePile({ files: [...this.pile.files, ...uploads] });
  }

  changePile(news: Partial<Pile>): void {
    Object.assign(this.pile, news);
    this.piles += 1;
    this.kept.set(undefined); // A pile too large to keep must not leave an older one in its place.
    this.kept.set(this.pile);
    this.mark();
  }

  mark(): void {
    const n = this.pile.files.length;
    const clear = find(this.form, '[data-action="clear"]');
    [clear.hidden, clear.textContent] = [!n, this.say("clear", { n })];
    this.showSheets("");
    this.requests.drop();
    if (!n) {
      this.widget.dataset.state = "static";
      this.requests.showRefusal();
      this.show({ html: "" }, this.freshness.inputs());
      return;
    }
    this.freshness.hideIfOld();
    void this.requests.send(async () => {
      const asked = this.freshness.inputs();
      const progress = ([done, all]: [number, number]) => this.showProgress(done, all);
      const marked = await this.requests
        .call<Marked, [number, number]>("mark_class", this.request, progress)
        .finally(() => (this.part("marking-progress").hidden = true));
      if (!this.requests.outdated) this.show(marked ?? { html: "" }, asked);
    });
  }

  showProgress(done: number, all: number): void {
    const progress = this.part("marking-progress");
    progress.hidden = false;
    find(progress, "span").textContent = this.say("progress", { done, all });
    find<HTMLProgressElement>(progress, "progress").value = done / all;
  }

  show(marked: Marked, asked: string): void {
    this.marked = marked;
    this.part("summary").innerHTML = marked.summary ?? "";
    this.part("report-body").innerHTML = marked.html;
    this.part("takeaway").hidden = !marked.csv;
    this.part("changed").hidden = !marked.hasChanged;
    this.freshness.shown(asked);
  }

  open(button: HTMLElement): Promise<void> {
    return this.requests.send(async () => {
      const keywords = { ...this.request, only: button.getAttribute("value") };
      const sheets = await this.requests.call<{ html: string }>("hand_back", keywords);
      if (!sheets) return;
      this.opener = button;
      this.showSheets(sheets.html);
      this.widget.querySelector("[data-paper-tools]")?.scrollIntoView({ block: "start" });
      this.part("paper").focus({ preventScroll: true });
    });
  }

  /** They take the place of the class's report. */
  showSheets(html: string): void {
    showPaper(this.widget, html);
    this.part("paper-tools").hidden = !html;
    this.part("class").hidden = Boolean(html);
  }
}

export function mount(mounted: Widget): void {
  const { element: widget, signal } = mounted;
  const marking = new Marking(widget, signal);
  const { form } = marking;
  const chooser = find<HTMLInputElement>(form, '[name="files"]');
  const takeChosen = () => {
    if (chooser.files?.length) void marking.add([...chooser.files]);
    chooser.value = "";
  };
  const edited = () => {
    keepFields(form, "marking");
    marking.mark();
  };
  onActions(widget, {
    clear: () => marking.changePile({ files: [], preferred: [] }),
    prefer: (button) => {
      const place = Number(button.getAttribute("value"));
      marking.changePile({ preferred: [...marking.pile.preferred, place] });
    },
    "use-paper": (button) => {
      find<HTMLInputElement>(form, '[name="link"]').value = button.getAttribute("value") ?? "";
      edited();
    },
    gradebook: () => {
      const { fileName = "", csv } = marking.marked;
      saveFile(fileName, BYTE_ORDER_MARK + csv, "text/csv");
    },
    open: (button) => marking.open(button),
    print: () => print(),
    close: () => {
      marking.showSheets("");
      marking.opener?.focus();
    },
  });
  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("input", ({ target }) => target === chooser || edited());
  chooser.addEventListener("change", takeChosen);
  onDrop(marking.part("drop"), marking.limits.files, signal, (files) => marking.add(files));
  restoreFields(form, "marking");
  mountRollList(form, signal);
  marking.mark();
  takeChosen(); // The instructor may have been quicker than this script.
}
