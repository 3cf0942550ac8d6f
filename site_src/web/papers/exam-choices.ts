/** The length, seed and topics of a mock exam, which the address holds as `exam.<name>`. */
import { address, type Inputs } from "../core/address";
import { now } from "../core/days";
import { find, onActions } from "../core/dom";
import { anySeed } from "../core/shuffle";
import type { Progress } from "../core/store/format";
import { finishedLessons } from "../core/store/lessons";
import { readProgress } from "../core/store/store";
import type { Say } from "../core/strings";
import { keepFields, restoreFields } from "../core/tab";
import { currentPlan } from "../study/plan";

export class ExamChoices {
  readonly ticks: HTMLInputElement[];

  constructor(
    readonly form: HTMLElement,
    readonly say: Say,
  ) {
    this.ticks = [...form.querySelectorAll<HTMLInputElement>('[name="topics"]')];
    onActions(form, {
      "tick-all": () => this.#tick(() => true),
      "tick-plan": async () => {
        this.#tickPlan(await readProgress());
        this.#changed();
      },
      "tick-none": () => this.#tick(() => false),
      "tick-read": async () => {
        const read = finishedLessons(await readProgress());
        this.#tick((topic) => read.includes(topic));
      },
    });
    form.addEventListener("input", () => this.#changed());
    restoreFields(form, "exam-choices");
    this.#field("seed").value ||= anySeed();
    this.#count();
  }

  get values(): { minutes: string; seed: string; topics: string[] } {
    const topics = this.ticks.filter(({ checked }) => checked).map(({ value }) => value);
    return { minutes: this.#field("minutes").value, seed: this.#field("seed").value, topics };
  }

  /** An address that names no topics means all of them. */
  get inputs(): Inputs {
    const { topics, ...rest } = this.values;
    const inputs = new Map(Object.entries(rest));
    return topics.length < this.ticks.length ? inputs.set("topics", topics.join()) : inputs;
  }

  /** Until an address names a paper or its topics, they are those of the reader's exam. */
  follow(inputs: Inputs, progress: Progress): void {
    for (const name of ["minutes", "seed"]) {
      this.#field(name).value = inputs.get(name) ?? this.#field(name).value;
    }
    const named = inputs.get("topics")?.split(",");
    if (named || inputs.has("seed")) this.#tick((topic) => named?.includes(topic) ?? true);
    else this.#tickPlan(progress);
  }

  drawSeed(): void {
    this.#field("seed").value = anySeed();
    this.#changed();
  }

  #field(name: string): HTMLInputElement {
    return find(this.form, `[name="${name}"]`);
  }

  /** The build has ticked the usual syllabus, for a reader who has no plan. */
  #tickPlan(progress: Progress): void {
    const plan = currentPlan(progress, now());
    for (const tick of this.ticks) {
      tick.checked = plan?.topics.includes(tick.value) ?? tick.defaultChecked;
    }
    this.#count();
  }

  #tick(wanted: (topic: string) => boolean): void {
    for (const tick of this.ticks) tick.checked = wanted(tick.value);
    this.#changed();
  }

  #changed(): void {
    this.#count();
    keepFields(this.form, "exam-choices");
    address.write("exam", this.inputs);
  }

  #count(): void {
    const parts = { n: this.values.topics.length, all: this.ticks.length };
    find(this.form, "[data-topic-count]").textContent = this.say("topics", parts);
  }
}
