/** What the page remembers for next time. */
import { computed } from "@preact/signals";
import * as v from "valibot";
import { GameName, type Rules, Table } from "./games.ts";
import { read, write } from "./storage.ts";

const VERSION = 1;

const Preferences = v.object({
  version: v.literal(VERSION),
  language: v.optional(v.picklist(["en", "ko"])),
  game: v.optional(GameName),
  tables: v.record(GameName, Table),
  /** The rules for disputes: those of the game last opened, unless others were chosen since. */
  rulings: v.optional(v.record(GameName, Table.entries.rules)),
  /** The last place shown, for a start from the home screen. */
  place: v.optional(v.string()),
});
type Preferences = v.InferOutput<typeof Preferences>;

const stored = (): Preferences => read("preferences", Preferences) ?? { version: VERSION, tables: {} };

export const preferences = computed(stored);

export function remember(changes: Partial<Preferences>) {
  write("preferences", { ...stored(), ...changes });
}

export function rememberTable(game: GameName, table: Table) {
  remember({ tables: { ...stored().tables, [game]: table } });
}

export function rememberForRulings(game: GameName, rules: Rules) {
  remember({ game, rulings: { ...stored().rulings, [game]: rules } });
}
