/** What is learned and due, with backup, restore and erase. */

import { button, find } from "../core/dom";
import { siteRoot } from "../core/site";
import {
  type Backup,
  downloadBackup,
  MAX_MEGABYTES,
  readBackup,
  restore,
} from "../core/store/backup";
import { countEntries, isEmpty, sections } from "../core/store/format";
import { eraseProgress, readProgress } from "../core/store/store";
import type { Widget } from "../core/widget";
import { momentAt } from "./schedule";
import { inDeck, standings, tally } from "./standing";

async function drawCounts(widget: Widget): Promise<void> {
  const { element: panel, say } = widget;
  const progress = await readProgress();
  const cards = standings(progress);
  for (const row of panel.querySelectorAll<HTMLElement>("[data-tally]")) {
    const counts = tally(inDeck(cards, row.dataset.tally ?? ""), momentAt(Date.now()));
    for (const cell of row.querySelectorAll<HTMLElement>("[data-count]")) {
      cell.textContent = String(counts[cell.dataset.count as keyof typeof counts]);
    }
  }
  const answers = [...progress.answers.values()];
  const right = answers.filter((attempts) => attempts.at(-1)?.correct).length;
  const work = { right, answered: answers.length, steps: progress.steps.size };
  // A browser that evicts a site leaves no trace, so an empty store points to the backups.
  widget.part("other-work").textContent = say(isEmpty(progress) ? "empty" : "work", work);
}

export function mount(widget: Widget): void {
  const { element: panel, say } = widget;
  const chooser = find<HTMLInputElement>(panel, '[type="file"]');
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
      const n = countEntries(after[section]) - countEntries(before[section]);
      return n ? say(`added.${section}`, { n }) : [];
    });
    const parts = { added: added.join(", ") || say("added.nothing") };
    tell(stored ? "restored" : "not_stored", parts);
  }

  chooser.addEventListener("change", async () => {
    const file = chooser.files?.[0];
    if (!file) return;
    notice.textContent = notice.dataset.outcome = "";
    const backup = await readBackup(file);
    chooser.value = ""; // Or choosing the same file again would do nothing.
    if (typeof backup === "string") return tell(backup, { megabytes: MAX_MEGABYTES });
    if (backup.course === siteRoot.pathname) return merge(backup);
    tell("other_course", { course: backup.course });
    notice.append(button(say("merge_anyway"), () => merge(backup)));
  });
  widget.onActions({
    backup: downloadBackup,
    restore: () => chooser.click(),
    erase: async () =>
      confirm(say("confirm")) && tell((await eraseProgress()) ? "erased" : "not_erased"),
  });
  widget.onProgress(() => drawCounts(widget));
  void drawCounts(widget);
}
