import { button } from "../dom";
import { say } from "../strings";
import type { Widget } from "../widget";
import { takeBackup } from "./backup";
import { onTrouble } from "./store";

/** Puts a message at the top of a widget whenever progress cannot be read or stored. */
export function showStorageWarning({ element, signal }: Widget): void {
  const warning = document.createElement("div");
  warning.className = "notice warns";
  warning.setAttribute("role", "alert");
  const otherWays = document.createElement("div");
  const backUp = () => {
    warning.after(otherWays);
    return takeBackup(otherWays);
  };
  element.prepend(warning);
  onTrouble(signal, (trouble) => {
    if (warning.dataset.storage === (trouble ?? "ok")) return;
    warning.dataset.storage = trouble ?? "ok";
    warning.replaceChildren();
    if (trouble) warning.append(say(`storage.${trouble}`));
    if (trouble && trouble !== "cleared") warning.append(button(say("storage.backup"), backUp));
  });
}
