/** Why Python did not start. Both the page and its workers use this, so it has no words for people. */

export type Cause = "no-wasm" | "memory" | "connection" | "server" | "old-browser" | "silence" | "unknown";

export interface Failure {
  cause: Cause;
  /** For whoever runs the site: a file's name, or the browser's own message. */
  detail: string;
}

export class StartError extends Error {
  constructor(readonly failure: Failure) {
    super(failure.detail);
  }
}

export const hasWasm = () => typeof WebAssembly === "object";

/** Browsers have no codes for these, so their messages are read. */
export function failureOf(error: unknown): Failure {
  if (error instanceof StartError) return error.failure;
  const detail = String(error).trim().split("\n").at(-1) ?? "";
  if (!hasWasm() || /content.security.policy|csp|disallowed|unsafe-eval/i.test(detail))
    return { cause: "no-wasm", detail };
  if (error instanceof RangeError || /memory|allocat/i.test(detail)) return { cause: "memory", detail };
  if (error instanceof SyntaxError || error instanceof WebAssembly.CompileError)
    return { cause: "old-browser", detail };
  return { cause: "unknown", detail };
}

/** Read a download to its end. Throws if it breaks off, or if the server sent an error or a web page in its place. */
export async function checkDownload(url: string, download: Promise<Response>, onBytes?: (bytes: number) => void) {
  const name = url.slice(url.lastIndexOf("/") + 1);
  try {
    const response = await download;
    if (!response.ok) throw new StartError({ cause: "server", detail: `${name}: ${response.status}` });
    let first = true;
    const write = (chunk: Uint8Array) => {
      if (first && /^\s*</.test(new TextDecoder().decode(chunk.subarray(0, 100)))) {
        throw new StartError({ cause: "server", detail: `${name}: HTML` });
      }
      first = false;
      onBytes?.(chunk.length);
    };
    await response.body?.pipeTo(new WritableStream({ write }));
  } catch (error) {
    throw error instanceof StartError ? error : new StartError({ cause: "connection", detail: name });
  }
}

/** A script that fails to load does not say why, so it is fetched again. */
export const diagnose = (url: string, error: unknown): Promise<Failure> =>
  checkDownload(url, fetch(url)).then(() => failureOf(error), failureOf);
