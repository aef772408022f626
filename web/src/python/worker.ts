/** Starts Pyodide, from the address in the first message, then passes each request to skullking_tichu.page. */
import type { PyodideAPI } from "pyodide";

export type Question = { id: number; request: string };
export type FromWorker =
  { downloaded: number } | { started: true } | { failed: string } | { id: number; reply: string };

const WASM = "application/wasm";

const send = (message: FromWorker) => postMessage(message);

/** Pyodide reports no progress, so count the bytes of what it fetches. It also waits for ever on a failed download. */
function watchDownloads() {
  const plainFetch = fetch;
  self.fetch = (...request) => {
    const fetched = plainFetch(...request);
    fetched.then((response) => count(response.clone())).catch(fail);
    return fetched.then(withWasmType);
  };
}

/** Browsers compile only what is labelled WebAssembly, and older static servers do not know the type. */
function withWasmType(response: Response) {
  const mislabelled = response.url.endsWith(".wasm") && response.headers.get("content-type") !== WASM;
  return mislabelled ? new Response(response.body, { headers: { "content-type": WASM } }) : response;
}

async function count(response: Response) {
  if (!response.ok) throw new Error(`${response.status} ${response.url}`);
  await response.body?.pipeTo(new WritableStream({ write: (chunk) => send({ downloaded: chunk.length }) }));
}

function fail(error: unknown) {
  send({ failed: String(error) });
}

async function start(indexURL: string) {
  watchDownloads();
  const [loader, core] = await Promise.all(
    ["pyodide.js", "pyodide.asm.js"].map((name) => import(/* @vite-ignore */ indexURL + name)),
  );
  const pyodide: PyodideAPI = await loader.loadPyodide({ indexURL, createPyodideModule: core.default });
  const respond: (request: string) => string = pyodide.pyimport("skullking_tichu.page").respond_to_text;
  self.onmessage = ({ data: { id, request } }: MessageEvent<Question>) => {
    try {
      send({ id, reply: respond(request) });
    } catch (error) {
      send({ id, reply: JSON.stringify({ error: { cause: String(error).trim().split("\n").at(-1) } }) });
    }
  };
  send({ started: true });
}

self.onmessage = ({ data }: MessageEvent<string>) => start(data).catch(fail);
