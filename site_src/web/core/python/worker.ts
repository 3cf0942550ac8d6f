/** Starts Pyodide from this build's files, then answers calls through worker/bridge.py. */
import type { loadPyodide } from "pyodide";
import { Downloads, urlOf } from "./downloads";
import type { Reply, Request } from "./messages";

/** Files that are fetched together, when a call first imports one of `modules`. */
type Portion = { files: PythonFile[]; modules: string[] };

const send = (reply: Reply) => postMessage(reply);
const fail = (error: unknown) => send({ kind: "failed", cause: String(error) });

const downloads = new Downloads(fail);
downloads.addEventListener("progress", () => {
  send({ kind: "progress", fraction: downloads.fraction() });
});

const portions: Portion[] = JSON.parse(PYTHON_PORTIONS);
const filesFor = (module: string) =>
  portions.find(({ modules }) => modules.includes(module))?.files ?? [];
const named = (name: string) => PYTHON_FILES.find(({ path }) => path.includes(name)) as PythonFile;

async function startInterpreter() {
  const library = named("/python_stdlib.");
  const interpreter = [library, named(".wasm")];
  // The page names this worker after its language.
  const strings = filesFor(`site_src.worker.strings-${self.name}`);
  const packages = [
    ...PYTHON_FILES.filter((file) => !interpreter.includes(file) && !file.path.endsWith(".mjs")),
    ...strings,
  ];
  send({ kind: "fetching", urls: strings.map(urlOf) });
  downloads.expect([...interpreter, ...packages]);
  // The interpreter has the line to itself, and then starts up while the packages arrive.
  const archives = downloads.nearlyDone(interpreter).then(() => downloads.read(packages));
  const runtime: { loadPyodide: typeof loadPyodide } = await import(urlOf(named("/pyodide.mjs")));
  const indexURL = new URL(".", urlOf(library)).href;
  const pyodide = await runtime.loadPyodide({
    indexURL,
    stdLibURL: urlOf(library),
    // Packages are unpacked here, so Pyodide's list of its own is not needed.
    lockFileContents: JSON.stringify({ info: PYODIDE_INFO, packages: {} }),
    packageBaseUrl: indexURL,
  });
  return { pyodide, packages, archives };
}

async function start() {
  const { pyodide, packages, archives } = await startInterpreter();
  const extractDir: string = pyodide.runPython("import site; site.getsitepackages()[0]");
  const installed = new Set<string>();
  const install = (files: PythonFile[], fetched: ArrayBuffer[]) => {
    for (const archive of fetched) pyodide.unpackArchive(archive, "zip", { extractDir });
    // Not importlib.invalidate_caches, which imports dozens of modules to do this.
    pyodide.runPython("import sys; sys.path_importer_cache.clear()");
    for (const { path } of files) installed.add(path);
  };
  install(packages, await archives);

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
  const finder = pyodide.pyimport("site_src.worker.on_demand").install(later, extractDir, arrived);
  pyodide.runPython("import gbm_pure");
  const bridge = pyodide.pyimport("site_src.worker.bridge").call;

  return async ({ target, argumentsJson, attachment }: Request, report: (json: string) => void) => {
    for (;;) {
      missing = [];
      const reportIfSound = (json: string) => missing.length || report(json);
      try {
        const json: string = bridge(target, argumentsJson, attachment, reportIfSound);
        if (!missing.length) return json;
      } catch (error) {
        if (!missing.length) throw error;
      }
      finder.forget_unfinished();
      send({ kind: "fetching", urls: missing.map(urlOf) });
      downloads.expect(missing);
      install(missing, await downloads.read(missing));
      send({ kind: "ready" });
    }
  };
}

const started = start();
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
self.onmessage = ({ data }: MessageEvent<Request>) => {
  queue = queue.then(() => answer(data));
};
