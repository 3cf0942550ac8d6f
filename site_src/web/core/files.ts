/** Files that the reader chooses, and files that they download. */

/** With this mark first, the text is taken for UTF-8, by Python and by spreadsheets. */
export const BYTE_ORDER_MARK = "\ufeff";

export function onFile(chooser: HTMLInputElement, take: (file: File) => void): void {
  const takeChosen = () => {
    const file = chooser.files?.[0];
    if (file) take(file);
    // Otherwise choosing the same file again, once it is mended, would do nothing.
    chooser.value = "";
  };
  chooser.addEventListener("change", takeChosen);
  // The reader may have been quicker than this script.
  takeChosen();
}

export function saveFile(name: string, contents: BlobPart, type: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([contents], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
