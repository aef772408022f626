import { catalog } from "virtual:python";
import { useEffect, useRef, useState } from "preact/hooks";
import { figure, say, signed, t } from "../language.ts";
import type { SkullKingRound, SkullKingSheet } from "../python/contract.ts";
import { enter, entry, type Game } from "../store/games.ts";
import { Icon } from "../ui/Icon.tsx";
import { Waiting } from "../ui/Notices.tsx";
import { Screen } from "../ui/Screen.tsx";
import { Bonuses } from "./Bonuses.tsx";
import { FinishButton, type PadProps, RoundProblem, roundName, TableButton, UndoButton } from "./controls.tsx";

const FIELDS = { bid: { en: "Bid", ko: "예측" }, won: { en: "Won", ko: "획득" } };

interface Cell {
  field: keyof typeof FIELDS;
  seat: number;
}

/** One round. The keys fill the first empty cell, or the one that was tapped: a tap a player for bids, and one for tricks. */
export function SkullKingPad({ game, number, sheet }: PadProps<SkullKingSheet>) {
  const round = sheet?.rounds[number - 1];
  const [tapped, setTapped] = useState<Cell | null>(null);
  const [bonusSeat, setBonusSeat] = useState<number | null>(null);
  const written = ({ field, seat }: Cell) => entry(game, number, field, seat);
  const cells = (["bid", "won"] as const).flatMap((field) => game.players.map((_, seat) => ({ field, seat })));
  const cursor = tapped ?? cells.find((cell) => written(cell) === null);
  const cursorRow = useRef<HTMLTableRowElement>(null);
  useEffect(() => cursorRow.current?.scrollIntoView({ block: "nearest" }), [cursor?.seat]);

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

  const dock = (
    <>
      <RoundProblem round={round} />
      {cursor ? (
        <Keys game={game} number={number} round={round} cell={cursor} onEntered={() => setTapped(null)} />
      ) : (
        <>
          {!round?.problem && (
            <p class="prompt hint" aria-live="polite">
              {round?.unclaimed && <b>{say(round.unclaimed)} </b>}
              {t("Any bonuses? Tap + beside the player.", "보너스가 있으면 그 사람의 +를 누르세요.")}
            </p>
          )}
          <FinishButton game={game} number={number} round={round} />
        </>
      )}
    </>
  );

  return (
    <Screen
      title={
        sheet?.length && number <= sheet.length
          ? t(`Round ${number} of ${sheet.length}`, `${number} / ${sheet.length} 라운드`)
          : roundName(number)
      }
      subtitle={round && t(`${round.cards} ${round.cards === 1 ? "card" : "cards"} each`, `${round.cards}장씩`)}
      back={`#/game/${game.id}`}
      actions={<TableButton game={game} />}
      dock={dock}
    >
      {round ? <Dealer game={game} number={number} round={round} /> : <Waiting />}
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
        <tbody>
          {game.players.map((name, seat) => {
            const score = round?.scores[seat] ?? null;
            const bonus = round?.bonuses[seat] ?? null;
            return (
              <tr
                key={seat}
                ref={seat === cursor?.seat ? cursorRow : undefined}
                data-wrong={round?.problem?.seat === seat}
              >
                <th scope="row">
                  <span class="name">{name}</span>
                  <small>{round && figure(round.totals[seat] ?? 0)}</small>
                </th>
                <td>{cellButton({ field: "bid", seat })}</td>
                <td>{cellButton({ field: "won", seat })}</td>
                {round?.shots && (
                  <td>
                    <Cannonball game={game} number={number} seat={seat} />
                  </td>
                )}
                <td>
                  <button
                    type="button"
                    class="cell bonus"
                    aria-label={`${name}, ${t("Bonus", "보너스")}: ${bonus ?? 0}`}
                    onClick={() => setBonusSeat(seat)}
                  >
                    {bonus ?? <Icon name="plus" />}
                  </button>
                </td>
                <td class="points" data-sign={Math.sign(score ?? 0)}>
                  {score !== null && signed(score)}
                </td>
              </tr>
            );
          })}
        </tbody>
      </table>
      {bonusSeat !== null && (
        <Bonuses game={game} number={number} round={round} seat={bonusSeat} onClose={() => setBonusSeat(null)} />
      )}
    </Screen>
  );
}

interface PartProps {
  game: Game;
  number: number;
}

function Keys({
  game,
  number,
  round,
  cell,
  onEntered,
}: PartProps & { round?: SkullKingRound; cell: Cell; onEntered: () => void }) {
  const { field, seat } = cell;
  const counts = round ? Array.from({ length: round.cards + 1 }, (_, count) => count) : catalog["skull-king"].counts;
  return (
    <>
      <div class="row">
        <p class="prompt" aria-live="polite">
          <span>
            <b class="name">{game.players[seat]}</b>
            {field === "bid" ? t("bids…", "예측은?") : t("won…", "딴 트릭은?")}
          </span>
          <small>{round?.bidding && say(round.bidding)}</small>
        </p>
        <UndoButton game={game} />
      </div>
      <fieldset class="keys" data-field={field} aria-label={say(FIELDS[field])}>
        {counts.map((count) => (
          <button
            type="button"
            key={count}
            data-bid={field === "won" && count === entry(game, number, "bid", seat)}
            onClick={() => {
              enter(game.id, [number, field, seat, count]);
              onEntered();
            }}
          >
            {count}
          </button>
        ))}
      </fieldset>
    </>
  );
}

function Cannonball({ game, number, seat }: PartProps & { seat: number }) {
  const chosen = Boolean(entry(game, number, "cannonball", seat));
  return (
    <button
      type="button"
      class="cell shot"
      aria-label={`${game.players[seat]}, ${t("cannonball", "대포알")}`}
      aria-pressed={chosen}
      onClick={() => enter(game.id, [number, "cannonball", seat, Number(!chosen)])}
    />
  );
}

function Dealer({ game, number, round }: PartProps & { round: SkullKingRound }) {
  return (
    <div class="dealer">
      <label>
        {t("Dealer", "딜러")}
        <select
          value={round.dealer}
          onChange={(event) => enter(game.id, [number, "dealer", 0, Number(event.currentTarget.value)])}
        >
          {game.players.map((name, seat) => (
            <option key={seat} value={seat}>
              {name}
            </option>
          ))}
        </select>
      </label>
      <p>
        {t("Lead", "선")} <b class="name">{game.players[round.opener]}</b>
      </p>
    </div>
  );
}
