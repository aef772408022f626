import { catalog } from "virtual:python";
import { useState } from "preact/hooks";
import { figure, say, signed, t } from "../language.ts";
import type { ShownBonus, SkullKingRound, SkullKingSheet } from "../python/contract.ts";
import { entry, seated } from "../store/steps.ts";
import { Icon } from "../ui/Icon.tsx";
import { Waiting } from "../ui/Notices.tsx";
import { guardNextTap } from "../ui/taps.ts";
import { Bonuses } from "./Bonuses.tsx";
import { type Pad, PadScreen, PadUndo } from "./controls.tsx";
import { useRowInView, useTypedFigure } from "./hooks.ts";
import { shortName } from "./names.ts";

const FIELDS = { bid: { en: "Bid", ko: "예측" }, won: { en: "Won", ko: "획득" } };
/** Shorter than the usual guard, as a host does mean to tap 0 for three players running. */
const SAME_KEY_MILLISECONDS = 250;

interface Cell {
  field: keyof typeof FIELDS;
  seat: number;
}

/** One round. The keys fill the first empty cell, or the one that was tapped: a tap a player for bids, and one for tricks. */
export function SkullKingPad(pad: Pad<SkullKingSheet>) {
  const { game, number, sheet, enter } = pad;
  const round = sheet?.rounds[number - 1];
  const seats = seated(game, number);
  const [tapped, setTapped] = useState<Cell | null>(null);
  const [bonusSeat, setBonusSeat] = useState<number | null>(null);
  const written = ({ field, seat }: Cell) => entry(game, number, field, seat);
  const cells = (["bid", "won"] as const).flatMap((field) => seats.map((seat) => ({ field, seat })));
  const cursor = tapped && seats.includes(tapped.seat) ? tapped : cells.find((cell) => written(cell) === null);
  const cursorRow = useRowInView<HTMLTableSectionElement>(cursor && `${cursor.field} ${cursor.seat}`);

  const cellButton = (cell: Cell) => {
    const current = cursor?.field === cell.field && cursor.seat === cell.seat;
    const change = cell.field === "bid" && round?.bid_changes.length ? entry(game, number, "harry", cell.seat) : null;
    return (
      <button
        type="button"
        class="cell"
        aria-label={`${game.players[cell.seat]}, ${say(FIELDS[cell.field])}: ${written(cell) ?? t("empty", "없음")}`}
        aria-current={current}
        onClick={() => setTapped(current ? null : cell)}
      >
        {written(cell)}
        {change ? <sup>{signed(change)}</sup> : null}
      </button>
    );
  };

  const row = (seat: number) => {
    const name = game.players[seat] ?? "";
    const score = round?.scores[seat] ?? null;
    const bonus = round?.bonuses[seat] ?? null;
    const cannonball = Boolean(entry(game, number, "cannonball", seat));
    return (
      <tbody key={seat} ref={seat === cursor?.seat ? cursorRow : undefined} data-wrong={round?.problem?.seat === seat}>
        <tr>
          <th scope="row">
            <span class="name">{shortName(name, game.players, round?.shots ? 9 : 24)}</span>
            <small>{round && figure(round.totals[seat] ?? 0)}</small>
          </th>
          <td>{cellButton({ field: "bid", seat })}</td>
          <td>{cellButton({ field: "won", seat })}</td>
          {round?.shots && (
            <td>
              <button
                type="button"
                class="cell shot"
                aria-label={`${name}, ${t("cannonball", "대포알")}`}
                aria-pressed={cannonball}
                onClick={() => enter([number, "cannonball", seat, Number(!cannonball)])}
              />
            </td>
          )}
          <td>
            <BonusCell name={name} bonus={bonus} onClick={() => setBonusSeat(seat)} />
          </td>
          <td class="points" data-sign={Math.sign(score ?? 0)}>
            {score !== null && signed(score)}
          </td>
        </tr>
        {bonus?.note && (
          <tr class="bonus-note">
            <td colSpan={round?.shots ? 6 : 5}>{say(bonus.note)}</td>
          </tr>
        )}
      </tbody>
    );
  };

  return (
    <PadScreen
      pad={pad}
      subtitle={round && t(`${round.cards} ${round.cards === 1 ? "card" : "cards"} each`, `${round.cards}장씩`)}
      asking={cursor && <Keys pad={pad} round={round} cell={cursor} onEntered={() => setTapped(null)} />}
      hint={
        <p class="prompt hint" aria-live="polite">
          {round?.unclaimed && <b>{say(round.unclaimed)} </b>}
          {t("Any bonuses? Tap + beside the player.", "보너스가 있으면 그 사람의 +를 누르세요.")}
        </p>
      }
    >
      {round ? <Dealer pad={pad} round={round} /> : <Waiting />}
      <table class="panel pad">
        <thead>
          <tr>
            <th scope="col">{t("Player", "플레이어")}</th>
            {(["bid", "won"] as const).map((field) => (
              <th scope="col" key={field}>
                {say(FIELDS[field])} <b>{round && `${round[field]}/${round.cards}`}</b>
              </th>
            ))}
            {round?.shots && <th scope="col">{t("Cannon", "대포알")}</th>}
            <th scope="col">{t("Bonus", "보너스")}</th>
            <th scope="col">{t("Score", "점수")}</th>
          </tr>
        </thead>
        {seats.map(row)}
      </table>
      {bonusSeat !== null && <Bonuses pad={pad} round={round} seat={bonusSeat} onClose={() => setBonusSeat(null)} />}
    </PadScreen>
  );
}

