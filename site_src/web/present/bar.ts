/** The strip under a presentation: where it has got to, and its commands for a mouse or a finger. */
import { ARTICLE, button, find } from "../core/dom";
import { say } from "../core/strings";
import type { Commands } from "./keys";

function iconButton(name: string, onPress: () => void): HTMLButtonElement {
  const made = button("", onPress);
  made.classList.add("quiet", "icon", `icon-${name}`);
  made.dataset.action = `present-${name}`;
  made.title = say(`present.${name}`);
  made.setAttribute("aria-label", made.title);
  return made;
}

function stepButton(name: string, onPress: () => void): HTMLButtonElement {
  const made = iconButton(name, onPress);
  made.toggleAttribute("data-repeats");
  return made;
}

/** Gives the function that says which step is on show. */
export function addBar(commands: Commands, signal: AbortSignal) {
  const bar = document.createElement("nav");
  bar.className = "course present-bar";
  bar.setAttribute("aria-label", say("present.start"));
  const title = document.createElement("span");
  title.textContent = find(document, `${ARTICLE} h1`).textContent.replace("¶", "");
  const count = document.createElement("output");
  bar.append(
    title,
    ...[...document.querySelectorAll(".language-link")].map((link) => link.cloneNode(true)),
    stepButton("previous", () => commands.move(-1, false)),
    count,
    stepButton("next", () => commands.move(1, false)),
    ...(document.fullscreenEnabled ? [iconButton("full-screen", commands.fullScreen)] : []),
    iconButton("leave", commands.leave),
  );
  document.body.append(bar);
  signal.addEventListener("abort", () => bar.remove());
  return (step: string, total: number) => {
    count.value = `${step} / ${total}`;
  };
}
