/** The page's side of play's worker, which starts at the first request and fetches a game at its first use. */
import { downloads } from "virtual:play";
import { runtime } from "virtual:python";
import { computed, signal } from "@preact/signals";
import { useLayoutEffect, useState } from "preact/hooks";
import { language, t } from "../language.ts";
import { status } from "../python/client.ts";
import { connect, explain } from "../python/connection.ts";
import type { GameName } from "../store/games.ts";
import type { Requests } from "./contract.ts";
import type { Install } from "./play-worker.ts";
import workerAddress from "./play-worker.ts?worker&url";

type Name = keyof Requests;
export type Fields<N extends Name> = Requests[N]["fields"];
export type Reply<N extends Name> = Requests[N]["reply"];

const python = signal<ReturnType<typeof connect>>();
const refusal = signal<string>();
const wanted = signal(runtime.bytes);
export const keptOffline = signal<GameName[]>([]);

/** The share of play's files that has arrived. */
export const progress = computed(() => (python.value?.downloaded.value ?? 0) / wanted.value);

/** Why play cannot run, if it cannot. */
export const failure = computed(() => {
  if (!downloads)
    return t("This copy of the page was built without play.", "이 페이지는 게임 기능 없이 빌드되었습니다.");
  const why = python.value?.failure.value;
  if (why) return `${t("The opponents could not be loaded.", "상대를 불러오지 못했습니다.")} ${explain(why)}`;
  return (
    refusal.value &&
    `${t("This browser cannot run the opponents. Scores and rulings still work.", "이 브라우저에서는 상대를 실행할 수 없습니다. 점수와 판정은 그대로 쓸 수 있습니다.")} (${refusal.value})`
  );
});

/** The page's own Python starts first, and then the browser has Pyodide's files at hand. */
const connection = new Promise<void>((resolve) => status.subscribe((now) => now !== "loading" && resolve()));

async function send(request: object) {
  await connection;
  python.value ??= connect(workerAddress);
  const reply = JSON.parse(await python.value.send(JSON.stringify(request)));
  if (reply?.error) throw new Error(reply.error.file ? reply.error.message : reply.error.cause);
  return reply;
}

const installed = new Map<string, Promise<void>>();

function install(part: "common" | GameName): Promise<void> {
  const work = async () => {
    if (!downloads) throw new Error(failure.value);
    const files = downloads[part].map(({ name, path }) => ({ name, address: new URL(path, document.baseURI).href }));
    wanted.value += downloads[part].reduce((sum, { bytes }) => sum + bytes, 0);
    await send({ install: files } satisfies Install).catch((error: Error) => {
      refusal.value = error.message;
      throw error;
    });
    if (part !== "common") void keepOffline(part);
  };
  if (!installed.has(part)) installed.set(part, work());
  return installed.get(part) as Promise<void>;
}

async function keepOffline(game: GameName) {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => {
    keptOffline.value = [...keptOffline.value, game];
  };
  (await navigator.serviceWorker?.ready)?.active?.postMessage({ play: game }, [port2]);
}

/** Python's reply. It throws an error whose message is for the user. */
export async function ask<N extends Name>(request: N, fields: Fields<N>): Promise<Reply<N>> {
  await Promise.all([install("common"), "seating" in fields && install(fields.seating.game)]);
  return send({ ...fields, request, lang: language.value });
}

export interface Asked<T> {
  reply?: T;
  error?: string;
  /** False while the reply is still that to an earlier request. */
  fresh: boolean;
}

/**
 * The reply to a request, or nothing while `fields` is null. A long job answers in steps: for as long as `goesOn` says
 * so, and the request stays the same, it is asked again.
 */
export function useAsk<N extends Name>(
  request: N,
  fields: Fields<N> | null,
  goesOn?: (reply: Reply<N>) => boolean,
): Asked<Reply<N>> {
  const key = JSON.stringify([fields, language.value]);
  const [last, setLast] = useState<{ key: string; reply?: Reply<N>; error?: string }>();
  useLayoutEffect(() => {
    let live = true;
    const step = async (fields: Fields<N>) => {
      const reply = await ask(request, fields);
      if (live) setLast({ key, reply });
      if (live && goesOn?.(reply)) await step(fields);
    };
    if (fields) step(fields).catch((error: Error) => live && setLast({ key, error: error.message }));
    return () => {
      live = false;
    };
  }, [key]);
  return { reply: last?.reply, error: last?.error, fresh: last?.key === key };
}
