/** Runs contract.py in Pyodide, so that checking the page's types needs no other Python. */
import { fileURLToPath } from "node:url";
import { loadPyodide } from "pyodide";

const pyodide = await loadPyodide();
pyodide.mountNodeFS("/project", fileURLToPath(new URL("../..", import.meta.url)));
pyodide.runPython(`
import runpy, sys
sys.dont_write_bytecode = True
sys.path.append("/project")
runpy.run_path("/project/web/build/contract.py", run_name="__main__")
`);
