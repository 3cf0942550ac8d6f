/** Where a table's bytes come from: the site, a file, or pasted cells. */

import { find, onActions } from "../core/dom";
import { BYTE_ORDER_MARK, onFile } from "../core/files";
import { siteRoot } from "../core/site";
import type { Say } from "../core/strings";

/** A text box that holds more than this makes the page sluggish. */
const LONGEST_SHOWN_PASTE = 50_000;

export type Source = {
  id: string;
  name: string;
  /** Tells one of the reader's files from the next. */
  version: string;
  /** The size and name of the reader's file, by which it is known when it is opened again. */
  file?: string;
  /** The target and the loss that its record gives. */
  usual?: Record<string, string>;
  /** Rejects with a message for the reader. */
  load(): Promise<ArrayBuffer>;
};

const downloaded = new Map<string, ArrayBuffer>();
let opened = 0;

async function fetchTable(path: string): Promise<ArrayBuffer> {
  const known = downloaded.get(path);
  if (known) return known;
  const response = await fetch(new URL(path, siteRoot));
  if (!response.ok) throw new Error(`${response.status} for ${response.url}`);
  const bytes = await response.arrayBuffer();
  downloaded.set(path, bytes);
  return bytes;
}

const refuse = (message: string) => Promise.reject(new Error(message));

/** The site's tables, by id, in the order of their records. */
export function sampleTables(lab: HTMLElement, say: Say): Map<string, Source> {
  const options = [...lab.querySelectorAll<HTMLOptionElement>("option[data-path]")];
  return new Map(
    options.map(({ value: id, text: name, dataset: { path = "", usual = "" } }) => {
      const load = () => fetchTable(path).catch(() => refuse(say("not_fetched")));
      return [id, { id, name, version: "", usual: JSON.parse(usual), load }];
    }),
  );
}

/** It is read at once, since a browser refuses a file that has changed since it was chosen. */
export function ownTable(file: File, lab: HTMLElement, say: Say): Source {
  const most = Number(lab.dataset.megabytes);
  const bytes =
    file.size > most * 1e6
      ? say("size", { most })
      : file.arrayBuffer().catch(() => say("unreadable"));
  const load = async () => {
    const read = await bytes;
    return typeof read === "string" ? refuse(read) : read;
  };
  const { name, size } = file;
  return { id: "own", name, version: `#${++opened}`, file: `${size} ${name}`, load };
}

/** Calls `take` with each file that the reader chooses or drops, and each table that they paste. */
export function onOwnTable(lab: HTMLElement, pastedName: string, take: (file: File) => void): void {
  const box = find<HTMLTextAreaElement>(lab, '[name="cells"]');
  const takeText = (text: string) => take(new File([BYTE_ORDER_MARK, text], pastedName));

  box.addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (text.length <= LONGEST_SHOWN_PASTE) return;
    event.preventDefault();
    box.value = "";
    takeText(text);
  });
  box.addEventListener("input", (event) => {
    if ((event as InputEvent).inputType === "insertFromPaste") takeText(box.value);
  });
  onActions(lab, { "use-cells": () => takeText(box.value) });
  lab.addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  lab.addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    take(file);
  });
  onFile(find(lab, '[name="file"]'), take);
}
