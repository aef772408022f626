import type { ComponentChildren } from "preact";
import { Card, cardLabel } from "../cards/Card.tsx";
import { say, signed, t } from "../language.ts";
import type { SkullKingRound } from "../python/contract.ts";
import { entry, seated } from "../store/steps.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { IconButton } from "../ui/Icon.tsx";
import { Waiting } from "../ui/Notices.tsx";
import { Segments } from "../ui/Segments.tsx";
import { guardNextTap } from "../ui/taps.ts";
import type { Pad } from "./controls.tsx";
import { shortName } from "./names.ts";

interface Props {
  pad: Pad;
  round?: SkullKingRound;
  seat: number;
  onClose: () => void;
}

/** What one player captured, and the powers that change their score. */
export function Bonuses({ pad, round, seat, onClose }: Props) {
  const { game, number, enter } = pad;
  const bonus = round?.bonuses[seat];
  const value = (field: string) => entry(game, number, field, seat) ?? 0;
  const set = (field: string) => (chosen: number) => enter([number, field, seat, chosen]);
  const power = (field: string, label: string, values: number[], show: (value: number) => string) =>
    values.length > 0 && (
      <>
        <h3>{label}</h3>
        <Segments
          label={label}
          choices={values.map((each) => [each, show(each)])}
          chosen={value(field)}
          onChoose={set(field)}
        />
      </>
    );
  const footer = (
    <button type="button" class="button primary" onClick={onClose}>
      {t("Done", "완료")}
      {bonus ? ` · ${signed(bonus.paid ?? bonus.claimed)}` : ""}
    </button>
  );
  const name = game.players[seat];
  return (
    <Dialog
      title={t(`${name} captured`, `${name} · 잡은 카드`)}
      onClose={onClose}
      warning={round?.problem && say(round.problem.reason)}
      footer={footer}
    >
      <Waiting />
      <div class="captures">
        {round?.captures.map(({ field, card, face, caption, points, left }) => (
          <Counter
            key={field}
            label={
              cardLabel("skull-king", card, face ?? undefined) + (caption && field !== card ? `, ${say(caption)}` : "")
            }
            count={value(field)}
            left={left}
            onChange={set(field)}
          >
            <Card game="skull-king" name={card} face={face ?? undefined} />
            <b>{signed(points)}</b>
            {caption && <small>{say(caption)}</small>}
          </Counter>
        ))}
      </div>
      {round && round.loots !== null && <Alliances pad={pad} seat={seat} left={round.loots} />}
      {round && power("stake", t("Rascal's stake", "라스칼의 판돈"), round.stakes, String)}
      {round && power("harry", t("Harry moved the bid", "해리로 바꾼 예측"), round.bid_changes, signed)}
      {bonus?.note && <p class="hint">{say(bonus.note)}</p>}
    </Dialog>
  );
}

/** An alliance belongs to both players. It shows on both their sheets, and tapping it on either takes it back. */
function Alliances({ pad: { game, number, enter }, seat, left }: { pad: Pad; seat: number; left: number }) {
  const entered = (one: number, other: number) => entry(game, number, `loot-${other}`, one) ?? 0;
  const shared = (ally: number) => entered(seat, ally) + entered(ally, seat);
  const change = (ally: number, by: number) => {
    const [one, other] = entered(ally, seat) > 0 ? [ally, seat] : [seat, ally];
    guardNextTap();
    enter([number, `loot-${other}`, one, entered(one, other) + by]);
  };
  const others = seated(game, number).filter((other) => other !== seat);
  const called = (ally: number) => shortName(game.players[ally] ?? "", game.players, 16);
  return (
    <>
      <h3>{t("Loot alliance with", "약탈품 동맹 상대")}</h3>
      <div class="chips">
        {others.map((ally) => (
          <button
            type="button"
            key={ally}
            class="button"
            aria-label={t(`Alliance with ${game.players[ally]}`, `${game.players[ally]}, 동맹`)}
            aria-pressed={shared(ally) > 0}
            disabled={left <= 0 && shared(ally) === 0}
            onClick={() => change(ally, shared(ally) > 0 ? -1 : 1)}
          >
            {called(ally)}
            {shared(ally) > 1 && ` ×${shared(ally)}`}
          </button>
        ))}
      </div>
      {left > 0 &&
        others
          .filter((ally) => shared(ally) > 0)
          .map((ally) => (
            <button type="button" key={ally} class="text-button" onClick={() => change(ally, 1)}>
              {t(`A second Loot card, also with ${called(ally)}`, `두 번째 약탈품도 같은 상대: ${called(ally)}`)}
            </button>
          ))}
    </>
  );
}

interface CounterProps {
  label: string;
  count: number;
  /** How many more the deck has. */
  left: number;
  onChange: (count: number) => void;
  children: ComponentChildren;
}

function Counter({ label, count, left, onChange, children }: CounterProps) {
  return (
    <div class="counter" data-taken={count > 0}>
      <button
        type="button"
        aria-label={`${label}: ${count}`}
        disabled={left <= 0 && count === 0}
        onClick={() => onChange(left > 0 ? count + 1 : 0)}
      >
        {children}
        {count > 0 && <span class="count">{count}</span>}
      </button>
      <IconButton
        icon="minus"
        label={t(`${label}: one fewer`, `${label}: 하나 빼기`)}
        disabled={count === 0}
        onClick={() => onChange(count - 1)}
      />
    </div>
  );
}
