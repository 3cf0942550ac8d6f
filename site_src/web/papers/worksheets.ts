/** The form for printable worksheets. The class list stays in this tab. */
import { address } from "../core/address";
import { find, onActions } from "../core/dom";
import { BYTE_ORDER_MARK, saveFile } from "../core/files";
import { keepFields, restoreFields } from "../core/tab";
import type { Widget } from "../core/widget";
import { mountRollList } from "../tables/roll-list";
import { showPaper } from "./printing";
import { PaperRequests } from "./requests";

type Made = { summary?: string; paper?: string; csv?: string; fileName?: string };

export function mount(mounted: Widget): void {
  const { element, signal } = mounted;
  const form = find<HTMLFormElement>(element, "form");
  const link = find<HTMLInputElement>(form, '[name="link"]');
  const requests = new PaperRequests(element, "worksheets", signal);

  function show({ summary = "", paper = "" }: Made = {}): void {
    find(element, ".lab-summary").textContent = summary;
    showPaper(element, paper);
    find<HTMLButtonElement>(element, '[data-action="print"]').disabled = !paper;
  }

  function make(key: boolean, then?: (made: Made) => void): Promise<void> {
    const fields = new FormData(form);
    const chosen = { ...Object.fromEntries(fields), kinds: fields.getAll("kinds"), key };
    show();
    return requests.send(async () => {
      // Sums alone need no download of the questions.
      const bank = link.value.trim() ? undefined : "";
      const made = await requests.call<Made>("make", { ...chosen, bank });
      if (requests.outdated) return;
      show(made);
      if (made) then?.(made);
      const refused = form.querySelector<HTMLElement>("[data-error]:not(:empty)")?.dataset.error;
      if (refused) find(form, `[name="${refused}"]`).focus();
    });
  }

  // Paper that no longer matches the form must not be printed.
  function changed(): void {
    requests.drop();
    requests.showRefusal();
    element.dataset.state = "static";
    show();
    find(form, "[data-own-paper]").hidden = Boolean(link.value.trim());
    keepFields(form, "worksheets");
  }

  onActions(element, {
    sheets: () => make(false),
    key: () => make(true),
    "key-csv": () =>
      make(true, ({ fileName = "", csv }) => saveFile(fileName, BYTE_ORDER_MARK + csv, "text/csv")),
    print: () => print(),
  });
  form.addEventListener("input", changed);
  restoreFields(form, "worksheets");
  if (address.read("paper").size) {
    link.value = address.href;
    address.write("paper", new Map()); // Or a reload would undo an edit to the field.
  }
  changed();
  mountRollList(form, signal);
}
