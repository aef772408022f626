/** The buttons that a game's screens share. */
import { useState } from "preact/hooks";
import { say, t } from "../language.ts";
import type { Requests } from "../python/contract.ts";
import { replace } from "../route.ts";
import { enter, entry, type Game, isTap, type Table } from "../store/games.ts";
import { changeTable, undo } from "../store/tables.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { IconButton } from "../ui/Icon.tsx";
import { announce, Warning } from "../ui/Notices.tsx";
import { named, TableForm, useTableProblem } from "./TableForm.tsx";

export type Sheet = Requests["sheet"]["reply"];
type Round = Sheet["rounds"][number];

export interface PadProps<S extends Sheet> {
  game: Game;
  number: number;
  sheet?: S;
}

export const roundName = (number: number) => t(`Round ${number}`, `${number}라운드`);

/** Drop the last step, and show the round that it belonged to. A change of rules may not show, so that is said. */
export function UndoButton({ game }: { game: Game }) {
  const stepBack = () => {
    const step = undo(game.id);
    if (!step) return;
    if (isTap(step)) replace(`#/game/${game.id}/${step[0]}`);
    else announce(t("The change of names or rules is undone.", "이름과 규칙을 바꾸기 전으로 되돌렸습니다."));
  };
  return <IconButton icon="undo" label={t("Undo", "되돌리기")} disabled={game.steps.length === 0} onClick={stepBack} />;
}

export function RoundProblem({ round }: { round?: Round }) {
  return <Warning>{round?.problem && say(round.problem.reason)}</Warning>;
}

export function FinishButton({ game, number, round }: { game: Game; number: number; round?: Round }) {
  const finish = () => {
    enter(game.id, [number, "done", 0, 1]);
    replace(`#/game/${game.id}`);
  };
  return (
    <div class="row">
      <button type="button" class="button primary" disabled={Boolean(round?.problem)} onClick={finish}>
        {entry(game, number, "done")
          ? t("Back to the standings", "순위로 돌아가기")
          : t("Finish the round", "라운드 마치기")}
      </button>
      <UndoButton game={game} />
    </div>
  );
}

/** Mend a name or a rule in mid-game. */
export function TableButton({ game }: { game: Game }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <IconButton icon="sliders" label={t("Names and rules", "이름과 규칙")} onClick={() => setOpen(true)} />
      {open && <TableDialog game={game} onClose={() => setOpen(false)} />}
    </>
  );
}

function TableDialog({ game, onClose }: { game: Game; onClose: () => void }) {
  const [table, setTable] = useState<Table>({ players: game.players, rules: game.rules });
  const problem = useTableProblem(game.game, table);
  const seated = game.steps.some(isTap);
  const save = () => {
    changeTable(game.id, named(table));
    onClose();
  };
  const footer = (
    <button type="button" class="button primary" disabled={Boolean(problem)} onClick={save}>
      {t("Save", "저장")}
    </button>
  );
  return (
    <Dialog title={t("Names and rules", "이름과 규칙")} onClose={onClose} warning={problem} footer={footer}>
      {seated && (
        <p class="hint">
          {t(
            "Changes apply to every round, and can be undone. To add or remove a player, start a new game.",
            "바꾼 내용은 모든 라운드에 적용되며 되돌릴 수 있습니다. 인원을 바꾸려면 새 게임을 시작하세요.",
          )}
        </p>
      )}
      <TableForm game={game.game} table={table} onChange={setTable} seated={seated} />
    </Dialog>
  );
}
