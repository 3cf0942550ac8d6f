/** Puts text on the reader's clipboard. */

type Tell = (message: string | Node) => void;
/** What to say when the text was copied, and when the reader must copy it. */
type Words = { copied: string; byHand: string };

/** Where a browser withholds the clipboard, it may still copy a selection. The reader always can. */
function offerInField(text: string, { copied, byHand }: Words, tell: Tell): void {
  const field = document.createElement("textarea");
  Object.assign(field, { value: text, readOnly: true, className: "to-copy" });
  field.setAttribute("aria-label", byHand);
  tell(field);
  field.focus();
  field.select();
  field.before(document.execCommand("copy") ? copied : byHand);
}

/** `tell` shows its message on the page, in place of the last one. */
export async function copy(text: string, words: Words, tell: Tell): Promise<void> {
  // A frame in another site has no clipboard.
  if (self !== top) return offerInField(text, words, tell);
  try {
    await navigator.clipboard.writeText(text);
    tell(words.copied);
  } catch {
    offerInField(text, words, tell);
  }
}
