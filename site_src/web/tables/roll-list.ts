/** The field in build/templates/roll_list.html: previews the list, and keeps the choices about it. */
import { find } from "../core/dom";
import { onFile } from "../core/files";
import { Freshness } from "../core/freshness";
import { labPython, writerOf } from "../core/python/python";
import { Requests } from "../core/python/requests";
import { savesData } from "../core/python/status";
import { entered } from "../core/tab";
import { keepingPlace, onChoices } from "./choices";

type Preview = { table: string; summary: string; error: string };
type Opened = { text?: string; note?: string; error?: string };

const NOTHING: Preview = { table: "", summary: "", error: "" };
/** Python refuses a file well below this size, so the rest of it need not be read. */
const MOST_BYTES = 30e6;

/** Call once the form's fields are restored. A choice reaches the form as an `input` event. */
export function mountRollList(form: HTMLElement, signal: AbortSignal): void {
  const field = find(form, "[data-roll-list]");
  const rolls = find<HTMLTextAreaElement>(field, '[name="rolls"]');
  const stored = find<HTMLInputElement>(field, '[name="roll_choices"]');
  const chooser = find<HTMLInputElement>(field, "[data-roll-file]");
  const choices = new Map(new URLSearchParams(stored.value));
  const requests = new Requests(field, labPython, signal);
  const freshness = new Freshness(field, () => entered(field));
  let lines = rolls.value.trimEnd().split("\n");

  function show({ table, summary, error }: Preview, asked: string): void {
    keepingPlace(field, () => {
      find(field, "[data-roll-preview]").innerHTML = table;
    });
    find(field, "[data-roll-summary]").textContent = summary;
    find(field, "[data-error]").textContent = error;
    field.dataset.state = error ? "error" : "live";
    freshness.shown(asked);
  }

  function read(): void {
    stored.value = String(new URLSearchParams([...choices]));
    const asked = entered(field);
    requests.drop();
    if (!rolls.value.trim()) {
      show(NOTHING, asked);
      return;
    }
    if (field.querySelector("table")) freshness.check();
    void requests.send(async () => {
      const keywords = { rolls: rolls.value, choices: stored.value, writer: writerOf("roll-list") };
      const reply = await labPython.call<Preview>(
        "apps.papers.roll_list.preview:preview",
        keywords,
      );
      if (!requests.outdated) show(reply, asked);
    });
  }

  function tellOfFile({ note = "", error = "" }: Opened): void {
    find(field, "[data-roll-file-note]").textContent = note;
    find(field, "[data-roll-file-error]").textContent = error;
  }

  async function open(file: File): Promise<void> {
    const attachment = await file
      .slice(0, MOST_BYTES)
      .arrayBuffer()
      .catch(() => undefined);
    const keywords = { writer: writerOf("roll-list") };
    const opened: Opened = attachment
      ? await labPython.call("apps.papers.roll_list.opening:open_file", keywords, { attachment })
      : { error: chooser.dataset.unreadable };
    if (requests.outdated) return;
    if (opened.text === undefined) read();
    else {
      choices.clear();
      rolls.value = opened.text;
      rolls.dispatchEvent(new Event("input", { bubbles: true }));
    }
    tellOfFile(opened);
  }

  onChoices(field, choices, (control, text) => {
    if (control === "separator") choices.delete("types");
    choices.set(control, text);
    read();
  });
  rolls.addEventListener("input", () => {
    // Choices name lines and columns by number, so they outlive only a mended typo or a new last line.
    const edited = rolls.value.trimEnd().split("\n");
    const moved = lines.filter((line, index) => line !== edited[index]).length;
    if (moved > (edited.length === lines.length ? 1 : 0)) choices.delete("lines");
    if (edited[0] !== lines[0] && (moved > 1 || lines.length === 1)) choices.clear();
    lines = edited;
    tellOfFile({});
    stored.value = String(new URLSearchParams([...choices]));
    if (savesData && labPython.state === "idle") field.dataset.state = "static";
    else read();
  });
  onFile(chooser, (file) => requests.send(() => open(file)));
  requests.whenWanted(read);
}
