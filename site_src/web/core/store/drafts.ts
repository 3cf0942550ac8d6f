/** Code that the reader is writing, by stable id such as "build-it.best-split". */

import { button } from "../dom";
import { language } from "../site";
import { say } from "../strings";
import { onProgress } from "./events";
import { type Entry, identity, moment, union } from "./format";
import { change, readProgress } from "./store";

type Version = Entry<"drafts">;

export async function openDraft(id: string): Promise<Draft> {
  return new Draft(id, (await readProgress()).drafts.get(id)?.at(-1));
}

export class Draft {
  private readonly id: string;
  private shown?: Version;
  private latest = 0;

  constructor(id: string, shown?: Version) {
    this.id = id;
    this.shown = shown;
  }

  get code(): string | undefined {
    return this.shown?.code;
  }

  /** Replaces only the version being edited, so one from another tab or a backup survives. */
  save(code: string): Promise<boolean> {
    if (code === this.code) return change();
    return this.supersede(this.shown, code);
  }

  /** Lists any other versions at the end of `holder`. `show` puts a chosen one in the editor. */
  offerOthers(holder: HTMLElement, signal: AbortSignal, show: (code: string) => void): void {
    const list = holder.appendChild(document.createElement("div"));
    const offer = (version: Version) => {
      const row = document.createElement("div");
      const when = new Date(version.at).toLocaleString(language);
      const open = () => {
        void this.supersede(version, version.code);
        show(version.code);
      };
      const discard = () => confirm(say("draft.confirm")) && this.replace(version, []);
      row.className = "notice";
      row.dataset.otherDraft = this.id;
      row.append(say("draft.other", { when }));
      row.append(button(say("draft.open"), open), button(say("draft.discard"), discard));
      return row;
    };
    const update = async () => {
      const before = this.shown;
      const versions = (await readProgress()).drafts.get(this.id) ?? [];
      if (before !== this.shown) return; // The newer save will call this again.
      this.latest = versions.at(-1)?.at ?? 0;
      list.replaceChildren(...versions.filter(({ code }) => code !== this.code).map(offer));
    };
    onProgress(signal, update);
    void update();
  }

  /** The newest version is the one that opens next time, and another device's clock may be ahead. */
  private supersede(old: Version | undefined, code: string): Promise<boolean> {
    this.latest = Math.max(moment(), this.latest + 1);
    this.shown = { at: this.latest, code };
    return this.replace(old, [this.shown]);
  }

  private replace(old: Version | undefined, added: Version[]): Promise<boolean> {
    const stays = (version: Version) => !old || identity(version) !== identity(old);
    const edit = (versions: Version[]) => union(versions.filter(stays), added);
    return change({ section: "drafts", id: this.id, edit });
  }
}
