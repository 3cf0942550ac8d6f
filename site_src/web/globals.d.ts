/** Material emits this on the first load and after each instant navigation. */
declare const document$: { subscribe(listener: () => void): void };

/** Makes Material navigate without a reload. */
declare const location$: { next(url: URL): void };

/** `path` is from `assets/`, and `download` is the size that a host sends. */
type PythonFile = { path: string; download: number };

/** What Python needs to start. Written in by build/bundle.mjs. */
declare const PYTHON_FILES: PythonFile[];

/** The JSON of what is fetched only when a call imports it. Written in by build/bundle.mjs. */
declare const PYTHON_PORTIONS: string;

/** The `info` part of Pyodide's lock file. Written in by build/bundle.mjs. */
declare const PYODIDE_INFO: object;
