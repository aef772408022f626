import { catalog } from "virtual:python";
import { useState } from "preact/hooks";
import { ExportButton } from "../history/ExportDialog.tsx";
import { KeepCopy } from "../history/StorageAdvice.tsx";
import { say, t } from "../language.ts";
import { useReply } from "../python/client.ts";
import { go, replace } from "../route.ts";
import { changeGame, copiesOf, deleteGame, type Game, startGame } from "../store/games.ts";
import { hasCopy, storageIsSafe } from "../store/safety.ts";
import { entry, firstOpenRound, hasEntry, presentTable, withTap } from "../store/steps.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { Icon } from "../ui/Icon.tsx";
import { Waiting, Warning } from "../ui/Notices.tsx";
import { Screen } from "../ui/Screen.tsx";
import { RulesInForce, roundName, SeatingButton, type Sheet, TableButton, tieBreakName } from "./controls.tsx";
import { CancelOr, EffectSummary, useEffectOf } from "./Effect.tsx";
import { Overview, Rounds, Winners } from "./Standings.tsx";
import { UndoRedo } from "./Undo.tsx";

interface Props {
  game: Game;
  sheet?: Sheet;
  /** Whether `sheet` is of the game as it is now. */
  fresh: boolean;
  error?: string;
  list: string;
  home: string;
}

export function StandingsScreen({ game, sheet, fresh, error, list, home }: Props) {
  const over = sheet !== undefined && sheet.ending !== "unfinished";
  const blocked = fresh && sheet?.blocked;
  const next = blocked ? sheet.played + 1 : firstOpenRound(game);
  const needsCopy = over && !storageIsSafe.value && !hasCopy(game);
  const proceed = () =>
    over ? go(`#/game/${startGame(game.game, presentTable(game))}/1`) : replace(`${home}/${next}`);
  const nextName = () => {
    if (over) return t("Rematch", "한 게임 더");
    if (blocked) return t(`Mend round ${next}`, `${next}라운드 고치기`);
    return sheet?.rounds[next - 1]?.tie_break ? tieBreakName(next) : roundName(next);
  };
  const progress = sheet?.played ? t(`After round ${sheet.played}`, `${sheet.played}라운드까지`) : undefined;
  const heldUp = t("It and later rounds count once it is mended.", "고치면 이 라운드부터 다시 계산합니다.");
  return (
    <Screen
      title={say(catalog[game.game].title)}
      subtitle={over ? t("Final standings", "최종 순위") : progress}
      back={list}
      actions={<TableButton game={game} />}
      dock={
        <>
          <Warning>{error}</Warning>
          <Warning>{blocked ? `${say(blocked)} ${heldUp}` : null}</Warning>
          {needsCopy && <KeepCopy game={game} />}
          <div class="row">
            <button
              type="button"
              class={needsCopy ? "button" : "button primary"}
              disabled={Boolean(error)}
              onClick={proceed}
            >
              {nextName()}
              <Icon name="next" />
            </button>
            <UndoRedo game={game} home={home} />
          </div>
        </>
      }
    >
      <RulesInForce sheet={sheet} />
      <Waiting />
      {copiesOf(game.id).length > 1 && <CopyNote game={game} />}
      {sheet && <Winners sheet={sheet} />}
      {sheet && (
        <Overview sheet={sheet}>
          {!over && !blocked && (
            <div class="row">
              <SeatingButton game={game} worded />
              {sheet.played > 0 && <EndButton game={game} />}
            </div>
          )}
        </Overview>
      )}
      {sheet && sheet.played > 0 && <Rounds sheet={sheet} home={home} />}
      {sheet?.ending === "ended-early" && (
        <button type="button" class="button" onClick={() => changeGame(game.id, (now) => withEnd(now, null))}>
          {t("Play on after all", "이어서 더 하기")}
        </button>
      )}
      {hasEntry(game) && (
        <div class="row">
          <ExportButton game={game} />
          <DeleteButton game={game} list={list} />
        </div>
      )}
    </Screen>
  );
}

function CopyNote({ game }: { game: Game }) {
  const counts = useReply("history", { games: copiesOf(game.id) }).reply?.copies[game.id];
  if (counts === undefined) return null;
  return (
    <p class="advice">
      {t("A restore left copies of this game that differ.", "복원하면서 내용이 다른 사본이 함께 남았습니다.")}{" "}
      <b>
        {counts
          ? t("This one counts.", "순위에는 이 사본을 셉니다.")
          : t("This one does not count.", "이 사본은 순위에 세지 않습니다.")}
      </b>{" "}
      {t("Delete the one that is wrong.", "틀린 쪽을 삭제하세요.")}
    </p>
  );
}

const withEnd = (game: Game, end: 1 | null) => withTap(game, [firstOpenRound(game), "end", 0, end]);

function EndButton({ game }: { game: Game }) {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <button type="button" class="button" onClick={() => setAsking(true)}>
        {t("End the game here", "여기서 게임 끝내기")}
      </button>
      {asking && <EndDialog game={game} onClose={() => setAsking(false)} />}
    </>
  );
}

function EndDialog({ game, onClose }: { game: Game; onClose: () => void }) {
  const { effect, refusal } = useEffectOf(game, withEnd(game, 1));
  const open = firstOpenRound(game);
  const begun = game.players.some((_, seat) =>
    ["bid", "call", "first"].some((field) => entry(game, open, field, seat) !== null),
  );
  const end = () => {
    changeGame(game.id, (now) => withEnd(now, 1));
    onClose();
    document.querySelector(".content")?.scrollTo(0, 0);
  };
  return (
    <Dialog
      title={t(`End the game after round ${open - 1}?`, `${open - 1}라운드에서 게임을 끝낼까요?`)}
      onClose={onClose}
      warning={refusal}
      footer={<CancelOr action={t("End the game", "게임 끝내기")} onCancel={onClose} onConfirm={end} />}
    >
      <EffectSummary game={game} effect={effect} />
      <p class="hint">
        {begun &&
          t(`Round ${open} is not finished, and will not count. `, `마치지 않은 ${open}라운드는 세지 않습니다. `)}
        {t("The game counts in History.", "이 게임은 기록에 남고 순위에 반영됩니다.")}
      </p>
    </Dialog>
  );
}

function DeleteButton({ game, list }: { game: Game; list: string }) {
  const [deleting, setDeleting] = useState(false);
  const remove = () => {
    replace(list);
    deleteGame(game.id);
  };
  const choices = (
    <div class="row">
      <button type="button" class="button" onClick={() => setDeleting(false)}>
        {t("Keep it", "그대로 두기")}
      </button>
      <button type="button" class="button danger" onClick={remove}>
        {t("Delete for good", "영구 삭제")}
      </button>
    </div>
  );
  return (
    <>
      <button type="button" class="button" onClick={() => setDeleting(true)}>
        <Icon name="bin" />
        {t("Delete", "삭제")}
      </button>
      {deleting && (
        <Dialog
          title={t("Delete this game?", "이 게임을 삭제할까요?")}
          onClose={() => setDeleting(false)}
          footer={choices}
        >
          <p>{game.players.join(", ")}</p>
          <p class="hint">{t("This cannot be undone.", "삭제하면 되돌릴 수 없습니다.")}</p>
        </Dialog>
      )}
    </>
  );
}
