/** The worker's downloads: counted, unpacked, and reported when they fail. */
import { decompress } from "fzstd";

export const urlOf = ({ path }: PythonFile) => new URL(`../${path}`, import.meta.url).href;

/** Emits "progress" with each part of a file that arrives. */
export class Downloads extends EventTarget {
  /** The files that are awaited, with the share of each that has arrived. */
  readonly #files = new Map<string, PythonFile & { share: number }>();

  /** Takes over `fetch`, because Pyodide's own downloads otherwise fail without a word. */
  constructor(fail: (error: unknown) => void) {
    super();
    const plainFetch = fetch;
    self.fetch = async (...request) => {
      try {
        const response = await plainFetch(...request);
        if (!response.ok) throw new Error(`${response.status} for ${response.url}`);
        const url = String(request[0]);
        const write = (chunk: Uint8Array) => this.#count(url, chunk.length);
        // Counting a clone leaves the browser free to cache the compiled WebAssembly.
        response.clone().body?.pipeTo(new WritableStream({ write })).catch(fail);
        if (!url.endsWith(".zst")) return response;
        const packed = new Uint8Array(await response.arrayBuffer());
        return new Response(decompress(packed) as Uint8Array<ArrayBuffer>);
      } catch (error) {
        fail(error);
        return new Promise(() => {}); // The page now ends this worker.
      }
    };
  }

  expect(files: PythonFile[]): void {
    if (this.fraction() === 1) this.#files.clear();
    for (const file of files) this.#files.set(urlOf(file), { ...file, share: 0 });
  }

  /** How much has arrived of `files`, or of all that is awaited. */
  fraction(files: PythonFile[] = [...this.#files.values()]): number {
    let [arrived, total] = [0, 0];
    for (const file of files) {
      arrived += file.download * (this.#files.get(urlOf(file))?.share ?? 1);
      total += file.download;
    }
    return total ? arrived / total : 1;
  }

  /** Resolves once `files` have nearly arrived: in time to ask for more without idling the line. */
  nearlyDone(files: PythonFile[]): Promise<void> {
    return new Promise((resolve) => {
      this.addEventListener("progress", () => this.fraction(files) > 0.9 && resolve());
    });
  }

  read(files: PythonFile[]): Promise<ArrayBuffer[]> {
    return Promise.all(files.map(async (file) => (await fetch(urlOf(file))).arrayBuffer()));
  }

  #count(url: string, bytes: number): void {
    const file = this.#files.get(url);
    if (file) file.share = Math.min(file.share + bytes / file.bytes, 1);
    this.dispatchEvent(new Event("progress"));
  }
}
