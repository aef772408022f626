/** The names and rules of a game, and those that the next game starts with. */
import { changeGame, type Game, type GameName, games, gameWithId, type Table } from "./games.ts";
import { preferences, rememberTable } from "./preferences.ts";
import { presentTable } from "./steps.ts";

const USUAL_PLAYERS = 4;

/** The names and rules last used. After a restore on a new phone, they are those of the latest game. */
export function usualTable(game: GameName): Table {
  const remembered = preferences.value.tables[game];
  if (remembered) return remembered;
  const latest = games.value.find((played) => played.game === game);
  return latest ? presentTable(latest) : { players: Array<string>(USUAL_PLAYERS).fill(""), rules: {} };
}

/** Change a game in a way that may change its table. The latest game's table is the next one's too. */
export function changeTable(id: string, change: (game: Game) => Game) {
  const before = gameWithId(id);
  changeGame(id, change);
  const after = gameWithId(id);
  if (!before || !after || JSON.stringify(presentTable(before)) === JSON.stringify(presentTable(after))) return;
  const isLatest = games.value.every(({ game, started }) => game !== after.game || started <= after.started);
  if (isLatest) rememberTable(after.game, presentTable(after));
}

/**
 * The edits that turned `base` into `mine`, made on `theirs`, which another tab may have saved meanwhile.
 * `clash` says whether both changed the same name or rule, where mine wins.
 */
export function merged(base: Table, mine: Table, theirs: Table): { table: Table; clash: boolean } {
  let clash = false;
  const pick = (was?: string, my?: string, their?: string) => {
    if (my === was) return their;
    clash ||= their !== was && their !== my;
    return my;
  };
  const players = theirs.players.map((name, seat) => pick(base.players[seat], mine.players[seat], name) ?? name);
  const rules = Object.keys({ ...theirs.rules, ...mine.rules }).flatMap((option) => {
    const value = pick(base.rules[option], mine.rules[option], theirs.rules[option]);
    return value === undefined ? [] : [[option, value] as const];
  });
  return { table: { players, rules: Object.fromEntries(rules) }, clash };
}
