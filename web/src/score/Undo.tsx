/** Undo names the step that it would take back, and asks first if that step is not on the screen. */
import { catalog } from "virtual:python";
import { useState } from "preact/hooks";
import { cardLabel } from "../cards/Card.tsx";
import { figure, say, signed, t } from "../language.ts";
import { replace } from "../route.ts";
import { type Game, gameWithId } from "../store/games.ts";
import { isClosed, isTap, redone, type Step, seated, type Tap, undone } from "../store/steps.ts";
import { changeTable } from "../store/tables.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { Icon } from "../ui/Icon.tsx";
import { announce } from "../ui/Notices.tsx";
import { guardNextTap } from "../ui/taps.ts";
import { CancelOr, EffectSummary, useEffectOf } from "./Effect.tsx";
import { shortName } from "./names.ts";

function describeTap(game: Game, [round, field, seat, value]: Tap): string {
  const called = (who: number) => {
    const person = game.game === "tichu" ? seated(game, round)[who] : who;
    return shortName(game.players[person ?? who] ?? "", game.players, 12);
  };
  const by = (en: string, ko: string) => `${called(seat)}: ${t(en, ko)}`;
  const count = value ?? 0;
  switch (field) {
    case "done":
      return t(`Finishing round ${round}`, `${round}라운드 마침`);
    case "end":
      return value ? t("Ending the game", "게임 끝내기") : t("Playing on", "이어서 하기");
    case "dealer":
      return t(`${called(count)} deals`, `딜러 ${called(count)}`);
    case "bid":
      return by(`bid ${count}`, `예측 ${count}`);
    case "won":
      return by(`won ${count}`, `획득 ${count}`);
    case "cannonball":
      return value ? by("cannonball", "대포알") : by("grapeshot", "포도탄");
    case "stake":
      return by(`stake ${count}`, `판돈 ${count}`);
    case "harry":
      return by(`Harry ${signed(count)}`, `해리 ${signed(count)}`);
    case "call": {
      const label = catalog.tichu.calls.find((call) => call.value === value)?.label;
      return label ? by(label.en, label.ko) : by("no call", "선언 취소");
    }
    case "first":
    case "second": {
      const place = field === "first" ? t("1st", "1등") : t("2nd", "2등");
      return value === null ? t(`Clearing ${place}`, `${place} 지움`) : `${called(value)}: ${place}`;
    }
    case "points": {
      const split = catalog.tichu.splits.find(([ours]) => ours === value) ?? [count];
      return `${t("Card points", "카드 점수")} ${split.map(figure).join(" : ")}`;
    }
    default:
      return field.startsWith("loot-")
        ? by(`alliance ×${count}`, `동맹 ×${count}`)
        : `${called(seat)}: ${captureLabel(game, field)} ×${count}`;
  }
}

/** One field counts the extra 7s or 8s of every suit, and Con has a field for each captor. */
function captureLabel({ game }: Game, field: string) {
  const extra = /^G([78])x$/.exec(field)?.[1];
  return extra ? t(`extra ${extra}`, `확장 ${extra}`) : cardLabel(game, field.startsWith("con-") ? "con" : field);
}

function describe(game: Game, step: Step): string {
  if (isTap(step)) return describeTap(game, step);
  const round = step.taps[0]?.[0];
  if (step.kind === "correction") return t(`Correcting round ${round}`, `${round}라운드 수정`);
  return step.kind === "seating" ? t("Change of players", "플레이어 변경") : t("Names and rules", "이름과 규칙 변경");
}

/** The round of a step that is an entry on a pad. */
const roundOf = (step: Step) => (isTap(step) && step[1] !== "end" ? step[0] : null);

interface Props {
  game: Game;
  /** The address of its standings, and the round on the screen. */
  home: string;
  round?: number;
}

export function UndoRedo({ game, home, round }: Props) {
  const [asking, setAsking] = useState(false);
  const [last, next] = [game.steps.at(-1), game.undone.at(-1)];

  /** Make the move, and show the screen on which it can be seen. */
  const move = (step: Step, change: (game: Game) => Game) => {
    guardNextTap();
    setAsking(false);
    changeTable(game.id, change);
    const [now, number] = [gameWithId(game.id), roundOf(step)];
    if (now && number !== null && !isClosed(now, number)) replace(`${home}/${number}`);
    else if (isTap(step) || step.kind === "correction") replace(home);
  };
  const redo = (step: Step) => {
    move(step, redone);
    announce(`${t("Redone", "다시 적용")}: ${describe(game, step)}`);
  };

  return (
    <div class="undo">
      {next && (
        <button
          type="button"
          class="redo"
          aria-label={`${t("Redo", "다시 적용")}: ${describe(game, next)}`}
          onClick={() => redo(next)}
        >
          <Icon name="redo" />
          {t("Redo", "다시")}
        </button>
      )}
      <button
        type="button"
        disabled={!last}
        onClick={() => (last && roundOf(last) === round ? move(last, undone) : setAsking(true))}
      >
        <span>
          <Icon name="undo" />
          {t("Undo", "되돌리기")}
        </span>{" "}
        {last && <small>{describe(game, last)}</small>}
      </button>
      {asking && last && (
        <UndoDialog game={game} step={last} onCancel={() => setAsking(false)} onConfirm={() => move(last, undone)} />
      )}
    </div>
  );
}

function UndoDialog({
  game,
  step,
  ...choice
}: {
  game: Game;
  step: Step;
  onCancel: () => void;
  onConfirm: () => void;
}) {
  const { effect } = useEffectOf(game, undone(game));
  const round = isTap(step) && step[1] !== "done" ? roundOf(step) : null;
  return (
    <Dialog
      title={t("Undo this step?", "이 단계를 되돌릴까요?")}
      onClose={choice.onCancel}
      warning={effect?.refusal && say(effect.refusal)}
      footer={<CancelOr action={t("Undo it", "되돌리기")} {...choice} />}
    >
      <p>
        {round !== null && t(`Round ${round} · `, `${round}라운드 · `)}
        <b>{describe(game, step)}</b>
      </p>
      <EffectSummary game={game} effect={effect} />
    </Dialog>
  );
}
