// Usage: node under_node.mjs <wheel or zip, or folder to import from>… < script.py
import { readFileSync } from "node:fs";
import { text } from "node:stream/consumers";
import { loadPyodide } from "pyodide";

const packages = process.argv.slice(2);
const python = await loadPyodide({ env: { PYTHONDONTWRITEBYTECODE: "1" } });
for (const [index, path] of packages.entries()) {
  if (/\.(whl|zip)$/.test(path)) python.unpackArchive(new Uint8Array(readFileSync(path)), "zip");
  else {
    python.mountNodeFS(`/mounted/${index}`, path);
    python.runPython(`import sys; sys.path.append("/mounted/${index}")`);
  }
}
try {
  python.runPython(await text(process.stdin));
} catch (error) {
  // Left uncaught, Node would print the runtime's megabyte-long line of source with it.
  console.error(String(error));
  process.exitCode = 1;
}
