/** Connects a lab's controls to Python, and Python's answers to the page. */

import type { Inputs } from "../core/address";
import { address } from "../core/address";
import { copy } from "../core/copy";
import { button, find, onVisibility, painted, unfold } from "../core/dom";
import { Freshness } from "../core/freshness";
import { labPython, type Python, type Refusal, writerOf } from "../core/python/python";
import { Requests } from "../core/python/requests";
import { say } from "../core/strings";
import type { Widget } from "../core/widget";
import { Controls, type Steppers } from "./controls";
import { Frames } from "./frames";
import { addressAlone, isLinked, startingInputs } from "./links";
import { Player } from "./player";
import { ResultView } from "./result";
import { keepControlsInView } from "./sticking";

export type Solved = { summary: string; blocks: string[]; steppers: Steppers };
export type Answer = Solved | { error: Refusal };

export class Lab {
  readonly id: string;
  readonly element: HTMLElement;
  readonly controls: Controls;
  readonly player: Player;
  readonly result: ResultView;
  readonly requests: Requests;
  readonly freshness: Freshness;
  readonly #frames: Frames;
  /** Counts the changes that a frame has answered. */
  #framesAsked = 0;

  constructor(
    readonly widget: Widget,
    readonly python: Python = labPython,
    frames = Frames.of(widget.element),
  ) {
    const { element, signal } = widget;
    this.element = element;
    this.id = element.dataset.lab ?? "";
    this.controls = new Controls(find(element, "form"), () => this.refresh());
    this.requests = new Requests(element, python, signal);
    this.freshness = new Freshness(element, () => this.describeInputs(), "");
    this.#frames = frames;
    this.player = new Player(this.controls, () =>
      this.hasFrame ? this.freshness.isOld : this.requests.inFlight,
    );
    this.result = new ResultView(widget.part("result"), signal);
    signal.addEventListener("abort", () => this.player.pause());
  }

  /** The inputs that go into the address. */
  get shared(): Inputs {
    return this.controls.inputs;
  }

  /** The reverse of `shared`. */
  fromAddress(inputs: Inputs): Inputs {
    return inputs;
  }

  refresh(): Promise<void> {
    this.tell("");
    this.freshness.check();
    // Otherwise the answer does it, since browsers limit how often the address may change.
    if (this.python.state !== "ready") address.write(this.id, this.shared);
    return this.hasFrame ? this.#showFrame() : this.#compute();
  }

  /** Whether the build's frames answer the inputs, in place of a Python that is not ready. */
  get hasFrame(): boolean {
    return this.python.state !== "ready" && this.#frame !== undefined;
  }

  /** Has Python answer the inputs as they are, even if a frame could. */
  goLive(): Promise<void> {
    return this.#frame === undefined ? this.refresh() : this.#compute();
  }

  tell(...message: (string | Node)[]): void {
    find(this.element, ".lab-note").replaceChildren(...message);
  }

  get #frame(): number | undefined {
    return this.#frames.indexOf(this.controls.inputs, this.controls.built);
  }

  async #showFrame(): Promise<void> {
    const [asked, turn] = [this.describeInputs(), ++this.#framesAsked];
    this.requests.drop();
    this.element.dataset.state = "static";
    this.controls.showError();
    if (!this.freshness.isOld) return;
    const answer = await this.#frames.read(this.#frame ?? 0);
    const wanted = turn === this.#framesAsked && asked === this.describeInputs();
    if (!wanted || !this.freshness.isOld || this.widget.signal.aborted) return;
    if (!answer || "error" in answer) return this.#compute();
    this.draw(answer, asked);
    this.controls.showSteppers(answer.steppers);
  }

  #compute(): Promise<void> {
    return this.requests.send(() => this.#askAndShow());
  }

  async #askAndShow(): Promise<void> {
    const [asked, turn] = [this.describeInputs(), this.#framesAsked];
    try {
      const answer = await this.ask();
      // After a frame, this answer would jump back to where the reader was when Python set out.
      if (!answer || turn !== this.#framesAsked || this.widget.signal.aborted) return;
      this.show(answer, asked);
      await this.#settle(answer);
    } catch (error) {
      if (!this.hasFrame || this.freshness.isOld) this.player.pause();
      if (this.python.state !== "failed") this.tell(say("lab.crashed"));
      throw error;
    }
  }

  /** Changing the address takes the browser about a frame, so a result is painted first. */
  async #settle(answer: Answer): Promise<void> {
    if (!this.requests.outdated && !("error" in answer)) await painted();
    if (this.requests.outdated) return;
    address.write(this.id, this.shared);
    this.element.dataset.state = "error" in answer ? "error" : "live";
  }

  /** All that the result depends on, as text that is empty at the defaults. */
  protected describeInputs(): string {
    return this.controls.changes;
  }

  /** Gives nothing if the request was abandoned. */
  protected ask(): Promise<Answer | undefined> {
    const inputs = Object.fromEntries(this.controls.inputs);
    return this.python.call("labs.kit.entry:answer", {
      lab_id: this.id,
      inputs,
      writer: writerOf(this.id),
    });
  }

  protected show(answer: Answer, asked: string): void {
    if (!("error" in answer)) this.draw(answer, asked);
    if (this.requests.outdated) return;
    if ("error" in answer) {
      this.controls.showError(answer.error);
      this.player.pause();
    } else {
      this.controls.showError();
      this.controls.showSteppers(answer.steppers);
    }
  }

  protected draw({ summary, blocks }: Solved, asked: string): void {
    find(this.element, ".lab-summary").innerHTML = summary;
    this.result.show(blocks);
    this.freshness.shown(asked);
  }
}

function share(lab: Lab): Promise<void> {
  address.write(lab.id, lab.shared);
  const link = new URL(`#${lab.element.id}`, address.href).href;
  const words = { copied: say("lab.copied"), byHand: say("lab.copy_yourself") };
  return copy(link, words, (message) => lab.tell(message));
}

export function mount(widget: Widget): void {
  keepControlsInView(widget);
  connect(new Lab(widget));
}

function reset(lab: Lab, start: Inputs): void {
  const before = new Map(lab.controls.inputs);
  const changes = lab.controls.changes;
  const earlierUndo = lab.element.querySelector('[data-action="undo-reset"]');
  lab.player.pause();
  lab.controls.replace(start);
  if (changes !== lab.controls.changes) {
    const undo = button(say("lab.undo_reset"), () => lab.controls.replace(before));
    undo.dataset.action = "undo-reset";
    lab.tell(undo);
  } else if (earlierUndo) lab.tell(earlierUndo);
}

export function connect(lab: Lab): void {
  const { widget } = lab;
  const { element, signal } = widget;
  const start = lab.fromAddress(startingInputs(lab.id, signal));
  if (isLinked(lab.id, element.id)) unfold(element);
  onVisibility(element, signal, (visible) => visible || lab.player.pause());
  lab.requests.whenWanted(() => lab.goLive());
  widget.onActions({
    reset: () => reset(lab, start),
    play: (button) => lab.player.toggle(button),
    share: () => share(lab),
    alone: () => open(addressAlone(lab.id, lab.shared)),
  });
  // Going back from a heading brings an older address, and the lab stays as the reader has it.
  widget.onBack(() => address.write(lab.id, lab.shared));
  const touched = lab.controls.start(lab.fromAddress(address.read(lab.id)));
  lab.freshness.hideIfOld();
  if (touched || (lab.hasFrame && lab.freshness.isOld)) void lab.refresh();
}
