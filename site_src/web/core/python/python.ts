/** A Python interpreter in a Web Worker. It starts on first use, and again after a stop. */
import { language } from "../site";
import { STALL_MS } from "../stall";
import type { Reply, Request } from "./messages";
import { Workers } from "./workers";

/** Python could not be downloaded, or it died. */
export class Unavailable extends Error {}
/** `stop` ended the call. */
export class Stopped extends Error {}

/** Why Python could not use an input, as labs/kit/entry.py replies. */
export type Refusal = { control: string; message: string };

type Options<News> = { attachment?: ArrayBuffer; onReport?: (news: News) => void };
type Pending = {
  request: Request;
  resolve(json: string): void;
  reject(error: Error): void;
  report(json: string): void;
};

/** Reaches Python as a `Writer` of content/strings/<namespace>.yml, in the page's language. */
export const writerOf = (namespace: string) => ({ language, namespace });

/** Emits "change" when `state` or `progress` does. */
export class Python extends EventTarget {
  state: "idle" | "loading" | "ready" | "failed" = "idle";
  progress = 0;
  /** The addresses of the files that were fetched because a call needed them. */
  readonly extras = new Set<string>();
  /** Those of them that the next worker installs before its first call. */
  #preloads: string[] = [];
  #workers: Workers | undefined;
  #watchdog = 0;
  #lastId = 0;
  readonly #pending = new Map<number, Pending>();

  /** A `disposable` interpreter is replaced once it has answered, while the reader reads. */
  constructor(readonly disposable = false) {
    super();
  }

  /** Calls `module:function` under site_src/, as worker/bridge.py describes. */
  call<Result, News = never>(
    target: string,
    keywords: object,
    { attachment, onReport }: Options<News> = {},
  ): Promise<Result> {
    const id = ++this.#lastId;
    const argumentsJson = JSON.stringify({ ...keywords, report: Boolean(onReport) });
    const request = { id, target, argumentsJson, attachment };
    (this.#workers ?? this.#start()).ask(request);
    return new Promise((resolve, reject) => {
      this.#pending.set(id, {
        request,
        resolve: (json) => resolve(JSON.parse(json)),
        report: (json) => onReport?.(JSON.parse(json)),
        reject,
      });
    });
  }

  /** Pages cannot interrupt a worker without headers that static hosts lack, so this ends it. */
  stop(): void {
    this.#end("idle", new Stopped());
  }

  #start(): Workers {
    const name = [language, ...this.#preloads].join(" ");
    const workers = new Workers(name, (reply) => this.#receive(reply));
    this.#workers = workers;
    this.#change("loading", 0);
    return workers;
  }

  /** Hands the calls that are still unanswered to a fresh interpreter. */
  #replace(): void {
    this.#workers?.terminate();
    const workers = this.#start();
    for (const { request } of this.#pending.values()) workers.ask(request);
  }

  #receive(reply: Reply): void {
    if (reply.kind === "progress") {
      if (this.state === "loading") this.#change("loading", reply.fraction);
    } else if (reply.kind === "fetching") {
      for (const url of reply.urls) this.extras.add(url);
      this.#change("loading", this.state === "loading" ? this.progress : 0);
      // Code that ran halfway may have written a file or changed a module, and must not do so twice.
      if (this.disposable && reply.midCall) {
        this.#preloads = [...this.extras];
        this.#replace();
      }
    } else if (reply.kind === "ready") this.#change("ready", 1);
    else if (reply.kind === "failed") this.#end("failed", new Unavailable(reply.cause));
    else if (reply.kind === "report") this.#pending.get(reply.id)?.report(reply.json);
    else {
      const pending = this.#pending.get(reply.id);
      this.#pending.delete(reply.id);
      if (reply.kind === "error") pending?.reject(new Error(reply.cause));
      else pending?.resolve(reply.json);
      if (this.disposable && !this.#pending.size) this.#replace();
    }
  }

  #end(state: "idle" | "failed", error: Error): void {
    this.#workers?.terminate();
    this.#workers = undefined;
    this.#preloads = []; // Offline they may be out of reach, and other code can do without them.
    for (const pending of this.#pending.values()) pending.reject(error);
    this.#pending.clear();
    this.#change(state, 0);
  }

  #change(state: Python["state"], progress: number): void {
    this.state = state;
    this.progress = progress;
    clearTimeout(this.#watchdog);
    if (state === "loading") {
      const stalled = () => this.#end("failed", new Unavailable("The download stalled"));
      this.#watchdog = window.setTimeout(stalled, STALL_MS);
    }
    this.dispatchEvent(new Event("change"));
  }
}

export const labPython = new Python();

/**
 * Readers' code gets its own interpreter, so it can neither block nor alter the labs. It can change
 * anything there, from numpy's print options to `gbm_pure` itself, so no later run inherits it.
 */
export const readerPython = new Python(true);
