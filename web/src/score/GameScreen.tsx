import { useEffect } from "preact/hooks";
import { useReply } from "../python/client.ts";
import { replace } from "../route.ts";
import type { Game } from "../store/games.ts";
import { rememberForRulings } from "../store/preferences.ts";
import { SkullKingPad } from "./SkullKingPad.tsx";
import { StandingsScreen } from "./StandingsScreen.tsx";
import { TichuPad } from "./TichuPad.tsx";

interface Props {
  game: Game;
  round?: number;
  /** The list of games that it was opened from. */
  list: string;
}

/** One round of a game, or else its standings. Entries come from storage, and so show before Python is up. */
export function GameScreen({ game, round = 0, list }: Props) {
  const { reply: sheet, error, fresh } = useReply("sheet", { game });
  const inRound = Number.isInteger(round) && round > 0 && !error;
  const unreached = inRound && fresh && sheet !== undefined && round > sheet.rounds.length;
  useEffect(() => {
    if (unreached) replace(`#/game/${game.id}`);
  }, [unreached]);
  useEffect(() => rememberForRulings(game.game, game.rules), [JSON.stringify(game.rules)]);
  if (!inRound) return <StandingsScreen game={game} sheet={sheet} error={error} list={list} />;
  const pad = { game, number: round };
  if (game.game === "tichu")
    return <TichuPad key={round} {...pad} sheet={sheet?.game === "tichu" ? sheet : undefined} />;
  return <SkullKingPad key={round} {...pad} sheet={sheet?.game === "skull-king" ? sheet : undefined} />;
}
