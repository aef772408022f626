/** The games in storage. Each is one record, written on every step. */
import { computed } from "@preact/signals";
import * as v from "valibot";
import type { StoredGame } from "../python/contract.ts";
import { askToPersist } from "./safety.ts";
import { hasEntry } from "./steps.ts";
import { keys, read, readText, write } from "./storage.ts";

/** Of a game and of a backup. */
export const VERSION = 2;

export const GAME_NAMES = ["skull-king", "tichu"] as const;
export const GameName = v.picklist(GAME_NAMES);
export type GameName = v.InferOutput<typeof GameName>;

export const Table = v.object({ players: v.array(v.string()), rules: v.record(v.string(), v.string()) });
export type Table = v.InferOutput<typeof Table>;
export type Rules = Table["rules"];

const Tap = v.tuple([v.number(), v.string(), v.number(), v.nullable(v.number())]);

// The defaults here and for `undone` are what version 1 lacked, so they are its whole migration.
const Change = v.object({
  kind: v.optional(v.picklist(["table", "seating", "correction"]), "table"),
  ...Table.entries,
  taps: v.optional(v.array(Tap), []),
});
const Steps = v.array(v.union([Tap, Change]));

export type Game = StoredGame;
const Game: v.GenericSchema<unknown, Game> = v.object({
  version: v.pipe(
    v.picklist([1, VERSION]),
    v.transform(() => VERSION as typeof VERSION),
  ),
  id: v.string(),
  game: GameName,
  /** Local time, as 2026-12-26T20:15:00. */
  started: v.pipe(v.string(), v.isoDateTimeSecond()),
  ...Table.entries,
  steps: Steps,
  undone: v.optional(Steps, []),
});

const KEY = "game:";
/** A game waits here until its first entry, and the next one to start takes its place. */
const UNSTARTED = "unstarted";
/** Added to the id of a restored game that conflicts with one here. */
export const COPY = "-copy";

export const storedIds = () => keys().flatMap((key) => (key.startsWith(KEY) ? [key.slice(KEY.length)] : []));

export function gameWithId(id: string): Game | null {
  const waiting = read(UNSTARTED, Game);
  return read(KEY + id, Game) ?? (waiting?.id === id ? waiting : null);
}

const records = computed(() => storedIds().map((id) => ({ id, game: read(KEY + id, Game) })));

/** The newest first. */
export const games = computed(() =>
  records.value
    .flatMap(({ game }) => (game && hasEntry(game) ? [game] : []))
    .sort((a, b) => b.started.localeCompare(a.started) || a.id.localeCompare(b.id)),
);

/** The text of each stored game that is damaged or of a later version. They are left as they are. */
export const unreadable = computed(() => records.value.flatMap(({ id, game }) => (game ? [] : [readText(KEY + id)])));

export const firstId = (id: string) => id.split(COPY)[0] ?? id;

/** Every stored copy of a game, itself included. */
export const copiesOf = (id: string) =>
  storedIds().flatMap((other) => (firstId(other) === firstId(id) && gameWithId(other)) || []);

export function saveGame(game: Game) {
  if (!hasEntry(game)) {
    write(UNSTARTED, game);
    write(KEY + game.id, null);
  } else {
    write(KEY + game.id, game);
    if (read(UNSTARTED, Game)?.id === game.id) write(UNSTARTED, null);
  }
}

export function deleteGame(id: string) {
  write(KEY + id, null);
  if (read(UNSTARTED, Game)?.id === id) write(UNSTARTED, null);
}

export function localTime() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 19);
}

export function startGame(game: GameName, { players, rules }: Table): string {
  const id = crypto.getRandomValues(new Uint32Array(2)).reduce((text, part) => text + part.toString(36), "");
  saveGame({ version: VERSION, id, game, started: localTime(), players, rules, steps: [], undone: [] });
  askToPersist();
  return id;
}

/** Change a game as it is stored now, and not as this tab last saw it. */
export function changeGame(id: string, change: (game: Game) => Game) {
  const game = gameWithId(id);
  if (game) saveGame(change(game));
}
