/** A worker's side: start Pyodide from the address in the first message, then answer each request. */
import type { PyodideAPI } from "pyodide";
import { checkDownload, diagnose, type Failure, failureOf, StartError } from "./failure.ts";

export type Question = { id: number; request: string };
export type FromWorker =
  { downloaded: number } | { started: true } | { failed: Failure } | { id: number; reply: string };
type Respond = (request: string) => string | Promise<string>;

const WASM = "application/wasm";

const send = (message: FromWorker) => postMessage(message);
const downloads: Promise<void>[] = [];

/** A bad download also breaks whatever needed it, and is then the cause to give. */
async function fail(error: unknown) {
  send({ failed: await Promise.all(downloads).then(() => failureOf(error), failureOf) });
}

/** Pyodide reports no progress, and waits for ever after a failed download or instantiation. So both are watched. */
function watch() {
  const plainFetch = fetch;
  self.fetch = (request, options) => {
    const fetched = plainFetch(request, options);
    const copy = fetched.then((response) => response.clone());
    const url = request instanceof Request ? request.url : String(request);
    const checked = checkDownload(url, copy, (downloaded) => send({ downloaded }));
    downloads.push(checked);
    checked.catch(fail);
    return fetched.then(withWasmType);
  };
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = (...given) => {
    const instance = instantiate(...given);
    instance.catch(fail);
    return instance;
  };
  self.onunhandledrejection = (event) => {
    event.preventDefault();
    void fail(event.reason);
  };
}

/** Browsers compile only what is labelled WebAssembly, and older static servers do not know the type. */
function withWasmType(response: Response) {
  const mislabelled = response.url.endsWith(".wasm") && response.headers.get("content-type") !== WASM;
  return mislabelled ? new Response(response.body, { headers: { "content-type": WASM } }) : response;
}

const script = (url: string) =>
  import(/* @vite-ignore */ url).catch(async (error) => {
    throw new StartError(await diagnose(url, error));
  });

async function start(indexURL: string, prepare: (pyodide: PyodideAPI) => Respond | Promise<Respond>) {
  watch();
  const [loader, core] = await Promise.all(["pyodide.js", "pyodide.asm.js"].map((name) => script(indexURL + name)));
  const respond = await prepare(await loader.loadPyodide({ indexURL, createPyodideModule: core.default }));
  self.onunhandledrejection = null;
  self.onmessage = async ({ data: { id, request } }: MessageEvent<Question>) => {
    try {
      send({ id, reply: await respond(request) });
    } catch (error) {
      send({ id, reply: JSON.stringify({ error: { cause: failureOf(error).detail } }) });
    }
  };
  send({ started: true });
}

/** `prepare` gives the function that answers. Whatever it fetches counts as progress, and its failures are explained. */
export function serve(prepare: (pyodide: PyodideAPI) => Respond | Promise<Respond>) {
  self.onmessage = ({ data }: MessageEvent<string>) => start(data, prepare).catch(fail);
}
