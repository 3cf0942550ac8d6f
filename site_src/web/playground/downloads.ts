/** The table lab's downloads: predictions, the table as it was read, and code. */
import { BYTE_ORDER_MARK, onFile, saveFile } from "../core/files";
import { type Refusal, writerOf } from "../core/python/python";
import { ownTable, type Source } from "./sources";
import type { TableLab } from "./table-lab";
import { offer } from "./table-view";

/** The sheets of a second file that is a workbook, and the one that was read. */
type Sheets = { sheet: string; sheets: string[] };
/** A file to save, if there is one, and what to tell the reader. */
type Outcome = { name?: string; csv?: string; message?: string; workbook?: Sheets };
type Predictions = Sheets & ({ csv: string; message: string } | { error: Refusal });

const onReport = () => {};

async function download(lab: TableLab, name: string): Promise<Outcome> {
  const keywords = { ...lab.question, name };
  const options = { attachment: await lab.source.load(), onReport };
  const csv = await lab.python.call<string>("apps.playground.entry:download", keywords, options);
  return { name: `${name}.csv`, csv };
}

async function predict(lab: TableLab, file: Source, sheet = ""): Promise<Outcome> {
  const { question, source } = lab;
  const second = await file.load().catch((error: Error) => error);
  if (second instanceof Error) return { message: `${file.name}: ${second.message}` };
  const first = await source.load();
  const reply = await lab.python.call<Predictions>(
    "apps.playground.entry:predict",
    { ...question, sheet, first_size: first.byteLength, writer: writerOf("playground") },
    { attachment: await new Blob([first, second]).arrayBuffer(), onReport },
  );
  if ("error" in reply) return { message: `${file.name}: ${reply.error.message}`, workbook: reply };
  const name = `${file.name.replace(/\.\w+$/, "")}-predictions.csv`;
  return { name, csv: reply.csv, message: `${name}: ${reply.message}`, workbook: reply };
}

async function copy(lab: TableLab): Promise<Outcome> {
  const code = lab.widget.part("snippet");
  try {
    await navigator.clipboard.writeText(code.textContent ?? "");
    return { message: lab.say("copied") };
  } catch {
    getSelection()?.selectAllChildren(code);
    return { message: lab.say("selected") };
  }
}

export function connectDownloads(lab: TableLab): void {
  const status = lab.widget.part("taken");
  const menu = lab.widget.field<HTMLSelectElement>("new_sheet");
  let wanted: unknown;
  let second: Source | undefined;
  const showSheets = ({ sheet, sheets }: Sheets = { sheet: "", sheets: [] }) => {
    offer(
      menu,
      sheets.map((name) => [name, name]),
    );
    menu.value = sheet;
    lab.widget.part("new-sheet").hidden = sheets.length < 2;
  };
  // A file that was made for earlier inputs is not saved, and its message is cleared.
  new MutationObserver(() => {
    if (!lab.freshness.isOld) return;
    wanted = undefined;
    status.textContent = "";
    showSheets();
  }).observe(lab.element, { attributeFilter: ["data-old"] });

  const deliver = async (making: Promise<Outcome>) => {
    wanted = making;
    status.textContent = lab.say("preparing");
    const failed: Outcome = { message: lab.say("not_prepared") };
    const { name, csv, message, workbook } = await making.catch(() => failed);
    if (wanted !== making) return;
    if (name) saveFile(name, BYTE_ORDER_MARK + csv, "text/csv");
    status.textContent = message ?? "";
    showSheets(workbook);
  };
  lab.widget.onActions({
    copy: () => deliver(copy(lab)),
    download: (button) => deliver(download(lab, button.dataset.file ?? "")),
  });
  onFile(lab.widget.field("new_rows"), (file) => {
    second = ownTable(file, lab.element, lab.say);
    showSheets();
    deliver(predict(lab, second));
  });
  menu.addEventListener("change", () => second && deliver(predict(lab, second, menu.value)));
}
