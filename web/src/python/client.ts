/** Requests to the page's Python, and hooks that keep a screen in step with the replies. */
import { runtime } from "virtual:python";
import { computed, effect } from "@preact/signals";
import { useLayoutEffect, useState } from "preact/hooks";
import { language } from "../language.ts";
import { connect } from "./connection.ts";
import type { Requests } from "./contract.ts";
import workerAddress from "./worker.ts?worker&url";

type Name = keyof Requests;
type Fields<N extends Name> = Requests[N]["fields"];
type Reply<N extends Name> = Requests[N]["reply"];
/** A request's reply, or the reason that there is none. */
export type Answer<N extends Name> = { reply: Reply<N>; error?: undefined } | { reply?: undefined; error: string };

const python = connect(workerAddress);
export const { status, failure, started } = python;
/** The share of Python that has arrived. */
export const progress = computed(() => python.downloaded.value / runtime.bytes);

/** If Python cannot start, the error says why. */
export async function ask<N extends Name>(request: N, fields: Fields<N>): Promise<Answer<N>> {
  const parsed = JSON.parse(await python.send(JSON.stringify({ ...fields, request, lang: language.value })));
  return parsed?.error ? { error: parsed.error.cause } : { reply: parsed };
}

// A screen's work waits for the start, even after a failure: `Waiting` and the banner speak for it meanwhile.
let queue: Promise<unknown> = started;

effect(() => {
  document.body.toggleAttribute("data-failed", status.value === "failed");
});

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
