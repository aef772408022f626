/** The page's side of the worker. */
import { runtime } from "virtual:python";
import { signal } from "@preact/signals";
import { useLayoutEffect, useState } from "preact/hooks";
import { language } from "../language.ts";
import type { Requests } from "./contract.ts";
import type { FromWorker, Question } from "./worker.ts";

type Name = keyof Requests;
type Fields<N extends Name> = Requests[N]["fields"];
type Reply<N extends Name> = Requests[N]["reply"];
/** A request's reply, or the reason that there is none. */
export type Answer<N extends Name> = { reply: Reply<N>; error?: undefined } | { reply?: undefined; error: string };

export const status = signal<"loading" | "ready" | "failed">("loading");
/** The share of Python that has arrived. */
export const progress = signal(0);

const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
const waiting = new Map<number, (reply: string) => void>();
let lastId = 0;

export const started = new Promise<void>((resolve) => {
  worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
    if ("downloaded" in data) progress.value += data.downloaded / runtime.bytes;
    else if ("failed" in data) status.value = "failed";
    else if ("started" in data) {
      status.value = "ready";
      resolve();
    } else {
      waiting.get(data.id)?.(data.reply);
      waiting.delete(data.id);
    }
  };
});

worker.onerror = () => {
  status.value = "failed";
};
worker.postMessage(new URL(runtime.folder, document.baseURI).href);

export async function ask<N extends Name>(request: N, fields: Fields<N>): Promise<Answer<N>> {
  await started;
  const question: Question = { id: ++lastId, request: JSON.stringify({ ...fields, request, lang: language.value }) };
  const reply = new Promise<string>((resolve) => waiting.set(question.id, resolve));
  worker.postMessage(question);
  const parsed = JSON.parse(await reply);
  return parsed?.error ? { error: parsed.error.cause } : { reply: parsed };
}

let queue: Promise<unknown> = started;

/** The body is marked for as long as an answer that will change the screen is still to come. */
function enqueue(job: () => Promise<void>) {
  document.body.toggleAttribute("data-busy", true);
  const last: Promise<unknown> = queue.then(job).then(() => document.body.toggleAttribute("data-busy", queue !== last));
  queue = last;
}

/**
 * What `work` gives for `input`. The last result stays until the next has come, with `fresh` false meanwhile.
 * Inputs that are overtaken while they wait are skipped, so quick taps do not pile up.
 */
export function useWork<I, T>(input: I, work: (input: I) => Promise<T>): { result?: T; fresh: boolean } {
  const key = JSON.stringify([input, language.value]);
  const [done, setDone] = useState<{ key: string; result: T }>();
  useLayoutEffect(() => {
    let wanted = true;
    enqueue(async () => {
      if (wanted) setDone({ key, result: await work(input) });
    });
    return () => {
      wanted = false;
    };
  }, [key]);
  return { result: done?.result, fresh: done?.key === key };
}

/** The last answer to a request, with `fresh` false while a newer one is on its way. */
export function useReply<N extends Name>(
  request: N,
  fields: Fields<N>,
): { reply?: Reply<N>; error?: string; fresh: boolean } {
  const { result, fresh } = useWork({ request, fields }, () => ask(request, fields));
  return { ...result, fresh };
}
