/** Puts Pyodide and our Python beside the page, and writes what the page must know before Python is up. */
import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { loadPyodide } from "pyodide";
import type { Plugin } from "vite";
import { addPyodideNotices } from "./licences.ts";

const MODULE = "virtual:python";
const RUNTIME = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json"];

const beside = (path: string) => fileURLToPath(new URL(path, import.meta.url));

/** Pyodide itself does the packing, so the bytecode is of its version and the build needs no other Python. */
async function pack() {
  const pyodide = await loadPyodide();
  pyodide.mountNodeFS("/project", beside("../.."));
  pyodide.runPython(await readFile(beside("pack.py"), "utf8"));
  const catalog: string = pyodide.runPython("catalog_json()");
  const files = new Map<string, Uint8Array>([["python_stdlib.zip", pyodide.runPython("library()").toJs()]]);
  pyodide.runPython("write_contract()"); // last, so that what it imports is not packed
  addPyodideNotices({
    version: pyodide.runPython("sys.version.split()[0]"),
    copyright: pyodide.runPython("sys.copyright"),
  });
  for (const name of RUNTIME) {
    // Not every static server knows that .mjs is JavaScript.
    files.set(name.replace(".mjs", ".js"), await readFile(beside(`../node_modules/pyodide/${name}`)));
  }
  return { catalog, files };
}

export function python(): Plugin {
  return {
    name: "python",
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : null),
    async load(id) {
      if (id !== `\0${MODULE}`) return null;
      const { catalog, files } = await pack();
      const hash = createHash("sha256");
      for (const source of files.values()) hash.update(source);
      const folder = `assets/python-${hash.digest("hex").slice(0, 8)}/`;
      for (const [name, source] of files) this.emitFile({ type: "asset", fileName: folder + name, source });
      const bytes = [...files].reduce((sum, [name, source]) => sum + (name.endsWith(".js") ? 0 : source.length), 0);
      return `export const catalog = ${catalog}; export const runtime = ${JSON.stringify({ folder, bytes })};`;
    },
  };
}
