/** An editable Python cell. Its code runs only when the reader presses Run. */

import { writerOf } from "../core/python/python";
import type { Widget } from "../core/widget";
import { openCode } from "./code";
import { Runner } from "./runner";

export async function mount(widget: Widget): Promise<void> {
  const built = widget.part("output").textContent;
  const code = await openCode(widget, `cell.${widget.element.dataset.cell}`, {
    onRun: () =>
      runner.run("worker.reader_code:run", { code: code.text, writer: writerOf("common") }),
    onChange: () => {
      if (code.text === code.starter && !runner.isBusy) runner.showBuilt(built, code.starter);
      else runner.codeChanged();
    },
  });
  const runner: Runner = new Runner(widget, () => code.text, code.starter);
  runner.freshness.hideIfOld();
}
