/** The table as a grid of fields. It holds only text: apps/solver/editor.py reads the cells. */
import { html } from "../core/dom";
import type { Widget } from "../core/widget";

export type Editor = {
  /** The text that was read. */
  text: string;
  cells: string[][];
  roles: string[];
  faults: [row: number, column: number, message: string][];
};

const TO_PREDICT = "?";
export const EMPTY_TABLE = "x,y";
/** The names, and three rows to type in. */
const FEWEST_ROWS = 4;
/** A longer pasted column is past the solver's limit on rows. */
const LONGEST_STRIP = 40;

const isFilled = (row: string[]) => row.some((cell) => cell.trim());
const quoted = (cell: string) => (/[",;|\t]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell);

export class Grid {
  readonly #holder: HTMLElement;
  #cells: string[][] = [];
  #roles: string[] = [];
  /** The text that the cells stand for. */
  #text: string | undefined;
  /** The cell that was last in use. */
  #at = { row: 1, column: 0 };

  /** What each text has looked like, so that going back to one needs no Python. */
  readonly #seen = new Map<string, string[][]>();
  /** Typing in one cell is one edit, however many keys it takes. */
  #isTyping = false;

  /** `onEdit` gets the table's new text, and whether a new edit has begun. */
  constructor(
    readonly widget: Widget,
    readonly onEdit: (text: string, isNew: boolean) => void,
    onRename: (before: string, after: string) => void,
  ) {
    this.#holder = widget.part("grid");
    this.#holder.addEventListener("input", (event) => {
      event.stopPropagation(); // The form would take one cell for the whole table.
      const field = event.target as HTMLInputElement;
      const { row, column } = placeOf(field);
      const [name = "", isNew] = [this.#names[column], !this.#isTyping];
      this.#cells[row]?.splice(column, 1, field.value);
      this.#isTyping = true;
      this.#report(isNew);
      if (!row) onRename(name, this.#names[column] ?? "");
    });
    this.#holder.addEventListener("paste", (event) => this.#pasteStrip(event));
    this.#holder.addEventListener("focusin", ({ target }) => {
      this.#isTyping = false;
      if (target instanceof HTMLInputElement) this.#moveTo(placeOf(target));
    });
    this.#holder.addEventListener("keydown", (event) => {
      if (event.key === "Enter" && !event.isComposing) this.#focusNext();
    });
    widget.onActions({
      add_row: () => this.#addRow(""),
      add_new: () => this.#addRow(TO_PREDICT),
      add_column: () => this.#addColumn(),
      delete_row: () => this.#change(this.#cells.filter((_, row) => row !== this.#at.row)),
      delete_column: () =>
        this.#change(this.#cells.map((row) => row.filter((_, j) => j !== this.#at.column))),
      turn: () => {
        const rows = this.#cells.filter(isFilled);
        this.#change(this.#names.map((_, j) => rows.map((row) => row[j] ?? "")));
      },
    });
  }

  /** While other text waits to be read, an edit here would overwrite it. */
  expect(text: string): void {
    const seen = this.#seen.get(text);
    if (seen && text !== this.#text) this.#load(text, seen);
    const isBehind = text !== this.#text;
    this.#holder.inert = isBehind;
    for (const button of this.widget.element.querySelectorAll("[data-edits]")) {
      button.toggleAttribute("disabled", isBehind || !this.#cells.length);
    }
  }

  /** The reader's own edits are never redrawn, so their typing is left alone. */
  show({ text, cells, roles, faults }: Editor): void {
    if (text !== this.#text) this.#load(text, cells);
    this.#roles = roles;
    this.expect(text);
    // Python skips empty rows.
    const read = this.#cells.flatMap((row, place) => (!place || isFilled(row) ? [place] : []));
    for (const field of this.#holder.querySelectorAll("input")) {
      const { row, column } = placeOf(field);
      const fault = faults.find(([i, j]) => read[i] === row && j === column);
      field.setAttribute("aria-invalid", String(Boolean(fault)));
      field.title = fault?.[2] ?? "";
      field.dataset.role = roles[column] ?? "";
    }
  }

  get #names(): string[] {
    return (this.#cells[0] ?? []).map((name, j) => name.trim() || `x${j + 1}`);
  }

  get #target(): number {
    return this.#roles.includes("target") ? this.#roles.indexOf("target") : this.#names.length - 1;
  }

  #load(text: string, cells: string[][]): void {
    [this.#text, this.#cells] = [text, structuredClone(cells)];
    while (cells.length === 1 && this.#cells.length < FEWEST_ROWS) this.#cells.push(this.#blankRow);
    this.#seen.set(text, cells);
    this.#at = { row: this.#cells.length - 1, column: 0 };
    this.#draw();
  }

  get #blankRow(): string[] {
    return this.#names.map(() => "");
  }

  /** One row or one column of a spreadsheet fills the cells from here on. */
  #pasteStrip(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData("text").trim() ?? "";
    const strip = text.split(/\r?\n/).map((line) => line.split("\t"));
    // A comma may only group digits, as in 45,000.
    const isColumn =
      strip.length > 1 && !/[\t ,;|]/.test(text.replace(/(\d)(,\d\d)*,\d{3}\b/g, "$1"));
    const isRow = strip.length === 1 && text.includes("\t");
    if (!(isRow || isColumn) || strip.length > LONGEST_STRIP) return;
    event.preventDefault();
    event.stopPropagation();
    const { row, column } = placeOf(event.target as HTMLElement);
    const cells = structuredClone(this.#cells);
    strip.forEach((values, i) => {
      cells[row + i] ??= this.#blankRow;
      cells[row + i]?.splice(column, values.length, ...values);
    });
    const width = Math.max(...cells.map(({ length }) => length));
    this.#change(cells.map((line) => Array.from({ length: width }, (_, j) => line[j] ?? "")));
    this.#field(row, column)?.focus();
  }

  #report(isNew: boolean): void {
    const rows = [this.#names, ...this.#cells.slice(1).filter(isFilled)];
    this.#text = rows.map((row) => row.map(quoted).join(",")).join("\n");
    this.#seen.set(this.#text, structuredClone(rows));
    this.onEdit(this.#text, isNew);
  }

  #change(cells: string[][]): void {
    if (!cells[0]?.length) return;
    this.#cells = cells;
    this.#draw();
    this.#report(true);
  }

  /** A row to learn from goes above those to predict. */
  #addRow(target: string): void {
    const column = this.#target;
    const first = this.#cells.findIndex((row) => row[column]?.trim() === TO_PREDICT);
    const row = target || first < 1 ? this.#cells.length : first;
    const added = this.#names.map((_, j) => (j === column ? target : ""));
    this.#change([...this.#cells.slice(0, row), added, ...this.#cells.slice(row)]);
    this.#field(row, 0)?.focus();
  }

  #addColumn(): void {
    const column = this.#target;
    let number = this.#names.length;
    while (this.#names.includes(`x${number}`)) number++;
    const widened = (row: string[], i: number) => [
      ...row.slice(0, column),
      i ? "" : `x${number}`,
      ...row.slice(column),
    ];
    this.#roles.splice(column, 0, "feature");
    this.#change(this.#cells.map(widened));
    this.#field(0, column)?.focus();
    this.#field(0, column)?.select();
  }

  /** Enter runs along the row, as one copies from a page, and past the last row adds another. */
  #focusNext(): void {
    const fields = [...this.#holder.querySelectorAll("input")];
    const next = fields[fields.indexOf(document.activeElement as HTMLInputElement) + 1];
    next?.focus();
    next?.select();
    if (!next) this.#addRow("");
  }

  #field(row: number, column: number): HTMLInputElement | null {
    return this.#holder.querySelector(`[data-cell-at="${row} ${column}"]`);
  }

  #moveTo({ row, column }: { row: number; column: number }): void {
    const [lastRow, lastColumn] = [this.#cells.length - 1, this.#names.length - 1];
    this.#at = { row: Math.max(1, Math.min(row, lastRow)), column: Math.min(column, lastColumn) };
    const { say } = this.widget;
    this.widget.action("delete_row").textContent = say("delete_row", { row: this.#at.row });
    const name = this.#names[this.#at.column] ?? "";
    this.widget.action("delete_column").textContent = say("delete_column", { name });
  }

  #draw(): void {
    const table = document.createElement("table");
    table.className = "cells"; // Material restyles a table that has no class.
    this.#cells.forEach((cells, row) => {
      const line = table.insertRow();
      line.insertCell().textContent = row ? String(row) : "";
      cells.forEach((value, column) => {
        const name = this.#names[column] ?? "";
        const label = row
          ? this.widget.say("cell", { name, row })
          : this.widget.say("name", { column: column + 1 });
        const field = html("input", { type: "text", value });
        // Belonging to no form, it is left alone by Reset.
        const attributes = { form: "", autocapitalize: "off", enterkeyhint: "next" };
        for (const each of Object.entries(attributes)) field.setAttribute(...each);
        field.setAttribute("aria-label", label);
        field.dataset.cellAt = `${row} ${column}`;
        field.spellcheck = false;
        const widest = Math.max(...this.#cells.map((cells) => cells[column]?.length ?? 0));
        field.style.setProperty("--letters", String(Math.min(widest, 16)));
        line.insertCell().append(field);
      });
    });
    this.#holder.replaceChildren(table);
    this.widget.field("table").toggleAttribute("data-without-grid", !this.#cells.length);
    this.#moveTo(this.#at);
  }
}

function placeOf(field: HTMLElement): { row: number; column: number } {
  const [row = 0, column = 0] = (field.dataset.cellAt ?? "").split(" ").map(Number);
  return { row, column };
}
