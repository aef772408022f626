/** A game is its table and the list of its steps. Python gives them their meaning: see skullking_tichu/pads/stored.py. */
import type { Change, StoredGame as Game } from "../python/contract.ts";

export type Tap = [round: number, field: string, seat: number, value: number | null];
export type Step = Tap | Change;
export type Table = Pick<Game, "players" | "rules">;

export const isTap = (step: Step): step is Tap => Array.isArray(step);

const taps = (game: Game) => game.steps.flatMap((step) => (isTap(step) ? [step] : step.taps));

export function entry(game: Game, round: number, field: string, seat = 0): number | null {
  return taps(game).findLast((tap) => tap[0] === round && tap[1] === field && tap[2] === seat)?.[3] ?? null;
}

/** Whether any score was entered. Names, rules and a choice of dealer do not make a game. */
export const hasEntry = (game: Game) => game.steps.some((step) => isTap(step) && step[1] !== "dealer");

export const isClosed = (game: Game, round: number) => Boolean(entry(game, round, "done"));

export function firstOpenRound(game: Game) {
  let round = 1;
  while (isClosed(game, round)) round++;
  return round;
}

/** The seats that play a round, clockwise. The pad needs them before Python is up. */
export function seated(game: Game, round = firstOpenRound(game)): number[] {
  const seats = [...game.players.keys()];
  const reseated = taps(game).flatMap(([number, field]) => (field === "place" && number <= round ? [number] : []));
  if (reseated.length === 0) return seats.filter((seat) => entry(game, 1, "start", seat) === null);
  const places = seats.map((seat) => entry(game, Math.max(...reseated), "place", seat));
  return seats.filter((seat) => places[seat] !== null).sort((a, b) => (places[a] ?? 0) - (places[b] ?? 0));
}

/** Those at the table now, and their rules: what the next game starts with. */
export const presentTable = (game: Game): Table => ({
  players: seated(game).map((seat) => game.players[seat] ?? ""),
  rules: game.rules,
});

export function withTap(game: Game, tap: Tap): Game {
  const [round, field, seat, value] = tap;
  return entry(game, round, field, seat) === value ? game : { ...game, steps: [...game.steps, tap], undone: [] };
}

/** Several taps, and perhaps other names or rules, as one step. */
export function withChange(game: Game, kind: Change["kind"], taps: Tap[], table: Table = game): Game {
  if (taps.length === 0 && sameTable(game, table)) return game;
  const step = { kind, players: game.players, rules: game.rules, taps };
  return { ...game, players: table.players, rules: table.rules, steps: [...game.steps, step], undone: [] };
}

/** Move the last step from one list to the other. A change swaps its table with the game's on the way. */
function moved(game: Game, from: "steps" | "undone", to: "steps" | "undone"): Game {
  const step = game[from].at(-1);
  if (!step) return game;
  const { players, rules } = isTap(step) ? game : step;
  const swapped = isTap(step) ? step : { ...step, players: game.players, rules: game.rules };
  return { ...game, players, rules, [from]: game[from].slice(0, -1), [to]: [...game[to], swapped] };
}

export const undone = (game: Game) => moved(game, "steps", "undone");

export const redone = (game: Game) => moved(game, "undone", "steps");

const same = (one: unknown, other: unknown) => JSON.stringify(one) === JSON.stringify(other);

const tableKey = ({ players, rules }: Table) => [players, Object.entries(rules).sort()];

const sameTable = (one: Table, other: Table) => same(tableKey(one), tableKey(other));

const stepKey = (step: Step) => (isTap(step) ? step : [tableKey(step), step.taps]);

/** Whether one copy of a game is the other, or what the other went on to become. */
export function continues(later: Game, earlier: Game): boolean {
  const count = earlier.steps.length;
  const tableThen = later.steps.slice(count).find((step): step is Change => !isTap(step)) ?? later;
  return sameTable(tableThen, earlier) && same(later.steps.slice(0, count).map(stepKey), earlier.steps.map(stepKey));
}
