// Bundles site_src/web/.
// Usage: node bundle.mjs <output folder> <Material's templates folder> < <Python's files, as JSON>
import { readFileSync, writeFileSync } from "node:fs";
import { json } from "node:stream/consumers";
import * as d3 from "d3";
import { build } from "esbuild";

const [outdir, theme] = process.argv.slice(2);
const readJson = (path) => JSON.parse(readFileSync(path, "utf8"));
const { first, later } = await json(process.stdin);
const { info } = readJson("node_modules/pyodide/pyodide-lock.json");
const target = Object.entries(readJson("site_src/build/browsers.json")).map((pair) =>
  pair.join(""),
);

// Plot names every map projection, colour scheme and date format in tables, so a bundler
// has to keep them. web/lab/marks.ts asks for none of these, so Plot gets a d3 without them.
const UNUSED_IN_D3 = [
  /^geo(?!Path|Transform|Stream|ClipRectangle)/,
  /^scheme/,
  /^interpolate(?!Number|Round|Rgb)/,
  /^scale(Time|Utc|Diverging)/,
  /^(timeFormat|utcFormat|Delaunay|randomLcg|axisBottom)$/,
];
const leanD3 = {
  name: "lean-d3",
  setup({ onResolve, onLoad }) {
    const unused = Object.keys(d3).filter((name) => UNUSED_IN_D3.some((kind) => kind.test(name)));
    const contents = `export * from "d3";
      function missing() { throw new Error("build/bundle.mjs leaves this part of d3 out"); }
      export { ${unused.map((name) => `missing as ${name}`)} };`;
    onResolve({ filter: /^d3$/ }, ({ namespace }) =>
      namespace === "file" ? { path: "d3", namespace: "lean" } : undefined,
    );
    onLoad({ filter: /./, namespace: "lean" }, () => ({ contents, resolveDir: "." }));
  },
};

const shared = {
  outdir,
  target,
  bundle: true,
  minify: true,
  metafile: true,
  // Chunks are named after their sources' paths, which must not depend on where packages lie.
  preserveSymlinks: true,
  logLevel: "warning",
};

const esm = {
  ...shared,
  format: "esm",
  define: {
    PYTHON_FILES: JSON.stringify(first),
    // As text, because esbuild would put an object where every page's script has to load it.
    PYTHON_PORTIONS: JSON.stringify(JSON.stringify(later)),
    PYODIDE_INFO: JSON.stringify(info),
  },
};

const modules = await build({
  ...esm,
  entryPoints: {
    main: "site_src/web/main.ts",
    search: "site_src/web/search/results.ts",
    course: "site_src/web/styles/course.css",
    present: "site_src/web/present/present.css",
    handout: "site_src/web/handout/handout.css",
  },
  plugins: [leanD3],
  splitting: true,
  alias: { icons: `${theme}/.icons` },
  loader: { ".woff2": "file", ".svg": "dataurl" },
  // KaTeX lists these after WOFF2, which every browser that runs Pyodide picks first.
  external: ["*.woff", "*.ttf"],
});

// Each in one file, since fetching shared chunks would cost Python's start a round trip.
const worker = await build({
  ...esm,
  entryPoints: {
    worker: "site_src/web/core/python/worker.ts",
    downloader: "site_src/web/core/python/downloader.ts",
  },
});

// A classic script, since not every browser takes a module as a service worker.
const serviceWorker = await build({
  ...shared,
  entryPoints: { "service-worker": "site_src/web/service-worker/main.ts" },
});

// build/notices.py gathers these packages' licences.
const inputs = [modules, worker, serviceWorker].flatMap(({ metafile }) =>
  Object.keys(metafile.inputs),
);
const sources = inputs.filter((path) => path.startsWith("node_modules/")).sort();
writeFileSync(`${outdir}/sources.json`, JSON.stringify({ sources }));
