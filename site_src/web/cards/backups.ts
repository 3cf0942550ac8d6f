/** Backing progress up, restoring it and erasing it. */

import { button } from "../core/dom";
import { onFile } from "../core/files";
import { siteRoot } from "../core/site";
import { type Backup, readBackup, restore, takeBackup } from "../core/store/backup";
import { without } from "../core/store/changes";
import { type Entry, isEmpty, type Progress, type Section, sections } from "../core/store/format";
import { eraseProgress, readProgress } from "../core/store/store";
import type { Widget } from "../core/widget";

function countNew(section: Section, before: Progress, after: Progress): number {
  const lists: [string, Entry<Section>[]][] = [...after[section]];
  return lists.flatMap(([id, entries]) => without(entries, before[section].get(id))).length;
}

export function mount(widget: Widget): void {
  const { say } = widget;
  const chooser = widget.field("backup");
  const pasted = widget.field<HTMLTextAreaElement>("backup_text");
  const notice = widget.part("outcome");

  function tell(outcome: string, parts = {}): void {
    notice.dataset.outcome = outcome;
    notice.classList.toggle("warns", !["restored", "erased"].includes(outcome));
    notice.textContent = say(`outcome.${outcome}`, parts);
  }

  async function merge(backup: Backup): Promise<void> {
    const before = await readProgress();
    const stored = await restore(backup);
    const after = await readProgress();
    const added = sections.flatMap((section) => {
      const n = countNew(section, before, after);
      return n ? say(`added.${section}`, { n }) : [];
    });
    const parts = { added: added.join(", ") || say("added.nothing") };
    if (stored) pasted.value = "";
    tell(stored ? "restored" : "not_stored", parts);
  }

  async function open(file: Blob): Promise<void> {
    notice.textContent = notice.dataset.outcome = "";
    const backup = await readBackup(file);
    if (typeof backup === "string") return tell(backup);
    if (backup.course === siteRoot.pathname) return merge(backup);
    tell("other_course", { course: backup.course });
    notice.append(button(say("merge_anyway"), () => merge(backup)));
  }

  onFile(chooser, open);
  widget.onActions({
    backup: () => takeBackup(widget.part("other-ways")),
    restore: () => chooser.click(),
    "restore-text": () => (pasted.value.trim() ? open(new Blob([pasted.value])) : tell("no_text")),
    erase: async () =>
      confirm(say("confirm")) && tell((await eraseProgress()) ? "erased" : "not_erased"),
  });
  // A browser that evicts a site leaves no trace, so an empty store points to the backups.
  const describe = async () => {
    widget.part("saved-here").textContent = say(isEmpty(await readProgress()) ? "empty" : "saved");
  };
  widget.onProgress(describe);
  void describe();
}
