/** The parts of build/templates/table_lab.html that an ordinary lab does not have. */

import type { Inputs } from "../core/address";
import { find, unfold } from "../core/dom";
import { ResultView } from "../lab/result";
import { keepingPlace } from "../tables/choices";

type Option = [value: string, text: string];

/** What apps/playground/entry.py chose for the open controls, and the blocks beside them. */
export type Parts = {
  fields: Record<string, { value: string; options?: Option[] }>;
  regions: Record<string, string[]>;
};

export class TableView {
  readonly #regions = new Map<string, ResultView>();

  constructor(
    readonly lab: HTMLElement,
    signal: AbortSignal,
  ) {
    for (const region of lab.querySelectorAll<HTMLElement>("[data-region]")) {
      this.#regions.set(region.dataset.region ?? "", new ResultView(region, signal));
    }
  }

  showParts({ fields, regions }: Parts, inputs: Inputs): void {
    for (const [name, { value, options }] of Object.entries(fields)) {
      const field = find<HTMLSelectElement | HTMLInputElement>(this.lab, `[name="${name}"]`);
      if (options && field instanceof HTMLSelectElement) offer(field, options);
      if (options && inputs.get(name) !== value) inputs.delete(name);
      const beingTyped = field instanceof HTMLInputElement && field === document.activeElement;
      if (!beingTyped) field.value = value;
    }
    keepingPlace(this.lab, () => {
      for (const [name, blocks] of Object.entries(regions)) this.#regions.get(name)?.show(blocks);
    });
  }

  showSource(dataset: string, ownName: string | undefined): void {
    const own = find<HTMLOptionElement>(this.lab, '[name="dataset"] [value="own"]');
    own.hidden = own.disabled = ownName === undefined;
    own.text = ownName ?? own.text;
    find<HTMLSelectElement>(this.lab, '[name="dataset"]').value = dataset;
    // A link cannot carry the reader's own table.
    for (const action of ["share", "alone"]) {
      find<HTMLButtonElement>(this.lab, `[data-action="${action}"]`).disabled = dataset === "own";
    }
    for (const credit of this.lab.querySelectorAll<HTMLElement>("[data-credit]")) {
      credit.hidden = credit.dataset.credit !== dataset;
    }
  }

  showRefusal(...message: (string | Node)[]): void {
    find(this.lab, "[data-refusal]").replaceChildren(...message.filter(Boolean));
  }

  showNotKept(shown: boolean): void {
    find(this.lab, "[data-not-kept]").hidden = !shown;
  }

  reveal(control: string): void {
    const field = find(this.lab, `[name="${control}"]`);
    unfold(field);
    field.focus();
  }

  /** For when the button that had the focus has done its work and gone. */
  focusSummary(): void {
    if (document.activeElement !== document.body) return;
    find(this.lab, ".lab-summary").focus({ preventScroll: true });
  }

  /** Without a `fraction` the bar only shows that work is going on. */
  showProgress(label: string, fraction?: number): void {
    const bar = find<HTMLProgressElement>(this.lab, "[data-fitting] progress");
    find(this.lab, "[data-fitting] span").textContent = label;
    if (fraction === undefined) bar.removeAttribute("value");
    else bar.value = fraction;
  }
}

export function offer(select: HTMLSelectElement, options: Option[]): void {
  const offered = [...select.options].map((option) => [option.value, option.text]);
  // Replacing the options would close the list under a reader who is choosing.
  if (JSON.stringify(offered) === JSON.stringify(options)) return;
  select.replaceChildren(...options.map(([value, text]) => new Option(text, value)));
}
