/** Mend a name or a rule in mid-game. */
import { useState } from "preact/hooks";
import { t } from "../language.ts";
import { HouseRules } from "../rules/HouseRules.tsx";
import type { Game, Table } from "../store/games.ts";
import { hasEntry, withChange } from "../store/steps.ts";
import { changeTable, merged } from "../store/tables.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { Waiting } from "../ui/Notices.tsx";
import { CancelOr, EffectSummary, useEffectOf } from "./Effect.tsx";
import { NameBox } from "./TableForm.tsx";

export function TableDialog({ game, onClose }: { game: Game; onClose: () => void }) {
  // Only what is edited here is saved, so what another tab saves meanwhile shows through, and stays.
  const [{ base, mine }, setEdits] = useState<{ base: Table; mine: Table }>({ base: game, mine: game });
  const { table, clash } = merged(base, mine, game);
  const edit = (changes: Partial<Table>) => setEdits({ base: game, mine: { ...table, ...changes } });
  const edited = (stored: Game) => {
    const { players, rules } = merged(base, mine, stored).table;
    return withChange(stored, "table", [], { players: players.map((name) => name.trim()), rules });
  };
  const { effect, refusal, allowed } = useEffectOf(game, edited(game));
  const save = () => {
    changeTable(game.id, edited);
    onClose();
  };
  const clashWords = t(
    "Another tab has just changed the same name or rule. Saving replaces that change.",
    "다른 탭에서 방금 같은 이름이나 규칙을 바꿨습니다. 저장하면 그 내용을 덮어씁니다.",
  );
  const footer = (
    <>
      <Waiting />
      {hasEntry(game) && edited(game) !== game && <EffectSummary game={game} effect={effect} />}
      <CancelOr action={t("Save", "저장")} disabled={!allowed} onCancel={onClose} onConfirm={save} />
    </>
  );
  return (
    <Dialog
      title={t("Names and rules", "이름과 규칙")}
      onClose={onClose}
      warning={refusal || (clash ? clashWords : null)}
      footer={footer}
    >
      <p class="hint">{t("A change applies to every round.", "바꾼 내용은 모든 라운드에 적용됩니다.")}</p>
      <fieldset class="players" aria-label={t("Names", "이름")}>
        {table.players.map((name, seat) => (
          <NameBox
            key={seat}
            seat={seat}
            name={name}
            onInput={(typed) => edit({ players: table.players.with(seat, typed) })}
          />
        ))}
      </fieldset>
      <HouseRules game={game.game} rules={table.rules} onChange={(rules) => edit({ rules })} />
    </Dialog>
  );
}
