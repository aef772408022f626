import { catalog } from "virtual:python";
import { useRef } from "preact/hooks";
import { t } from "../language.ts";
import { useReply } from "../python/client.ts";
import { HouseRules } from "../rules/HouseRules.tsx";
import { type GameName, games, type Table } from "../store/games.ts";
import { Icon, IconButton } from "../ui/Icon.tsx";

const LONGEST_NAME = 40;
const MOST_REGULARS = 12;

const standIn = (seat: number) => t(`Player ${seat + 1}`, `플레이어 ${seat + 1}`);

/** The table with a name for everyone. */
export const named = ({ players, rules }: Table): Table => ({
  players: players.map((name, seat) => name.trim() || standIn(seat)),
  rules,
});

export const useTableProblem = (game: GameName, table: Table) => useReply("table", { game, ...named(table) }).error;

interface Props {
  game: GameName;
  table: Table;
  onChange: (table: Table) => void;
  /** Once something is entered, the seats stay as they are. */
  seated?: boolean;
}

export function TableForm({ game, table, onChange, seated }: Props) {
  const {
    seats: [least, most],
    teams,
  } = catalog[game];
  const { players } = table;
  const setPlayers = (changed: string[]) => onChange({ ...table, players: changed });
  const groups = teams ?? [players.map((_, seat) => seat)];
  const order = groups.flat();
  const vacant = order.find((seat) => !players[seat]?.trim());
  const regulars = [...new Set(games.value.flatMap((played) => played.players))]
    .filter((name) => !named(table).players.includes(name) && !/^(Player|플레이어) \d$/.test(name))
    .slice(0, MOST_REGULARS);

  // A seat is added in order to type a name in it.
  const added = useRef<number>(undefined);
  const add = () => {
    added.current = players.length;
    setPlayers([...players, ""]);
  };
  const focusIfAdded = (seat: number, input: HTMLInputElement | null) => {
    if (!input || seat !== added.current) return;
    added.current = undefined;
    input.focus();
  };

  const row = (seat: number) => {
    const name = players[seat] ?? "";
    const above = order[order.indexOf(seat) - 1];
    const called = name || standIn(seat);
    return (
      <div key={seat} class="row">
        <input
          ref={(input) => focusIfAdded(seat, input)}
          aria-label={standIn(seat)}
          placeholder={standIn(seat)}
          autocomplete="off"
          maxLength={LONGEST_NAME}
          value={name}
          onInput={(event) => setPlayers(players.with(seat, event.currentTarget.value))}
        />
        {!seated && (
          <>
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
          </>
        )}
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
      {!seated && (vacant !== undefined || players.length < most) && (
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
