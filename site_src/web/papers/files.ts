/** Files on their way to apps/papers/uploads.py: chosen, dropped, or inside a dropped folder. */
import type { Widget } from "../core/widget";

/** `data` is in Base64. A file that is too large or cannot be read has none. */
export type Upload = { name: string; size: number; data?: string };

export function read(file: File, largest: number): Promise<Upload> {
  const { name, size } = file;
  if (size > largest) return Promise.resolve({ name, size });
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve({ name, size, data: String(reader.result).split(",")[1] ?? "" });
    reader.onerror = () => resolve({ name, size });
    reader.readAsDataURL(file);
  });
}

async function* filesIn(entry: FileSystemEntry): AsyncGenerator<File> {
  if (entry.isFile) {
    const file = await new Promise<File>((...ends) => (entry as FileSystemFileEntry).file(...ends));
    // Students' folders often hold files of one name.
    yield new File([file], entry.fullPath.slice(1));
    return;
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const next = () => new Promise<FileSystemEntry[]>((...ends) => reader.readEntries(...ends));
  for (let batch = await next(); batch.length; batch = await next()) {
    for (const inner of batch) if (!inner.name.startsWith(".")) yield* filesIn(inner);
  }
}

/** Stops once there are more than `most`. */
async function dropped({ items }: DataTransfer, most: number): Promise<File[]> {
  // The items can be read only during the event.
  const all = [...items].map((item) => ({
    entry: item.webkitGetAsEntry(),
    file: item.getAsFile(),
  }));
  const files: File[] = [];
  for (const { entry, file } of all) {
    if (!entry?.isDirectory) files.push(...(file ? [file] : []));
    else for await (const inner of filesIn(entry)) if (files.push(inner) > most) return files;
  }
  return files;
}

/** The whole page takes a drop, since a near miss would otherwise open the files in the browser. */
export function onDrop(
  zone: HTMLElement,
  most: number,
  signal: AbortSignal,
  take: (files: File[]) => unknown,
): void {
  const follow = (event: DragEvent) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    zone.toggleAttribute("data-over", event.type === "dragover");
    if (event.type === "drop") void dropped(event.dataTransfer, most).then(take);
  };
  for (const type of ["dragover", "dragleave", "drop"] as const) {
    document.addEventListener(type, follow, { signal });
  }
}

/** Answers that came as text, from the fold in templates/papers/parts.html. */
export function onPasted(widget: Widget, take: (file: File) => unknown): void {
  const field = widget.part<HTMLTextAreaElement>("pasted");
  widget.onActions({
    "add-pasted": () => {
      if (field.value.trim()) take(new File([field.value], `${widget.say("pasted")}.txt`));
      field.value = "";
    },
  });
}
