/** A lab whose inputs include a table: one of the site's, or the reader's own. */

import type { Inputs } from "../core/address";
import { button } from "../core/dom";
import { Stopped, writerOf } from "../core/python/python";
import { Kept } from "../core/tab";
import { type Answer, Lab } from "../lab/lab";
import { FitWatch, type Round } from "./fit-watch";
import { ABOUT_THE_TABLE, DEPENDENTS, VIEWS } from "./settings";
import { ownTable, type Source, sampleTables } from "./sources";
import { type Parts, TableView } from "./table-view";

type State = { own: Source | undefined; inputs: Inputs };

/** The reader's table is never stored, but it is still here when they come Back. */
let stateOnLeaving: State | undefined;
/** So that the page can say why it is gone after a reload or a change of language. */
const hadOwn = new Kept<boolean>("own-table");
/** What the reader chose for their table, which comes back when they open the same file again. */
const ownChoices = new Kept<{ file: string; inputs: [string, string][] }>("own-table-choices");

export class TableLab extends Lab {
  readonly say = this.widget.say;
  readonly view = new TableView(this.element, this.widget.signal);
  readonly #samples = sampleTables(this.element, this.say);
  readonly #lessons: Record<string, string> = JSON.parse(this.element.dataset.findingLinks ?? "{}");
  #own: Source | undefined;
  /** The last table that gave a result, for a reader whose newest one does not. */
  #earlier: (State & { source: Source }) | undefined;

  get source(): Source {
    const dataset = this.controls.inputs.get("dataset") ?? "";
    const [first] = this.#samples.values();
    return (dataset === "own" ? this.#own : this.#samples.get(dataset)) ?? (first as Source);
  }

  /** The keywords that every call to apps/playground/entry.py has. */
  get question() {
    return { inputs: Object.fromEntries(this.controls.inputs), usual: this.source.usual };
  }

  /** An address can reach a server, so it holds nothing about the reader's own table. */
  override get shared(): Inputs {
    const isOwn = this.source === this.#own;
    return new Map([...this.controls.inputs].filter(([n]) => !(isOwn && ABOUT_THE_TABLE.has(n))));
  }

  override refresh(): Promise<void> {
    const { inputs } = this.controls;
    if (inputs.get("dataset") !== this.source.id) inputs.delete("dataset");
    this.view.showSource(this.source.id, this.#own?.name);
    this.view.showRefusal();
    return super.refresh();
  }

  take(file: File): void {
    if (!this.freshness.isOld) this.#earlier = { ...this.#state, source: this.source };
    // A mended copy of the reader's table keeps its target.
    const target = this.source === this.#own && this.controls.inputs.get("target");
    this.forgetDependents("dataset");
    if (target) this.controls.inputs.set("target", target);
    this.#own = ownTable(file, this.element, this.say);
    const kept = ownChoices.get();
    if (kept && kept.file === this.#own.file) {
      for (const [name, text] of kept.inputs) this.controls.set(name, text);
    }
    hadOwn.set(true);
    this.view.showNotKept(false);
    this.controls.change("dataset", "own");
    this.freshness.hideIfOld();
  }

  forgetDependents(control: string): void {
    for (const name of DEPENDENTS[control] ?? []) {
      this.controls.set(name, "");
      this.controls.inputs.delete(name);
    }
  }

  cancel(): void {
    this.requests.drop();
    this.python.stop();
    this.#fail("rounds");
    this.controls.showError();
    const again = button(this.say("fit_again"), () => this.refresh());
    this.view.showRefusal(this.say("cancelled"), again);
    again.focus(); // On a phone it is a screen above Cancel.
  }

  leave(): void {
    this.python.stop();
    stateOnLeaving = this.source === this.#own ? this.#state : undefined;
  }

  /** An address that names a table comes first. */
  resume(): void {
    if (!stateOnLeaving && hadOwn.get()) {
      this.view.showNotKept(true);
      hadOwn.set(false);
    }
    if (!stateOnLeaving || this.controls.inputs.has("dataset")) return;
    this.#restore(stateOnLeaving);
    this.freshness.hideIfOld();
  }

  protected override describeInputs(): string {
    return super.describeInputs() + this.source.version;
  }

  protected override async ask(): Promise<Answer | undefined> {
    const { source, question } = this;
    this.view.showProgress(this.say("reading"));
    const attachment = await source.load().catch((error: Error) => error);
    if (this.requests.outdated) return;
    if (attachment instanceof Error) {
      return { error: { control: "file", message: attachment.message } };
    }
    try {
      const answer = await this.python.call<Answer, Parts | Round>(
        "apps.playground.entry:answer",
        { ...question, writer: writerOf("playground"), lessons: this.#lessons },
        { attachment, onReport: this.#listener(source, question.inputs) },
      );
      return this.requests.outdated ? undefined : answer;
    } catch (error) {
      if (!(error instanceof Stopped)) throw error;
    }
  }

  protected override show(answer: Answer): void {
    const focused = document.activeElement;
    if (!("error" in answer)) this.view.showParts(answer as Answer & Parts, this.controls.inputs);
    // Python has passed over any input that this table has no place for, and so has the page now.
    super.show(answer, this.describeInputs());
    if (focused?.isConnected === false) this.view.focusSummary();
    if ("error" in answer) this.#explain(answer.error.control, answer.error.message);
    else {
      this.#earlier = undefined;
      this.#keepChoices();
    }
  }

  #keepChoices(): void {
    const { file } = this.source;
    const inputs = [...this.controls.inputs].filter(([name]) => ABOUT_THE_TABLE.has(name));
    if (file) ownChoices.set({ file, inputs });
  }

  #explain(control: string, message: string): void {
    // A number that is half typed leaves the old result in view, labelled.
    if (control !== "file" && (VIEWS.has(control) || !ABOUT_THE_TABLE.has(control))) {
      this.element.dataset.blamed = control;
      return;
    }
    this.#fail(control);
    const earlier = this.#earlier;
    const label = this.say("back_to", { name: earlier?.source.name ?? "" });
    const back = earlier ? [button(label, () => this.#restore(earlier))] : [];
    this.view.showRefusal(control === "file" ? `${this.source.name}: ${message}` : "", ...back);
  }

  #fail(control: string): void {
    this.freshness.hideIfOld();
    Object.assign(this.element.dataset, { state: "error", blamed: control });
  }

  #listener(source: Source, sent: Record<string, string>): (report: Parts | Round) => void {
    let fit: FitWatch | undefined;
    return (report) => {
      if ("fields" in report) {
        fit = new FitWatch(sent, report.fields);
        if (!this.requests.outdated) this.view.showParts(report, this.controls.inputs);
        return;
      }
      if (!this.requests.outdated) this.controls.showError(); // It was about earlier inputs.
      const { round, rounds, comparing } = report;
      const label = this.say(comparing ? "comparing" : "fitting", { round, rounds });
      this.view.showProgress(label, round / rounds);
      const wanted = source === this.source && fit?.serves(this.controls.inputs);
      if (this.requests.outdated && !wanted && fit?.isFarFromDone(report)) this.python.stop();
    };
  }

  get #state(): State {
    return { own: this.#own, inputs: new Map(this.controls.inputs) };
  }

  #restore({ own, inputs }: State): void {
    this.#own = own;
    this.controls.replace(inputs);
  }
}
