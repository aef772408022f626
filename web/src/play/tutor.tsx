import { useState } from "preact/hooks";
import { t } from "../language.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { Segments } from "../ui/Segments.tsx";
import type { Seating, Slip, StoredRound } from "./contract.ts";
import { ask } from "./engine.ts";
import { MoveName } from "./Options.tsx";
import { changeSettings, settings } from "./store.ts";

/** The mistake that a move would be, if any. */
export async function judge(seating: Seating, round: StoredRound, move: string | null): Promise<Slip | null> {
  const { slip, done } = await ask("judge", { seating, round, move });
  return done ? slip : judge(seating, round, move);
}

export function costWords({ cost }: Slip) {
  const [value, low, high] = [cost.value, cost.low, cost.high].map(Math.round);
  return t(`about ${value} points (${low} to ${high})`, `약 ${value}점(${low}~${high})`);
}

/** With the tutor on, a move waits to be judged, and a costly one is queried. */
export function useTutor(seating: Seating, on: boolean, onHint: () => void) {
  const [pending, setPending] = useState<{ slip?: Slip; make: () => void }>();
  const drop = () => setPending(undefined);
  const submit = async (round: StoredRound, move: string | null, make: () => void) => {
    if (!on) return make();
    setPending({ make });
    const slip = await judge(seating, round, move).catch(() => null);
    if (slip?.costly) return setPending({ slip, make });
    drop();
    make();
  };
  const key = (words: string, act: () => void, primary = false) => (
    <button
      type="button"
      class={primary ? "button primary" : "button"}
      onClick={() => {
        drop();
        act();
      }}
    >
      {words}
    </button>
  );
  const query = pending?.slip && (
    <Dialog
      title={t("Are you sure?", "정말 이대로 할까요?")}
      onClose={drop}
      footer={
        <>
          <div class="row">
            {key(t("Show a hint", "힌트 보기"), onHint)}
            {key(t("Do it anyway", "그대로 하기"), pending.make)}
          </div>
          {key(t("Think again", "다시 생각하기"), drop, true)}
        </>
      }
    >
      <p class="named-move">
        <MoveName game={seating.game} move={pending.slip.played} />
      </p>
      <p>{t(`This loses ${costWords(pending.slip)}.`, `${costWords(pending.slip)}을 잃는 수입니다.`)}</p>
    </Dialog>
  );
  return { submit, busy: pending !== undefined, query };
}

export function TutorSwitch() {
  return (
    <Segments
      label={t("Tutor", "코치")}
      choices={[
        [false, t("No tutor", "코치 없이")],
        [true, t("Query costly moves", "큰 실수는 되묻기")],
      ]}
      chosen={settings.value.tutor}
      onChoose={(tutor) => changeSettings({ tutor })}
    />
  );
}
