/** People join, leave and change places. It applies from the round in play, and earlier rounds stay as they are. */
import { catalog } from "virtual:python";
import { useState } from "preact/hooks";
import { t } from "../language.ts";
import { mostSeats } from "../rules/HouseRules.tsx";
import type { Game } from "../store/games.ts";
import { entry, firstOpenRound, seated, type Tap, withChange } from "../store/steps.ts";
import { changeTable } from "../store/tables.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { Icon, IconButton } from "../ui/Icon.tsx";
import { Waiting } from "../ui/Notices.tsx";
import { CancelOr, useEffectOf } from "./Effect.tsx";
import { NameBox, useFocusOnAdded } from "./TableForm.tsx";

/** Someone at the table. A person who is new to the game has no `seat` yet, and only a newcomer has a `start`. */
interface Chair {
  seat?: number;
  name: string;
  start?: string;
}

const EMPTY: Chair = { name: "", start: "" };
const MOST_PEOPLE = 40;

const chairOf = (game: Game, seat: number): Chair => ({
  seat,
  name: game.players[seat] ?? "",
  start: entry(game, 1, "start", seat)?.toString(),
});

const startOf = ({ start = "" }: Chair) => Number(start.trim().replace("−", "-"));

const hasValidStart = (chair: Chair) => Number.isInteger(startOf(chair)) && Math.abs(startOf(chair)) < 100_000;

function withSeating(game: Game, chairs: Chair[]): Game {
  const round = firstOpenRound(game);
  const players = [...game.players];
  const order: number[] = [];
  const starts: Tap[] = [];
  for (const chair of chairs.filter(({ name }) => name.trim())) {
    const seat = chair.seat ?? players.push(chair.name.trim()) - 1;
    order.push(seat);
    const start = hasValidStart(chair) ? startOf(chair) : 0;
    if (chair.start !== undefined && start !== entry(game, 1, "start", seat)) starts.push([1, "start", seat, start]);
  }
  if (starts.length === 0 && String(order) === String(seated(game))) return game;
  const places = players.map(
    (_, seat): Tap => [round, "place", seat, order.includes(seat) ? order.indexOf(seat) : null],
  );
  return withChange(game, "seating", [...places, ...starts], { players, rules: game.rules });
}

interface Props {
  game: Game;
  onClose: () => void;
}

/** It starts afresh if another tab changes who plays, so that saving cannot take that change back unseen. */
export function SeatingDialog({ game, onClose }: Props) {
  return <Seating key={JSON.stringify([game.players, seated(game)])} game={game} onClose={onClose} />;
}

function Seating({ game, onClose }: Props) {
  const { teams } = catalog[game.game];
  const most = mostSeats(game.game, game.rules);
  const round = firstOpenRound(game);
  const [chairs, setChairs] = useState(() => seated(game).map((seat) => chairOf(game, seat)));
  const { refusal, allowed } = useEffectOf(game, withSeating(game, chairs));
  const { markAdded, focusIfAdded } = useFocusOnAdded();
  const order = teams?.flat() ?? [...chairs.keys()];
  const away = [...game.players.keys()].filter((seat) => chairs.every((chair) => chair.seat !== seat));
  const vacant = chairs.findIndex(({ name }) => !name.trim());
  const needsSubstitute = Boolean(teams) && vacant >= 0;
  const badStart =
    !chairs.every(hasValidStart) && t("A starting total is a whole number.", "시작 점수는 정수여야 합니다.");

  const save = () => {
    changeTable(game.id, (stored) => withSeating(stored, chairs));
    onClose();
  };
  const add = () => {
    markAdded(chairs.length);
    setChairs([...chairs, EMPTY]);
  };
  const seatAgain = (chair: Chair) => setChairs(vacant < 0 ? [...chairs, chair] : chairs.with(vacant, chair));

  const row = (at: number) => {
    const chair = chairs[at] ?? EMPTY;
    const above = order[order.indexOf(at) - 1];
    const edit = (changes: Partial<Chair>) => setChairs(chairs.with(at, { ...chair, ...changes }));
    const leave = () => {
      if (teams) markAdded(at);
      setChairs(teams ? chairs.with(at, EMPTY) : chairs.toSpliced(at, 1));
    };
    return (
      <div key={chair.seat ?? `new ${at}`} class="chair">
        <div class="row">
          {chair.seat === undefined ? (
            <NameBox seat={at} name={chair.name} onInput={(name) => edit({ name })} inputRef={focusIfAdded(at)} />
          ) : (
            <b class="name">{chair.name}</b>
          )}
          <IconButton
            icon="up"
            label={t(`Move ${chair.name} up`, `${chair.name} 위로`)}
            disabled={above === undefined}
            onClick={() => setChairs(chairs.with(at, chairs[above ?? at] ?? EMPTY).with(above ?? at, chair))}
          />
          <button
            type="button"
            class="button"
            aria-label={t(`${chair.name} leaves`, `${chair.name} 빠짐`)}
            onClick={leave}
          >
            {t("Leaves", "빠짐")}
          </button>
        </div>
        {!teams && chair.start !== undefined && (
          <label class="row">
            {t("Starting total", "시작 점수")}
            <input
              placeholder="0"
              maxLength={6}
              value={chair.start}
              onInput={(event) => edit({ start: event.currentTarget.value })}
            />
          </label>
        )}
      </div>
    );
  };

  return (
    <Dialog
      title={t(`Who plays from round ${round}`, `${round}라운드부터 함께할 사람`)}
      onClose={onClose}
      warning={needsSubstitute ? null : badStart || refusal}
      footer={
        <CancelOr
          action={t("Save", "저장")}
          disabled={!allowed || Boolean(badStart)}
          onCancel={onClose}
          onConfirm={save}
        />
      }
    >
      <Waiting />
      <p class="hint">
        {teams
          ? t("A team keeps its total when someone takes over a place.", "사람이 바뀌어도 팀의 총점은 그대로입니다.")
          : t(
              "Clockwise. Someone who leaves keeps their total, but cannot win unless they come back.",
              "시계 방향 순서입니다. 빠진 사람의 점수는 남지만, 돌아오지 않으면 우승할 수 없습니다.",
            )}
      </p>
      {(teams ?? [order]).map((group, team) => (
        <fieldset key={team} class="seating">
          <legend class={teams ? undefined : "unseen"}>
            {teams ? t(`Team ${team + 1}`, `${team + 1}팀`) : t("Players", "플레이어")}
          </legend>
          {group.map(row)}
        </fieldset>
      ))}
      {needsSubstitute && (
        <p class="hint">{t("Type who takes the empty place.", "빈자리에 앉을 사람의 이름을 넣으세요.")}</p>
      )}
      <div class="chips">
        {chairs.length < most && game.players.length < MOST_PEOPLE && (
          <button type="button" class="button" onClick={add}>
            <Icon name="plus" />
            {t("Add a player", "플레이어 추가")}
          </button>
        )}
        {(vacant >= 0 || chairs.length < most) &&
          away.map((seat) => (
            <button type="button" key={seat} class="button" onClick={() => seatAgain(chairOf(game, seat))}>
              {t(`${game.players[seat]} comes back`, `${game.players[seat]} 돌아옴`)}
            </button>
          ))}
      </div>
    </Dialog>
  );
}
