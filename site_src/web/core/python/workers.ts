/** The two workers of one interpreter: Python itself, and the downloader that feeds it. */
import type { Reply, Request } from "./messages";

export class Workers {
  readonly #python: Worker;
  readonly #downloader: Worker;

  constructor(name: string, hear: (reply: Reply) => void) {
    const start = (script: string, port: MessagePort) => {
      const worker = new Worker(new URL(script, import.meta.url), { type: "module", name });
      worker.onmessage = ({ data }: MessageEvent<Reply>) => hear(data);
      worker.onerror = () => hear({ kind: "failed", cause: `${script} did not load` });
      worker.postMessage(port, [port]);
      return worker;
    };
    const { port1, port2 } = new MessageChannel();
    this.#python = start("worker.js", port1);
    this.#downloader = start("downloader.js", port2);
  }

  ask(request: Request): void {
    this.#python.postMessage(request);
  }

  terminate(): void {
    for (const worker of [this.#python, this.#downloader]) {
      // A busy worker lives on for seconds and may throw as it dies, when another has its place.
      worker.onerror = (event) => event.preventDefault();
      worker.terminate();
    }
  }
}
