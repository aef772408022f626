import { catalog } from "virtual:python";
import { useRef } from "preact/hooks";
import { t } from "../language.ts";
import { HouseRules, mostSeats } from "../rules/HouseRules.tsx";
import { type GameName, games, type Table } from "../store/games.ts";
import { Icon, IconButton } from "../ui/Icon.tsx";

const LONGEST_NAME = 40;
const MOST_REGULARS = 12;

const standIn = (seat: number) => t(`Player ${seat + 1}`, `플레이어 ${seat + 1}`);

interface NameBoxProps {
  seat: number;
  name: string;
  onInput: (name: string) => void;
  inputRef?: (input: HTMLInputElement | null) => void;
}

export function NameBox({ seat, name, onInput, inputRef }: NameBoxProps) {
  return (
    <input
      ref={inputRef}
      aria-label={standIn(seat)}
      placeholder={t("Name", "이름")}
      autocomplete="off"
      maxLength={LONGEST_NAME}
      value={name}
      onInput={(event) => onInput(event.currentTarget.value)}
    />
  );
}

/** A seat is added in order to type a name in it, so its box takes the focus. */
export function useFocusOnAdded() {
  const added = useRef<number>(undefined);
  return {
    markAdded: (seat: number) => {
      added.current = seat;
    },
    focusIfAdded: (seat: number) => (input: HTMLInputElement | null) => {
      if (!input || seat !== added.current) return;
      added.current = undefined;
      queueMicrotask(() => input.focus());
    },
  };
}

interface Props {
  game: GameName;
  table: Table;
  onChange: (table: Table) => void;
}

export function TableForm({ game, table, onChange }: Props) {
  const {
    seats: [least],
    teams,
  } = catalog[game];
  const most = mostSeats(game, table.rules);
  const { players } = table;
  const setPlayers = (changed: string[]) => onChange({ ...table, players: changed });
  const groups = teams ?? [players.map((_, seat) => seat)];
  const order = groups.flat();
  const vacant = order.find((seat) => !players[seat]?.trim());
  const regulars = [...new Set(games.value.flatMap((played) => played.players))]
    .filter((name) => players.every((typed) => typed.trim() !== name) && !/^(Player|플레이어) \d$/.test(name))
    .slice(0, MOST_REGULARS);

  const { markAdded, focusIfAdded } = useFocusOnAdded();
  const add = () => {
    markAdded(players.length);
    setPlayers([...players, ""]);
  };

  const row = (seat: number) => {
    const name = players[seat] ?? "";
    const above = order[order.indexOf(seat) - 1];
    const called = name || standIn(seat);
    return (
      <div key={seat} class="row">
        <NameBox
          seat={seat}
          name={name}
          onInput={(typed) => setPlayers(players.with(seat, typed))}
          inputRef={focusIfAdded(seat)}
        />
        <IconButton
          icon="up"
          label={t(`Move ${called} up`, `${called} 위로`)}
          disabled={above === undefined}
          onClick={() => setPlayers(players.with(seat, players[above ?? seat] ?? "").with(above ?? seat, name))}
        />
        <IconButton
          icon="close"
          label={t(`Remove ${called}`, `${called} 빼기`)}
          disabled={players.length <= least && !name}
          onClick={() => setPlayers(players.length > least ? players.toSpliced(seat, 1) : players.with(seat, ""))}
        />
      </div>
    );
  };

  return (
    <>
      {groups.map((group, team) => (
        <fieldset key={team} class="players">
          <legend>
            {teams ? t(`Team ${team + 1}`, `${team + 1}팀`) : t("Players, clockwise", "플레이어 (시계 방향)")}
          </legend>
          {group.map(row)}
        </fieldset>
      ))}
      {(vacant !== undefined || players.length < most) && (
        <div class="chips">
          {players.length < most && (
            <button type="button" class="button" onClick={add}>
              <Icon name="plus" />
              {t("Add a player", "플레이어 추가")}
            </button>
          )}
          {regulars.map((name) => (
            <button
              type="button"
              key={name}
              class="button"
              onClick={() => setPlayers(vacant === undefined ? [...players, name] : players.with(vacant, name))}
            >
              <span class="name">{name}</span>
            </button>
          ))}
        </div>
      )}
      <HouseRules game={game} rules={table.rules} onChange={(rules) => onChange({ ...table, rules })} />
    </>
  );
}
