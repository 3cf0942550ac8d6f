/** The worker's downloads: taken in turn, counted, and decoded as they arrive. */
import { XzReadableStream } from "xz-decompress";

/** About what a phone's connection carries while a new request is on its way to the host. */
const ROUND_TRIP_BYTES = 250_000;

export const urlOf = ({ path }: PythonFile) => new URL(`../${path}`, import.meta.url).href;

// Taken now, because worker.ts lends Pyodide another while it starts.
const { fetch } = self;

async function bodyOf(url: string): Promise<ReadableStream<Uint8Array>> {
  const { ok, status, body } = await fetch(url);
  if (!ok || !body) throw new Error(`${status} for ${url}`);
  return body;
}

/** A script as an address that needs no network, and so no service worker either. */
export const asScript = (source: ArrayBuffer) =>
  URL.createObjectURL(new Blob([source], { type: "text/javascript" }));

/** Emits "progress" with each part of a file that arrives. */
export class Downloads extends EventTarget {
  #asked = 0;
  #arrived = 0;

  /** `fail` hears of a failure at once, even if nothing is waiting for that file yet. */
  constructor(readonly fail: (error: unknown) => void) {
    super();
  }

  get fraction(): number {
    return this.#arrived / this.#asked;
  }

  /**
   * Fetches `files` once those asked for earlier have nearly arrived. So the line is never idle,
   * and Python works on the first files while the next ones come.
   */
  read(files: PythonFile[]): Promise<ArrayBuffer>[] {
    if (this.#arrived === this.#asked) this.#arrived = this.#asked = 0;
    const turn = this.#untilArrived(this.#asked - ROUND_TRIP_BYTES);
    for (const file of files) this.#asked += file.download;
    const contents = files.map((file) => turn.then(() => this.#download(file)));
    Promise.all(contents).catch(this.fail);
    return contents;
  }

  async #untilArrived(bytes: number): Promise<void> {
    while (this.#arrived < bytes) {
      await new Promise((resolve) => this.addEventListener("progress", resolve, { once: true }));
    }
  }

  async #download(file: PythonFile): Promise<ArrayBuffer> {
    const count = (part: Uint8Array, onward: TransformStreamDefaultController<Uint8Array>) => {
      this.#arrived += part.length;
      this.dispatchEvent(new Event("progress"));
      onward.enqueue(part);
    };
    // The decoder takes one file at a time, and the others must go on arriving meanwhile.
    const counter = new TransformStream({ transform: count }, {}, { highWaterMark: Infinity });
    const parts = (await bodyOf(urlOf(file))).pipeThrough(counter);
    // Not in a worker of its own: in Chromium, a Python that had one froze when it was restarted.
    const contents = file.path.endsWith(".xz") ? new XzReadableStream(parts) : parts;
    return new Response(contents).arrayBuffer();
  }
}
