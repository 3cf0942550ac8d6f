/** Starts Pyodide from this build's files, then answers calls through worker/bridge.py. */
import { unzipSync } from "fflate";
import type { loadPyodide, PyodideAPI } from "pyodide";
import { type Delivery, fail, type Order, type Request, send } from "./messages";

/** Files that are fetched together, when a call first imports one of `modules`. */
type Portion = { files: PythonFile[]; modules: string[] };

const urlOf = ({ path }: PythonFile) => new URL(`../${path}`, import.meta.url).href;

/** A script as an address that needs no network, and so no service worker either. */
const asScript = (source: ArrayBuffer) =>
  URL.createObjectURL(new Blob([source], { type: "text/javascript" }));

/** If a file cannot be had, the downloader tells the page, which ends both workers. */
function download(downloader: MessagePort, files: PythonFile[]): Promise<ArrayBuffer>[] {
  const urls = files.map(urlOf);
  const bytes = files.reduce((sum, file) => sum + file.download, 0);
  downloader.postMessage({ urls, bytes } satisfies Order);
  return urls.map(
    (url) =>
      new Promise((resolve) => {
        downloader.addEventListener("message", function take({ data }: MessageEvent<Delivery>) {
          if (data.url !== url) return;
          downloader.removeEventListener("message", take);
          resolve(data.contents);
        });
      }),
  );
}

const portions: Portion[] = JSON.parse(PYTHON_PORTIONS);
const filesFor = (module: string) =>
  portions.find(({ modules }) => modules.includes(module))?.files ?? [];
const named = (name: string) =>
  PYTHON_FILES.find(({ path }) => path.includes(`/${name}`)) as PythonFile;

/** The page names this worker after its language, and any portions that it must start with. */
function extrasAtStart(): PythonFile[] {
  const [language, ...urls] = self.name.split(" ");
  const files = portions.flatMap(({ files }) => files).filter((file) => urls.includes(urlOf(file)));
  files.push(...filesFor(`site_src.worker.strings-${language}`));
  return [...new Map(files.map((file) => [file.path, file])).values()];
}

/** In the order in which `startInterpreter` takes them. */
const INTERPRETER = ["pyodide.asm.wasm", "python_stdlib.", "pyodide.mjs", "pyodide.asm.mjs"];

async function startInterpreter([wasm, standardLibrary, ...scripts]: Promise<ArrayBuffer>[]) {
  const load = async (script: Promise<ArrayBuffer>) => import(asScript(await script));
  const [runtime, glue] = await Promise.all(scripts.map(load));
  // Pyodide takes the other two only through `fetch`.
  const { fetch } = self;
  self.fetch = async (url) =>
    String(url).endsWith(".wasm")
      ? new Response(await wasm, { headers: { "Content-Type": "application/wasm" } })
      : new Response(await standardLibrary);
  const indexURL = new URL(".", urlOf(named("pyodide.mjs"))).href;
  const pyodide = await (runtime.loadPyodide as typeof loadPyodide)({
    indexURL,
    createPyodideModule: glue.default,
    // Packages are unpacked here, so Pyodide's list of its own is not needed.
    lockFileContents: JSON.stringify({ info: PYODIDE_INFO, packages: {} }),
    packageBaseUrl: indexURL,
  });
  self.fetch = fetch;
  return pyodide;
}

/** Several times as fast as Pyodide's `unpackArchive`, which leaves the work to Python. */
async function unpack(pyodide: PyodideAPI, archives: Promise<ArrayBuffer>[], folder: string) {
  for await (const archive of archives) {
    for (const [name, bytes] of Object.entries(unzipSync(new Uint8Array(archive)))) {
      const path = `${folder}/${name}`;
      pyodide.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
      if (!path.endsWith("/")) pyodide.FS.writeFile(path, bytes, { canOwn: true });
    }
  }
  // Not importlib.invalidate_caches, which imports dozens of modules to do this.
  pyodide.runPython("import sys; sys.path_importer_cache.clear()");
}

async function start(downloader: MessagePort) {
  downloader.start();
  const extras = extrasAtStart();
  send({ kind: "fetching", urls: extras.map(urlOf), midCall: false });
  const interpreter = download(downloader, INTERPRETER.map(named));
  const numpy = download(downloader, [named("numpy.")]);
  const rest = download(downloader, [named("libraries."), named("labs."), ...extras]);

  const pyodide = await startInterpreter(interpreter);
  // What the imports make stays for good, so looking through it for garbage is wasted time.
  pyodide.runPython("import gc; gc.disable()");
  const folder: string = pyodide.runPython("import site; site.getsitepackages()[0]");
  await unpack(pyodide, numpy, folder);
  pyodide.runPython("import numpy");
  await unpack(pyodide, rest, folder);

  const installed = new Set(extras.map(({ path }) => path));
  /** What the running call has tried to import in vain. */
  let missing: PythonFile[] = [];
  const arrived = (module: string) => {
    const files = filesFor(module).filter(({ path }) => !installed.has(path));
    if (files.length) {
      missing = files;
      console.debug(`Fetching ${files[0]?.path} to import ${module}`);
    }
    return files.length === 0;
  };
  const later = portions.flatMap(({ modules }) => modules).join(" ");
  const finder = pyodide.pyimport("site_src.worker.on_demand").install(later, folder, arrived);
  pyodide.runPython("import gbm_pure");
  const bridge = pyodide.pyimport("site_src.worker.bridge");
  pyodide.runPython("gc.freeze(); gc.enable()");

  /** Repeats `work` until all that it imports has arrived. */
  async function withImports<Result>(work: () => Result, midCall: boolean): Promise<Result> {
    for (;;) {
      missing = [];
      try {
        const result = work();
        if (!missing.length) return result;
      } catch (error) {
        if (!missing.length) throw error;
      }
      finder.forget_unfinished();
      send({ kind: "fetching", urls: missing.map(urlOf), midCall });
      await unpack(pyodide, download(downloader, missing), folder);
      for (const { path } of missing) installed.add(path);
      send({ kind: "ready" });
    }
  }

  const { find, call } = bridge;
  return async ({ target, argumentsJson, attachment }: Request, report: (json: string) => void) => {
    const reportIfSound = (json: string) => missing.length || report(json);
    await withImports(() => find(target).destroy(), false);
    return withImports<string>(() => call(target, argumentsJson, attachment, reportIfSound), true);
  };
}

// The page's first message is the port to the downloader. All later ones are calls.
const started = new Promise<MessagePort>((resolve) => {
  self.onmessage = ({ data }: MessageEvent<MessagePort>) => {
    self.onmessage = enqueue;
    resolve(data);
  };
}).then(start);
started.then(() => send({ kind: "ready" }), fail);

async function answer(request: Request): Promise<void> {
  const { id } = request;
  const report = (json: string) => send({ kind: "report", id, json });
  try {
    const call = await started;
    send({ kind: "result", id, json: await call(request, report) });
  } catch (error) {
    // Anything but a Python exception means that the interpreter itself has died.
    if (error instanceof Error && error.name === "PythonError") {
      send({ kind: "error", id, cause: error.message });
    } else fail(error);
  }
}

// Calls take turns, even while one of them waits for a download.
let queue = Promise.resolve();
function enqueue({ data }: MessageEvent<Request>): void {
  queue = queue.then(() => answer(data));
}