/** What is paid, under what was claimed if that is more. */
function BonusCell({ name, bonus, onClick }: { name: string; bonus: ShownBonus | null; onClick: () => void }) {
  const paid = bonus?.paid ?? bonus?.claimed ?? 0;
  return (
    <button type="button" class="cell bonus" aria-label={`${name}, ${t("Bonus", "보너스")}: ${paid}`} onClick={onClick}>
      {bonus && bonus.claimed !== paid && <s>{figure(bonus.claimed)}</s>}
      {bonus ? figure(paid) : <Icon name="plus" />}
    </button>
  );
}

function Keys({
  pad,
  round,
  cell,
  onEntered,
}: {
  pad: Pad;
  round?: SkullKingRound;
  cell: Cell;
  onEntered: () => void;
}) {
  const { game, number, enter } = pad;
  const { field, seat } = cell;
  const counts = round ? Array.from({ length: round.cards + 1 }, (_, count) => count) : catalog["skull-king"].counts;
  const choose = (count: number) => {
    enter([number, field, seat, count]);
    onEntered();
  };
  const typed = useTypedFigure(counts, choose);
  return (
    <>
      <div class="row">
        <p class="prompt" aria-live="polite">
          <span>
            <b class="name">{shortName(game.players[seat] ?? "", game.players, 12)}</b>{" "}
            {field === "bid" ? t("bids…", "예측은?") : t("won…", "딴 트릭은?")} <b>{typed}</b>
          </span>
          <small>{round?.bidding && say(round.bidding)}</small>
        </p>
        <PadUndo pad={pad} />
      </div>
      <fieldset key={field} class="keys" data-field={field} aria-label={say(FIELDS[field])}>
        {counts.map((count) => (
          <button
            type="button"
            key={count}
            data-bid={field === "won" && count === entry(game, number, "bid", seat)}
            onClick={() => {
              guardNextTap(SAME_KEY_MILLISECONDS);
              choose(count);
            }}
          >
            {count}
          </button>
        ))}
      </fieldset>
    </>
  );
}

function Dealer({ pad: { game, number, enter }, round }: { pad: Pad; round: SkullKingRound }) {
  const called = (seat: number) => shortName(game.players[seat] ?? "", game.players, 11);
  return (
    <div class="dealer">
      <label>
        {t("Dealer", "딜러")}
        <select
          value={round.dealer}
          onChange={(event) => enter([number, "dealer", 0, Number(event.currentTarget.value)])}
        >
          {seated(game, number).map((seat) => (
            <option key={seat} value={seat}>
              {called(seat)}
            </option>
          ))}
        </select>
      </label>
      <p>
        {t("Lead", "선")} <b class="name">{called(round.opener)}</b>
      </p>
    </div>
  );
}
