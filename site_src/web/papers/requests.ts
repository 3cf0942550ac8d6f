/** Requests to apps/papers/pages/, which take the question bank along. See templates/papers/parts.html. */
import { address } from "../core/address";
import { unfold } from "../core/dom";
import { labPython, type Refusal, Unavailable, writerOf } from "../core/python/python";
import { Requests } from "../core/python/requests";
import type { Widget } from "../core/widget";

type Refused = { error: Refusal };

/** `isLatest` is false for this browser's own copy, which may be from before the last deploy. */
type Bank = { text: string; isLatest: boolean };

const PATIENCE_MS = 15_000;

export class PaperRequests extends Requests {
  #bank: Bank | undefined;

  /**
   * `name` is that of the page's module in apps/papers/pages/, and of its strings. A paper that
   * people share needs the `latest` questions, so that all of them see the same ones.
   */
  constructor(
    readonly page: Widget,
    readonly name: string,
    readonly latest = true,
  ) {
    super(page.element, labPython, page.signal);
  }

  /** Call inside a task. There is no answer if the request was overtaken, or was refused. */
  async call<Answer, News = never>(
    target: string,
    keywords: Record<string, unknown>,
    onReport?: (news: News) => void,
  ): Promise<Answer | undefined> {
    const status = this.page.part("python-status");
    status.hidden = labPython.state === "ready";
    const bank = keywords.bank ?? (await this.bank()).text;
    const all = { ...keywords, bank, writer: writerOf(this.name) };
    const called = `apps.papers.pages.${this.name}:${target}`;
    const answer = await labPython.call<Answer, News>(called, all, { onReport });
    status.hidden = true;
    if (this.outdated) return undefined;
    const { error } = answer as Partial<Refused>;
    this.widget.dataset.state = error ? "error" : "live";
    this.showRefusal(error);
    return error ? undefined : answer;
  }

  showRefusal(error?: Refusal): void {
    for (const note of this.widget.querySelectorAll<HTMLElement>("[data-error]")) {
      note.textContent = error && note.dataset.error === error.control ? error.message : "";
      if (!note.textContent) continue;
      unfold(note);
      note.scrollIntoView({ block: "nearest" });
    }
  }

  async bank(): Promise<Bank> {
    this.#bank ??= await this.#fetchBank();
    this.page.part("no-bank").hidden = this.#bank !== undefined;
    if (!this.#bank) throw new Unavailable("The question bank did not load");
    return this.#bank;
  }

  async #fetchBank(): Promise<Bank | undefined> {
    const { link, version } = JSON.parse(this.widget.dataset.bank ?? "");
    const read = (query: string, options?: RequestInit) =>
      fetch(new URL(link + query, address.href), options)
        .then((reply) => reply.text())
        .then((text) => (JSON.parse(text).version === version ? text : undefined))
        .catch(() => undefined);
    const fresh: RequestInit = { cache: "no-cache", signal: AbortSignal.timeout(PATIENCE_MS) };
    // Asking for our own copy is also what saves it for offline use.
    const [latest, own] = [this.latest ? read("?latest", fresh) : undefined, read("")];
    const text = (await latest) ?? (await own);
    return text === undefined ? undefined : { text, isLatest: text === (await latest) };
  }
}
