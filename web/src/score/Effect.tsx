/** What a change would do to a game, shown before it is saved. */
import { figure, say, t } from "../language.ts";
import { failure, useReply } from "../python/client.ts";
import { explain } from "../python/connection.ts";
import type { Effect } from "../python/contract.ts";
import type { Game } from "../store/games.ts";
import { shortName } from "./names.ts";

/** `allowed` is false until Python has seen this very change. Round `mending` has to count afterwards. */
export function useEffectOf(before: Game, after: Game, mending: number | null = null) {
  const { reply: effect, error, fresh } = useReply("effect", { before, after, mending });
  const refusal = (failure.value && explain(failure.value)) ?? error ?? (effect?.refusal && say(effect.refusal));
  return { effect, refusal, allowed: fresh && !refusal };
}

export function EffectSummary({ game, effect }: { game: Game; effect?: Effect }) {
  if (!effect || effect.refusal) return null;
  const brief = (side: string) =>
    side
      .split(" & ")
      .map((name) => shortName(name, game.players, 14))
      .join(" & ");
  return (
    <div class="effect" role="status">
      {effect.totals.length === 0 && <p class="hint">{t("No total changes.", "총점은 그대로입니다.")}</p>}
      <ul>
        {effect.totals.map(({ name, before, after }) => (
          <li key={name}>
            <span class="name">{brief(name)}</span>{" "}
            <span class="figures">
              {before !== null && `${figure(before)} → `}
              <b>{figure(after)}</b>
            </span>
          </li>
        ))}
      </ul>
      {effect.notes.map((note) => (
        <p key={note.en}>
          <b>{say(note)}</b>
        </p>
      ))}
    </div>
  );
}

interface ChoiceProps {
  action: string;
  disabled?: boolean;
  onCancel: () => void;
  onConfirm: () => void;
}

export function CancelOr({ action, disabled, onCancel, onConfirm }: ChoiceProps) {
  return (
    <div class="row">
      <button type="button" class="button" onClick={onCancel}>
        {t("Cancel", "취소")}
      </button>
      <button type="button" class="button primary" disabled={disabled} onClick={onConfirm}>
        {action}
      </button>
    </div>
  );
}
