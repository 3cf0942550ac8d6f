/** What the reader takes from the table lab: predictions, the table as it was read, and code. */
import { BYTE_ORDER_MARK, onFile, saveFile } from "../core/files";
import { type Refusal, writerOf } from "../core/python/python";
import { ownTable } from "./sources";
import type { TableLab } from "./table-lab";

/** A file to save, if there is one, and what to tell the reader. */
type Outcome = { name?: string; csv?: string; account?: string };
type Predictions = { csv: string; account: string } | { error: Refusal };

const onReport = () => {};

async function download(lab: TableLab, name: string): Promise<Outcome> {
  const keywords = { ...lab.question, name };
  const options = { attachment: await lab.source.load(), onReport };
  const csv = await lab.python.call<string>("apps.playground.entry:download", keywords, options);
  return { name: `${name}.csv`, csv };
}

async function predict(lab: TableLab, file: File): Promise<Outcome> {
  const { question, source } = lab;
  const second = await ownTable(file, lab.element, lab.say)
    .load()
    .catch((error: Error) => error);
  if (second instanceof Error) return { account: `${file.name}: ${second.message}` };
  const first = await source.load();
  const reply = await lab.python.call<Predictions>(
    "apps.playground.entry:predict",
    { ...question, first_size: first.byteLength, writer: writerOf("playground") },
    { attachment: await new Blob([first, second]).arrayBuffer(), onReport },
  );
  if ("error" in reply) return { account: `${file.name}: ${reply.error.message}` };
  const name = `${file.name.replace(/\.\w+$/, "")}-predictions.csv`;
  return { name, csv: reply.csv, account: `${name}: ${reply.account}` };
}

async function copy(lab: TableLab): Promise<Outcome> {
  const code = lab.widget.part("snippet");
  try {
    await navigator.clipboard.writeText(code.textContent ?? "");
    return { account: lab.say("copied") };
  } catch {
    getSelection()?.selectAllChildren(code);
    return { account: lab.say("selected") };
  }
}

export function connectTakeaway(lab: TableLab): void {
  const status = lab.widget.part("taken");
  let wanted: unknown;
  // What was made for other inputs is neither saved nor spoken of.
  new MutationObserver(() => {
    if (!lab.freshness.isOld) return;
    wanted = undefined;
    status.textContent = "";
  }).observe(lab.element, { attributeFilter: ["data-old"] });

  const deliver = async (making: Promise<Outcome>) => {
    wanted = making;
    status.textContent = lab.say("preparing");
    const failed: Outcome = { account: lab.say("not_prepared") };
    const { name, csv, account } = await making.catch(() => failed);
    if (wanted !== making) return;
    if (name) saveFile(name, BYTE_ORDER_MARK + csv, "text/csv");
    status.textContent = account ?? "";
  };
  lab.widget.onActions({
    copy: () => deliver(copy(lab)),
    download: (button) => deliver(download(lab, button.dataset.file ?? "")),
  });
  onFile(lab.widget.field("new_rows"), (file) => deliver(predict(lab, file)));
}
