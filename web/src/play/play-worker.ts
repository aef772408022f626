/** A second Python, with NumPy and the kernel, so that no hint or review holds up a ruling or a score. */
import type { PyodideAPI } from "pyodide";
import { serve } from "../python/serve.ts";

/** Every other request goes to skullking_tichu.practice. */
export interface Install {
  install: { name: string; address: string }[];
}

const HOME = "/play";
// A package lies in one place, so the page's own modules are copied to where play's will join them.
const PREPARE = `
import sys, zipfile
with zipfile.ZipFile(next(path for path in sys.path if path.endswith(".zip"))) as page:
    page.extractall("${HOME}", [name for name in page.namelist() if name.startswith("skullking_tichu/")])
sys.path.insert(0, "${HOME}")
`;

async function install(pyodide: PyodideAPI, { name, address }: Install["install"][number]) {
  const content = await (await fetch(address)).arrayBuffer();
  if (name.endsWith(".zip")) return pyodide.unpackArchive(content, "zip", { extractDir: HOME });
  await WebAssembly.compile(content); // so that a browser that cannot run it says so now
  pyodide.FS.mkdirTree(`${HOME}/skullking_tichu/kernel`);
  pyodide.FS.writeFile(`${HOME}/skullking_tichu/kernel/${name}`, new Uint8Array(content));
}

serve((pyodide) => {
  pyodide.runPython(PREPARE);
  let respond: ((request: string) => string) | undefined;
  return async (request) => {
    if (request.startsWith('{"install"')) {
      await Promise.all((JSON.parse(request) as Install).install.map((file) => install(pyodide, file)));
      return "null";
    }
    respond ??= pyodide.pyimport("skullking_tichu.practice").respond_to_text;
    return respond?.(request) as string;
  };
});
