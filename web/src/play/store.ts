/** Practice games, and games opened from files. Every deal and move is stored, so a game outlives its opponents' code. */
import { computed } from "@preact/signals";
import * as v from "valibot";
import { GameName, localTime } from "../store/games.ts";
import { keys, read, write } from "../store/storage.ts";
import type { Seating, StoredRound } from "./contract.ts";

const KEY = "practice:";
const VERSION = 1;

export const LEVELS = ["easy", "middle", "hard"] as const;
const Level = v.picklist(LEVELS);
export type Level = v.InferOutput<typeof Level>;

const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const Rules = v.record(v.string(), v.string());
const Rate = v.object({ value: v.number(), low: v.number(), high: v.number(), n: v.number() });

const Record = v.object({
  version: v.literal(VERSION),
  started: v.pipe(v.string(), v.isoDateTimeSecond()),
  seating: v.object({ game: GameName, rules: Rules, players: count, seat: count, names: v.array(v.string()) }),
  /** A game from a file has none, and is not played on. */
  opponents: v.nullable(v.object({ level: Level, seed: count, oneRound: v.boolean() })),
  rounds: v.pipe(
    v.array(
      v.object({
        number: count,
        totals: v.array(v.number()),
        hands: v.array(v.string()),
        undealt: v.string(),
        moves: v.array(v.pipe(v.string(), v.regex(/^\d /))),
      }),
    ),
    v.nonEmpty(),
  ),
  /** Set when the last round ends: the user's total, and the best of the others. */
  result: v.optional(v.object({ ours: v.number(), theirs: v.number() })),
  /** Set by a whole review: the points lost for each decision. */
  errorRate: v.optional(Rate),
});
type Record = v.InferOutput<typeof Record>;
export type Practice = Record & { id: string };
export type Opponents = NonNullable<Record["opponents"]>;

export function practiceWithId(id: string): Practice | null {
  const record = read(KEY + id, Record);
  return record && { ...record, id };
}

const records = computed(() =>
  keys().flatMap((key) => (key.startsWith(KEY) ? [practiceWithId(key.slice(KEY.length))] : [])),
);

/** The newest first. */
export const practices = computed(() =>
  records.value.filter((game) => game !== null).sort((a, b) => b.started.localeCompare(a.started)),
);

/** How many records are damaged or of a later version. They are left as they are. */
export const unreadablePractices = computed(() => records.value.length - practices.value.length);

export const newSeed = () => crypto.getRandomValues(new Uint32Array(1))[0] as number;

export function addPractice(seating: Seating, opponents: Opponents | null, rounds: StoredRound[]): string {
  const id = newSeed().toString(36) + newSeed().toString(36);
  const record: Record = { version: VERSION, started: localTime(), seating, opponents, rounds };
  write(KEY + id, record);
  void navigator.storage?.persist?.();
  return id;
}

/** Change a game as it is stored now, and not as this tab last saw it. */
export function changePractice(id: string, change: (game: Record) => Partial<Record>) {
  const record = read(KEY + id, Record);
  if (record) write(KEY + id, { ...record, ...change(record) });
}

export const deletePractice = (id: string) => write(KEY + id, null);

export const inProgress = (game: Record) => game.opponents !== null && !game.result;

export const lastRound = (game: Record) => game.rounds.at(-1) as StoredRound;

export const withMove = (round: StoredRound, move: string): StoredRound => ({
  ...round,
  moves: [...round.moves, move],
});

/** Add a move to a position, unless another tab, or another tap, has moved on from it. */
export function addMove(id: string, from: StoredRound, move: string) {
  changePractice(id, (game) => {
    const round = lastRound(game);
    const same = round.number === from.number && round.moves.length === from.moves.length;
    return same ? { rounds: game.rounds.with(-1, withMove(round, move)), errorRate: undefined } : {};
  });
}

const Setup = v.object({ rules: Rules, players: count, level: Level, round: v.nullable(count) });
export type Setup = v.InferOutput<typeof Setup>;

const Settings = v.object({
  version: v.literal(VERSION),
  /** Multiplies every pause. */
  pace: v.pipe(v.number(), v.minValue(0), v.maxValue(4)),
  tutor: v.boolean(),
  setups: v.record(GameName, Setup),
  /** The games whose first lines have been read. */
  taught: v.array(GameName),
});
type Settings = v.InferOutput<typeof Settings>;

export const settings = computed<Settings>(
  () => read("play-settings", Settings) ?? { version: VERSION, pace: 1, tutor: false, setups: {}, taught: [] },
);

export function changeSettings(changes: Partial<Settings>) {
  const changed: Settings = { ...settings.value, ...changes };
  write("play-settings", changed);
}

export const setupOf = (game: GameName): Setup =>
  settings.value.setups[game] ?? { rules: {}, players: 4, level: "middle", round: null };

export const changeSetup = (game: GameName, changes: Partial<Setup>) =>
  changeSettings({ setups: { ...settings.value.setups, [game]: { ...setupOf(game), ...changes } } });
