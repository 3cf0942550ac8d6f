/** Copies a link for the reader. */
import { say } from "./strings";

type Tell = (message: string | Node) => void;

/** Where a browser withholds the clipboard, it may still copy a selection. The reader always can. */
function offerInField(link: string, tell: Tell): void {
  const field = Object.assign(document.createElement("input"), { value: link, readOnly: true });
  field.setAttribute("aria-label", say("lab.copy_yourself"));
  tell(field);
  field.select();
  field.before(say(document.execCommand("copy") ? "lab.copied" : "lab.copy_yourself"));
}

export async function share(link: string, tell: Tell): Promise<void> {
  // A frame in another site has neither the clipboard nor an address bar.
  if (self !== top) return offerInField(link, tell);
  try {
    await navigator.clipboard.writeText(link);
    tell(say("lab.copied"));
  } catch {
    offerInField(link, tell);
  }
}
