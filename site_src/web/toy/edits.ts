/** The reader's changes to the toy points, in the format that labs/applied/parts/toy/ reads. */

import { Kept } from "../core/tab";

export type Place = { x: number; y: number };
export type Point = Place & { id: number };

/** The text of some controls, by name, in the order that Undo puts them back. */
type Settings = Record<string, string>;
export type Field = HTMLInputElement | HTMLSelectElement;

const FIRST_ADDED_ID = 1000;
const LONGEST_HISTORY = 100;

export const textOf = (field: Field): string =>
  field.type === "checkbox" ? String(+field.checked) : field.value;

/** Sets a control as the reader would. */
export function enter(field: Field, text: string): void {
  if (text === textOf(field)) return;
  if (field.type === "checkbox") field.checked = text === "1";
  else field.value = text;
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

export class Edits {
  readonly #kept = new Kept<Settings[]>("toy-history");
  readonly #earlier = this.#kept.get() ?? [];
  readonly field: Field;

  constructor(readonly form: HTMLFormElement) {
    this.field = this.#control("edits");
  }

  get canUndo(): boolean {
    return this.#earlier.length > 0 || this.field.value !== "";
  }

  /** Call before each change that Undo should take back as one, with any controls that it wipes. */
  remember(wiped: Settings = {}): void {
    this.#earlier.push({ data: this.#control("data").value, ...wiped, edits: this.field.value });
    this.#kept.set(this.#earlier.slice(-LONGEST_HISTORY));
  }

  /** Changes that came with a link have no history, so they go all at once. */
  undo(): void {
    const settings = this.#earlier.pop() ?? { edits: "" };
    this.#kept.set(this.#earlier.slice(-LONGEST_HISTORY));
    enter(this.field, ""); // So that a change of data finds nothing to remember.
    for (const [name, text] of Object.entries(settings)) enter(this.#control(name), text);
  }

  #control(name: string): Field {
    return this.form.elements.namedItem(name) as Field;
  }

  /** The id's parity is the point's class. */
  add(place: Place, parity: number): void {
    const taken = this.#read();
    let id = FIRST_ADDED_ID + parity;
    while (taken.has(id)) id += 2;
    this.move(id, place);
  }

  move(id: number, { x, y }: Place): void {
    this.#write(this.#read().set(id, [Number(x.toFixed(3)), Number(y.toFixed(3))]));
  }

  remove(id: number): void {
    const edits = this.#read().set(id, []);
    if (id >= FIRST_ADDED_ID) edits.delete(id);
    this.#write(edits);
  }

  /** The figure can be a moment behind the reader's hand, so bring its points up to date. */
  applyTo(drawn: Point[]): Point[] {
    const edits = this.#read();
    const points = drawn.filter(({ id }) => id < FIRST_ADDED_ID && !edits.has(id));
    for (const [id, [x, y]] of edits) {
      if (x !== undefined && y !== undefined) points.push({ id, x, y });
    }
    return points;
  }

  #read(): Map<number, number[]> {
    const edits = this.field.value.split("_").slice(1);
    const numbers = edits.map((edit) => edit.split(",").map(Number));
    return new Map(numbers.map(([id = 0, ...place]) => [id, place]));
  }

  #write(edits: Map<number, number[]>): void {
    const written = [...edits].map(([id, place]) => [id, ...place].join(","));
    enter(this.field, edits.size ? ["v1", ...written].join("_") : "");
  }
}
