import type { ComponentChildren } from "preact";
import { Card, cardLabel } from "../cards/Card.tsx";
import { say, signed, t } from "../language.ts";
import type { SkullKingRound } from "../python/contract.ts";
import { enter, entry, type Game } from "../store/games.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { IconButton } from "../ui/Icon.tsx";
import { Waiting } from "../ui/Notices.tsx";
import { Segments } from "../ui/Segments.tsx";

interface Props {
  game: Game;
  number: number;
  round?: SkullKingRound;
  seat: number;
  onClose: () => void;
}

/** What one player captured, and the powers that change their score. */
export function Bonuses({ game, number, round, seat, onClose }: Props) {
  const value = (field: string) => entry(game, number, field, seat) ?? 0;
  const set = (field: string) => (chosen: number) => enter(game.id, [number, field, seat, chosen]);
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
      {round?.bonuses[seat] ? ` · ${signed(round.bonuses[seat])}` : ""}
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
        {round?.captures.map(({ card, captor, points, left }) => (
          <Counter
            key={card}
            label={cardLabel("skull-king", card)}
            count={value(card)}
            left={left}
            onChange={set(card)}
          >
            <Card game="skull-king" name={card} />
            <b>{signed(points)}</b>
            {captor && <small>{t(`by ${say(captor)}`, `${say(captor)}에게 잡힘`)}</small>}
          </Counter>
        ))}
      </div>
      {round && round.loots !== null && (
        <>
          <h3>{t("Took the Loot of", "약탈품을 낸 동맹 상대")}</h3>
          <div class="chips">
            {game.players.map(
              (ally, other) =>
                other !== seat && (
                  <Counter
                    key={other}
                    label={t(`Loot of ${ally}`, `${ally}의 약탈품`)}
                    count={value(`loot-${other}`)}
                    left={round.loots ?? 0}
                    onChange={set(`loot-${other}`)}
                  >
                    <span class="name">{ally}</span>
                  </Counter>
                ),
            )}
          </div>
        </>
      )}
      {round && power("stake", t("Rascal's stake", "라스칼의 판돈"), round.stakes, String)}
      {round && power("harry", t("Harry moved the bid", "해리로 바꾼 예측"), round.bid_changes, signed)}
    </Dialog>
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
