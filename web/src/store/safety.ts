/** Whether this browser will keep the games, and which of them have a copy elsewhere. */
import { computed, signal } from "@preact/signals";
import * as v from "valibot";
import type { StoredGame as Game } from "../python/contract.ts";
import { read, trouble, write } from "./storage.ts";

/** A messenger's own browser, which may ignore downloads, and has storage of its own. */
export const insideApp = /KAKAOTALK|\bLine\/|NAVER\(inapp|Instagram|FBA[NV]|; wv\)/i.test(navigator.userAgent);

export const installed = matchMedia("(display-mode: standalone)").matches;

const persistent = signal(false);

function heed(answer: Promise<boolean> | undefined) {
  answer?.then(
    (granted) => {
      persistent.value ||= granted;
    },
    () => {},
  );
}

heed(navigator.storage?.persisted?.());

export const askToPersist = () => heed(navigator.storage?.persist?.());

export const storageIsSafe = computed(() => persistent.value && !insideApp && !trouble.value);

/** For each game, a checksum of its steps when it was last copied. */
const Copied = v.object({ version: v.literal(1), games: v.record(v.string(), v.number()) });

const copied = () => read("copied", Copied)?.games ?? {};

const checksum = ({ players, rules, steps }: Game) =>
  [...JSON.stringify([players, rules, steps])].reduce((sum, char) => (Math.imul(sum, 31) + char.charCodeAt(0)) | 0, 0);

export const hasCopy = (game: Game) => copied()[game.id] === checksum(game);

export function markCopied(games: Game[]) {
  const marks = Object.fromEntries(games.map((game) => [game.id, checksum(game)]));
  write("copied", { version: 1, games: { ...copied(), ...marks } });
}
