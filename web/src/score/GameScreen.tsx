import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { t } from "../language.ts";
import { useReply } from "../python/client.ts";
import { replace } from "../route.ts";
import { changeGame, type Game } from "../store/games.ts";
import { rememberForRulings } from "../store/preferences.ts";
import { entry, firstOpenRound, isClosed, type Tap, withChange, withTap } from "../store/steps.ts";
import { announce } from "../ui/Notices.tsx";
import type { Pad } from "./controls.tsx";
import { SkullKingPad } from "./SkullKingPad.tsx";
import { StandingsScreen } from "./StandingsScreen.tsx";
import { TichuPad } from "./TichuPad.tsx";

/** The correction under way. It outlives the screen, so that the host can look up a ruling in the middle of it. */
const draft = signal<{ id: string; round: number; taps: Tap[] } | null>(null);

/** The taps that leave a cell other than it is stored. */
function differences(game: Game, taps: Tap[]): Tap[] {
  const cells = new Map(taps.map((tap) => [String(tap.slice(0, 3)), tap]));
  return [...cells.values()].filter(([round, field, seat, value]) => entry(game, round, field, seat) !== value);
}

interface Props {
  game: Game;
  round?: number;
  /** The list of games that it was opened from, and its own address there. */
  list: string;
  home: string;
}

/** One round of a game, or else its standings. Entries come from storage, and so show before Python is up. */
export function GameScreen({ game: stored, round = 0, list, home }: Props) {
  const correcting = isClosed(stored, round);
  const drafted = correcting && draft.value?.id === stored.id && draft.value.round === round ? draft.value.taps : [];
  const corrected = (game: Game) => withChange(game, "correction", differences(game, drafted));
  const game = corrected(stored);
  const { reply: sheet, error, fresh } = useReply("sheet", { game });
  const inRound = Number.isInteger(round) && round > 0 && round <= firstOpenRound(stored) && !(fresh && error);
  const unreached = inRound && fresh && sheet !== undefined && round > sheet.rounds.length;

  useEffect(() => {
    if (unreached) replace(home);
  }, [unreached]);
  useEffect(() => {
    if (draft.value?.id !== stored.id || draft.value.round === round) return;
    draft.value = null;
    announce(t("The correction was not saved.", "수정한 내용을 저장하지 않았습니다."));
  }, [round]);
  useEffect(() => rememberForRulings(game.game, game.rules), [JSON.stringify(game.rules)]);

  if (!inRound)
    return <StandingsScreen game={game} sheet={sheet} fresh={fresh} error={error} list={list} home={home} />;

  const leave = () => {
    draft.value = null;
    replace(home);
  };
  const save = () => {
    changeGame(stored.id, corrected);
    leave();
  };
  const enter = (tap: Tap) => {
    if (correcting) draft.value = { id: stored.id, round, taps: [...drafted, tap] };
    else changeGame(stored.id, (now) => (isClosed(now, round) ? now : withTap(now, tap)));
  };
  const correction = correcting ? { stored, save, cancel: leave } : undefined;
  const pad: Omit<Pad, "sheet"> = { game, number: round, home, enter, correction };
  if (game.game === "tichu")
    return <TichuPad key={round} {...pad} sheet={sheet?.game === "tichu" ? sheet : undefined} />;
  return <SkullKingPad key={round} {...pad} sheet={sheet?.game === "skull-king" ? sheet : undefined} />;
}
