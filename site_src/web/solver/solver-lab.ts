/** The solver as a lab: its controls go to apps/solver/entry.py, and the answer fills its parts. */
import type { Inputs } from "../core/address";
import { find } from "../core/dom";
import { labPython, writerOf } from "../core/python/python";
import type { Widget } from "../core/widget";
import { type Answer, Lab, type Solved } from "../lab/lab";
import type { Marked } from "../questions/work";
import { Checking } from "./checking";
import { type Editor, EMPTY_TABLE, Grid } from "./grid";
import { packed, unpacked } from "./packing";
import { Presets } from "./presets";

type Reading = { editor: Editor & { menus: string | null; remedy?: string } };
type Solution = Reading & { usual: Record<string, string>; findings: string; attempt: string };
type Facts = Reading & {
  presets: Record<string, string>[];
  recording: string;
  lessons: Record<string, string>;
};

export class SolverLab extends Lab {
  readonly presets: Presets;
  readonly grid: Grid;
  readonly #lessons: Facts["lessons"];
  readonly #checking: Checking;
  /** The inputs before each edit of the table. */
  readonly #earlier: Inputs[] = [];
  #menus: string | undefined;

  constructor(widget: Widget) {
    const facts: Facts = JSON.parse(widget.element.dataset.facts ?? "");
    const presets = new Presets(facts.recording, facts.presets);
    super(widget, labPython, presets);
    [this.presets, this.#lessons] = [presets, facts.lessons];
    const onEdit = (text: string, isNew: boolean) => {
      if (isNew) this.#remember();
      this.controls.change("table", text);
    };
    this.grid = new Grid(widget, onEdit, (before, after) => this.#renameRole(before, after));
    this.grid.show(facts.editor);
    this.#checking = new Checking(widget, async (answers) =>
      this.freshness.isOld ? undefined : this.#call<Marked>("check", { answers }),
    );
  }

  text(control: string): string {
    return this.controls.inputs.get(control) ?? this.controls.built.get(control) ?? "";
  }

  /** With its table, a link stays the same problem even if the first preset is changed. */
  get problem(): Inputs {
    const { inputs, built } = this.controls;
    const set = [...inputs].filter(([name, text]) => text !== built.get(name));
    return new Map(set.length ? [...set, ["table", this.text("table")]] : []);
  }

  override get shared(): Inputs {
    return packed(this.problem);
  }

  override fromAddress(inputs: Inputs): Inputs {
    try {
      return unpacked(inputs);
    } catch {
      this.widget.part("broken-link").hidden = false;
      return new Map([["table", EMPTY_TABLE]]);
    }
  }

  /** Replaces the whole problem, in a way that can be undone. */
  open(inputs: Inputs): void {
    this.#remember();
    this.controls.replace(inputs);
  }

  undo(): void {
    const inputs = this.#earlier.pop();
    this.widget.action("undo").disabled = !this.#earlier.length;
    if (inputs) this.controls.replace(inputs);
  }

  override refresh(): Promise<void> {
    this.showInputs();
    return super.refresh();
  }

  /** All that follows from the inputs without Python. */
  showInputs(): void {
    this.grid.expect(this.text("table"));
    if (this.text("table") !== EMPTY_TABLE) this.widget.part("broken-link").hidden = true;
    const method = this.text("method");
    const inUse = method === "gbm" ? [method, this.text("loss")] : [method];
    for (const setting of this.element.querySelectorAll<HTMLElement>("[data-for]")) {
      setting.hidden = !setting.dataset.for?.split(" ").some((user) => inUse.includes(user));
    }
    this.element.dispatchEvent(new Event("inputs"));
  }

  #renameRole(before: string, after: string): void {
    const roles = `\n${this.text("roles")}`;
    const renamed = roles.replace(`\n${before}: `, () => `\n${after}: `);
    if (renamed !== roles) this.controls.change("roles", renamed.slice(1));
  }

  #remember(): void {
    this.#earlier.push(new Map(this.controls.inputs));
    this.widget.action("undo").disabled = false;
  }

  #call<Reply>(name: string, keywords: object): Promise<Reply> {
    const inputs = Object.fromEntries([...this.controls.built, ...this.controls.inputs]);
    const writer = writerOf(this.id);
    return this.python.call(`apps.solver.entry:${name}`, { inputs, writer, ...keywords });
  }

  protected override ask(): Promise<Answer> {
    return this.#call("answer", { lessons: this.#lessons });
  }

  protected override show(answer: Answer, asked: string): void {
    if ("error" in answer) this.#showReading(answer as Answer & Reading);
    super.show(answer, asked);
  }

  protected override draw(answer: Solved, asked: string): void {
    const solution = answer as Solved & Solution;
    super.draw(answer, asked);
    this.#showReading(solution);
    this.widget.part("findings").innerHTML = solution.findings;
    for (const [name, text] of Object.entries(solution.usual)) {
      find<HTMLInputElement>(this.controls.form, `[name="${name}"]`).placeholder = text;
    }
    void this.#checking.openSheet(solution.attempt);
  }

  #showReading({ editor }: Reading): void {
    if (editor.text !== this.text("table")) return;
    this.grid.show(editor);
    this.widget.part("remedy").innerHTML = editor.remedy ?? "";
    if (editor.menus === null || editor.menus === this.#menus) return;
    const focused = document.activeElement?.id ?? "";
    this.widget.part("menus").innerHTML = this.#menus = editor.menus;
    if (document.activeElement === document.body) document.getElementById(focused)?.focus();
  }
}
