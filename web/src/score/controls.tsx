/** The frame and the buttons that a game's screens share. */
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { say, t } from "../language.ts";
import type { Requests } from "../python/contract.ts";
import { replace } from "../route.ts";
import type { Game } from "../store/games.ts";
import type { Tap } from "../store/steps.ts";
import { Icon, IconButton } from "../ui/Icon.tsx";
import { Warning } from "../ui/Notices.tsx";
import { Screen } from "../ui/Screen.tsx";
import { CancelOr, EffectSummary, useEffectOf } from "./Effect.tsx";
import { SeatingDialog } from "./SeatingDialog.tsx";
import { TableDialog } from "./TableDialog.tsx";
import { UndoRedo } from "./Undo.tsx";

export type Sheet = Requests["sheet"]["reply"];

/** A correction of a finished round. Its taps are a draft, and `stored` is the game without them. */
export interface Correction {
  stored: Game;
  save: () => void;
  cancel: () => void;
}

export interface Pad<S extends Sheet = Sheet> {
  game: Game;
  number: number;
  sheet?: S;
  /** The address of the game's standings. */
  home: string;
  enter: (tap: Tap) => void;
  correction?: Correction;
}

export const roundName = (number: number) => t(`Round ${number}`, `${number}라운드`);

export const tieBreakName = (number: number) => t(`Tie-break · round ${number}`, `연장전 · ${number}라운드`);

export function RulesInForce({ sheet }: { sheet?: Sheet }) {
  return <p class="rules-name">{sheet ? `${t("Rules", "규칙")}: ${say(sheet.rules_name)}` : "\u00a0"}</p>;
}

export function PadUndo({ pad: { game, home, number, correction } }: { pad: Pad }) {
  return correction ? null : <UndoRedo game={game} home={home} round={number} />;
}

interface PadScreenProps {
  pad: Pad;
  subtitle?: string;
  /** What the round asks for next. With none it is whole, and `hint` is shown. */
  asking: ComponentChildren;
  hint?: ComponentChildren;
  children: ComponentChildren;
}

export function PadScreen({ pad, subtitle, asking, hint, children }: PadScreenProps) {
  const { game, number, sheet, home, enter, correction } = pad;
  const round = sheet?.rounds[number - 1];
  const title = () => {
    if (correction) return t(`Correcting round ${number}`, `${number}라운드 수정`);
    if (round?.tie_break) return tieBreakName(number);
    if (!sheet?.length) return roundName(number);
    return t(`Round ${number} of ${sheet.length}`, `${number} / ${sheet.length} 라운드`);
  };
  const finish = () => {
    enter([number, "done", 0, 1]);
    replace(home);
  };
  const dock = (
    <>
      <Warning>{round?.problem && say(round.problem.reason)}</Warning>
      {asking}
      {correction && <SaveCorrection pad={pad} correction={correction} brief={Boolean(asking)} />}
      {!correction && !asking && (
        <>
          {!round?.problem && hint}
          <div class="row">
            <button type="button" class="button primary" disabled={Boolean(round?.problem)} onClick={finish}>
              {t("Finish the round", "라운드 마치기")}
            </button>
            <PadUndo pad={pad} />
          </div>
        </>
      )}
    </>
  );
  const actions = !correction && (
    <>
      <SeatingButton game={game} />
      <TableButton game={game} />
    </>
  );
  return (
    <Screen title={title()} subtitle={subtitle} back={correction ? undefined : home} actions={actions} dock={dock}>
      <RulesInForce sheet={sheet} />
      {children}
    </Screen>
  );
}

function SaveCorrection({ pad, correction, brief }: { pad: Pad; correction: Correction; brief: boolean }) {
  const { effect, refusal, allowed } = useEffectOf(correction.stored, pad.game, pad.number);
  // What is wrong with this round is said above the keys already.
  const laterRefusal = pad.sheet?.rounds[pad.number - 1]?.counted ? refusal : null;
  const showEffect = pad.game !== correction.stored && (!brief || Boolean(effect?.notes.length));
  return (
    <>
      <Warning>{laterRefusal}</Warning>
      {showEffect && <EffectSummary game={pad.game} effect={effect} />}
      <CancelOr
        action={t("Save", "저장")}
        disabled={!allowed}
        onCancel={correction.cancel}
        onConfirm={correction.save}
      />
    </>
  );
}

export function TableButton({ game }: { game: Game }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <IconButton icon="sliders" label={t("Names and rules", "이름과 규칙")} onClick={() => setOpen(true)} />
      {open && <TableDialog game={game} onClose={() => setOpen(false)} />}
    </>
  );
}

export function SeatingButton({ game, worded }: { game: Game; worded?: boolean }) {
  const [open, setOpen] = useState(false);
  const label = t("Join or leave", "합류·빠지기");
  return (
    <>
      {worded ? (
        <button type="button" class="button" onClick={() => setOpen(true)}>
          <Icon name="people" />
          {label}
        </button>
      ) : (
        <IconButton icon="people" label={label} onClick={() => setOpen(true)} />
      )}
      {open && <SeatingDialog game={game} onClose={() => setOpen(false)} />}
    </>
  );
}
