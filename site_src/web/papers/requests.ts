/** Requests to apps/papers/, which take the question bank along. See templates/papers/parts.html. */
import { find } from "../core/dom";
import { labPython, type Refusal, Unavailable, writerOf } from "../core/python/python";
import { Requests } from "../core/python/requests";

type Refused = { error: Refusal };

const banks = new Map<string, string>();

export class PaperRequests extends Requests {
  /** `name` is that of the page's module in apps/papers/, and of its strings. */
  constructor(
    widget: HTMLElement,
    readonly name: string,
    signal: AbortSignal,
  ) {
    super(widget, labPython, signal);
  }

  /** Call inside a task. There is no answer if the request was overtaken, or was refused. */
  async call<Answer, News = never>(
    target: string,
    keywords: Record<string, unknown>,
    onReport?: (news: News) => void,
  ): Promise<Answer | undefined> {
    const status = find(this.widget, "[data-python-status]");
    status.hidden = labPython.state === "ready";
    const bank = keywords.bank ?? (await this.#bank());
    const all = { ...keywords, bank, writer: writerOf(this.name) };
    const answer = await labPython.call<Answer, News>(`apps.papers.${this.name}:${target}`, all, {
      onReport,
    });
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
      note.closest("details")?.toggleAttribute("open", true);
      note.scrollIntoView({ block: "nearest" });
    }
  }

  async #bank(): Promise<string> {
    const { href } = new URL(this.widget.dataset.bank ?? "", location.href);
    const fetched = () => fetch(href).then((reply) => (reply.ok ? reply.text() : undefined));
    const bank = banks.get(href) ?? (await fetched().catch(() => undefined));
    find(this.widget, "[data-no-bank]").hidden = bank !== undefined;
    if (bank === undefined) throw new Unavailable("The question bank did not load");
    banks.set(href, bank);
    return bank;
  }
}
