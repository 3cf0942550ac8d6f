/** The reader's code in a cell or an exercise. It is saved as a draft on every edit. */

import { find, onVisibility } from "../core/dom";
import { openDraft } from "../core/store/drafts";
import { say } from "../core/strings";
import type { Widget } from "../core/widget";
import type { Editor } from "./editor";

export type Code = { text: string; readonly starter: string };
type Listeners = { onRun(): unknown; onChange(): void };

export async function openCode(
  widget: Widget,
  id: string,
  { onRun, onChange }: Listeners,
): Promise<Code> {
  const { element, signal } = widget;
  const holder = find(element, ".editor");
  const starter = holder.textContent ?? "";
  const draft = await openDraft(id);
  const code = { text: draft.code ?? starter, starter };
  let editor: Editor | undefined;
  let warns = false;

  const onEdit = (text: string) => {
    if (text === code.text) return;
    code.text = text;
    onChange();
    if (!warns) widget.warnOfStorage();
    warns = true;
    void draft.save(text);
  };
  const show = (text: string) => {
    if (editor) editor.code = text;
    else find(holder, "pre").textContent = text;
    onEdit(text);
  };

  show(code.text);
  draft.offerOthers(element, signal, show);
  widget.onActions({
    run: onRun,
    reset: () => code.text !== starter && confirm(say("cell.confirm_reset")) && show(starter),
  });
  onVisibility(element, signal, async (visible) => {
    if (!visible) return;
    const { Editor } = await import("./editor");
    if (!signal.aborted) editor ??= new Editor(holder, code.text, signal, { onRun, onEdit });
  });
  return code;
}
