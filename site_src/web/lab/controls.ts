/** The form in build/templates/controls.html. Python reads the values; this only moves text. */

import type { Inputs } from "../core/address";
import { find, onActions, unfold } from "../core/dom";
import { readings } from "../core/numbers";
import type { Refusal } from "../core/python/python";

type Field = HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement;
export type Steppers = Record<string, { value: number; last: number }>;

const isCheckbox = (field: Field): field is HTMLInputElement => field.type === "checkbox";
const controlAround = (element: Element) => element.closest<HTMLElement>("[data-control]");
const sliderOf = (field: Field) =>
  controlAround(field)?.querySelector<HTMLInputElement>('[type="range"]');
const textOf = (field: Field) => (isCheckbox(field) ? String(+field.checked) : field.value);

/** The text that the page's own result was computed from. */
function builtText(field: Field): string | undefined {
  if (field instanceof HTMLSelectElement) {
    return [...field.options].find((option) => option.defaultSelected)?.value;
  }
  return isCheckbox(field)
    ? String(+field.defaultChecked)
    : (field.dataset.default ?? field.defaultValue);
}

export class Controls {
  /** The controls that the reader or the address has set. */
  readonly inputs: Inputs = new Map();
  readonly #fields = new Map<string, Field>();
  /** The text of each control in the page's own result. */
  readonly built = new Map<string, string | undefined>();
  #steppers: Steppers = {};

  constructor(
    readonly form: HTMLFormElement,
    readonly onChange: () => void,
  ) {
    for (const field of form.querySelectorAll<Field>("[data-control] [name]")) {
      this.#fields.set(field.name, field);
      this.built.set(field.name, builtText(field));
    }
    form.addEventListener("submit", (event) => event.preventDefault());
    form.addEventListener("input", (event) => {
      const source = event.target as Field;
      const name = controlAround(source)?.dataset.control;
      if (name) this.change(name, textOf(source));
    });
    // A position typed past the end is left alone only while it is being typed.
    form.addEventListener("focusout", () => this.showSteppers(this.#steppers));
    onActions(form, {
      previous: (button) => this.step(button, -1),
      next: (button) => this.step(button, 1),
      // A button in the result, from labs/parts/buttons.py.
      set: ({ dataset }) => this.change(dataset.sets ?? "", dataset.text ?? ""),
      redraw: ({ dataset: { sets = "" } }) =>
        this.change(sets, String((Number(this.#fields.get(sets)?.value) || 0) + 1)),
    });
  }

  /** The inputs as a query, which is empty while they are all as the page was built. */
  get changes(): string {
    const changed = [...this.inputs].some(([name, text]) => text !== this.built.get(name));
    return changed ? String(new URLSearchParams([...this.inputs].sort())) : "";
  }

  change(name: string, text: string): void {
    this.set(name, text);
    this.onChange();
  }

  set(name: string, text: string): void {
    const field = this.#fields.get(name);
    if (!field) return;
    this.#steppers = {};
    this.inputs.set(name, text);
    if (field.type === "hidden" && text === field.dataset.default) this.inputs.delete(name);
    this.#show(field, text);
  }

  /** Takes in the address, and over it any change made before this script arrived. Says if there was one. */
  start(address: Inputs): boolean {
    const early = [...this.#fields].filter(
      ([name, field]) => textOf(field) !== this.built.get(name),
    );
    const typed = early.map(([name, field]) => [name, textOf(field)] as const);
    for (const [name, text] of [...address, ...typed]) this.set(name, text);
    return early.length > 0;
  }

  /** Moves the stepper that holds `button`, and says whether it had room to move. */
  step(button: HTMLElement, by: number): boolean {
    const field = find<Field>(controlAround(button) ?? this.form, "[name]");
    const slider = sliderOf(field);
    if (!slider) return false;
    const before = slider.value;
    slider.valueAsNumber += by;
    if (slider.value !== before) this.change(field.name, slider.value);
    return slider.value !== before;
  }

  /** Every control that is not in `inputs` goes back to its default. */
  replace(inputs: Inputs): void {
    this.#steppers = {};
    this.inputs.clear();
    this.form.reset();
    for (const field of this.#fields.values()) {
      // A form's reset passes over hidden fields.
      if (field.type === "hidden") field.value = field.dataset.default ?? "";
    }
    for (const [name, text] of inputs) this.set(name, text);
    this.onChange();
  }

  /** A stepper's range can depend on other controls, so each answer restates it. */
  showSteppers(steppers: Steppers): void {
    this.#steppers = steppers;
    for (const [name, { value, last }] of Object.entries(steppers)) {
      const field = find<HTMLInputElement>(this.form, `[name="${name}"]`);
      const slider = sliderOf(field);
      if (!slider) continue;
      slider.max = String(last);
      slider.value = String(value);
      // The input keeps the position asked for, which comes back if the range grows again.
      if (field !== document.activeElement) field.value = String(value);
    }
  }

  showError(error?: Refusal): void {
    for (const [name, field] of this.#fields) {
      const message = name === error?.control ? error.message : "";
      const note = find(controlAround(field) ?? this.form, ".control-error");
      if (note.textContent === message) continue;
      note.textContent = message;
      field.setAttribute("aria-invalid", String(Boolean(message)));
      if (message) unfold(field);
    }
  }

  #show(field: Field, text: string): void {
    if (isCheckbox(field)) field.checked = /^(1|true)$/i.test(text);
    else if (field.value !== text) field.value = text;
    const slider = sliderOf(field);
    const read = slider && readings(text);
    if (slider && Array.isArray(read)) slider.value = String(read[0]);
  }
}
