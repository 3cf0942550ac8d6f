/** Cuts a page into scenes. Only its structure counts, so every language and screen has the same. */
import { address } from "../core/address";

/** `parts` are neighbours in `holder`, and may take several screens. `frame` is on all of them. */
export type Scene = { frame: Element[]; holder: Element; parts: Element[]; lab?: HTMLElement };

const FOR_THE_READER = [
  ...[".finish", "[data-lesson-cards]", "[data-lesson-exercises]", ".library-code > details"],
  ...["[data-present]", "script", "style"],
].join();
const HEADINGS = "h1, h2, h3, summary";
const ALONE = "details, .panel, .cell, .quiz, .tabbed-set";
const BOXES = ".formula-sheet, .side-by-side";

/** `verdict` is that of the lab's prediction, and makes the lab's own line about it needless. */
function labScene(lab: HTMLElement, verdict?: Element | null): Scene {
  const holder = lab.querySelector("[data-result]") ?? lab;
  const parts = [...holder.children].filter((part) => !(verdict && part.matches("[data-outcome]")));
  return { frame: verdict ? [verdict, lab] : [lab], holder, parts, lab };
}

/** The scenes of an element that does not share its screen with prose. */
function ownScenes(part: Element, frame: Element[]): Scene[] | undefined {
  const holder = part.parentElement as Element;
  if (part.matches(FOR_THE_READER) || part.querySelector("[data-print], [download]")) return [];
  if (part.matches("[data-lab]")) {
    const verdict = holder.querySelector(":scope > .prediction > .prediction-verdict");
    return [labScene(part as HTMLElement, verdict)];
  }
  if (part.matches("[data-check]")) {
    return [...part.querySelectorAll(".quiz")].flatMap((one) => ownScenes(one, frame) ?? []);
  }
  if (part.querySelector("[data-lab], .tabbed-set")) return scenesIn(part, frame);
  if (part.matches(BOXES)) return [{ frame, holder: part, parts: [...part.children] }];
  return part.matches(ALONE) ? [{ frame, holder, parts: [part] }] : undefined;
}

function scenesIn(holder: Element, frame: Element[]): Scene[] {
  const scenes: Scene[] = [];
  let prose: Scene | undefined;
  for (const part of holder.children) {
    if (part.matches(HEADINGS)) [frame, prose] = [[part], undefined];
    else {
      const own = ownScenes(part, frame);
      if (own) scenes.push(...own);
      else if (prose) prose.parts.push(part);
      else scenes.push({ frame, holder, parts: [part] });
      // The lesson's question has the first screen to itself.
      prose = own || part.matches(".lead") ? undefined : scenes.at(-1);
    }
  }
  return scenes;
}

/** The number of the first scene at a heading or a lab, or −1. */
export function sceneAt(article: HTMLElement, anchor: string): number {
  const target = document.getElementById(anchor);
  const holds = (part: Element) => part.contains(target);
  const follows = ({ parts: [part] }: Scene) =>
    part && target && target.compareDocumentPosition(part) & Node.DOCUMENT_POSITION_FOLLOWING;
  return scenesOf(article).findIndex((scene) => scene.parts.some(holds) || follows(scene));
}

/** Ask again after each change, because a lab's answer replaces its parts. */
export function scenesOf(article: HTMLElement): Scene[] {
  const only = address.get("only") ?? "";
  const alone = article.querySelector<HTMLElement>(`[data-lab="${CSS.escape(only)}"]`);
  const scenes = alone ? [labScene(alone)] : scenesIn(article, []);
  return scenes.length ? scenes : [{ frame: [], holder: article, parts: [...article.children] }];
}
