/** Plays a stepper through its positions. */
import { find } from "../core/dom";
import type { Controls } from "./controls";

const WHOLE_RUN_MS = 8000;
const SLOWEST_STEP_MS = 1600;

export class Player {
  #button: HTMLElement | undefined;
  #timer = 0;

  constructor(
    readonly controls: Controls,
    readonly isBusy: () => boolean,
  ) {}

  toggle(button: HTMLElement): void {
    const wasPlaying = this.#button === button;
    this.pause();
    if (wasPlaying) return;
    this.#button = button;
    button.setAttribute("aria-pressed", "true");
    const slider = find<HTMLInputElement>(button.parentElement ?? button, '[type="range"]');
    const positions = Number(slider.max) - Number(slider.min);
    this.controls.step(button, slider.value === slider.max ? -positions : 1);
    const advance = () => {
      if (!this.isBusy() && !this.controls.step(button, 1)) this.pause();
    };
    this.#timer = window.setInterval(advance, Math.min(WHOLE_RUN_MS / positions, SLOWEST_STEP_MS));
  }

  pause(): void {
    clearInterval(this.#timer);
    this.#button?.setAttribute("aria-pressed", "false");
    this.#button = undefined;
  }
}
