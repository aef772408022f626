import { catalog } from "virtual:python";
import { language, say, t } from "../language.ts";
import type { History, Standings } from "../python/contract.ts";
import { Side } from "../score/Side.tsx";
import type { Game } from "../store/games.ts";
import { Icon } from "../ui/Icon.tsx";

function Outcome({ game, standings: { winners, played } }: { game: Game; standings: Standings }) {
  if (winners.length === 0)
    return <span class="tag">{t(`Continue round ${played + 1}`, `${played + 1}라운드 이어 하기`)}</span>;
  return (
    <span class="outcome">
      <Icon name="crown" />
      <span class="unseen">{t("Winner:", "우승:")}</span>
      {winners.map((side) => (
        <Side key={side} game={game} side={side} />
      ))}
    </span>
  );
}

interface Props {
  games: Game[];
  standings?: History["games"];
  /** The address under which a game opens. */
  under: string;
}

export function GameList({ games, standings, under }: Props) {
  if (games.length === 0) return null;
  const dates = new Intl.DateTimeFormat(language.value, { dateStyle: "medium" });
  return (
    <ul class="panel games">
      {games.map((game) => {
        const outcome = standings?.[game.id];
        return (
          <li key={game.id}>
            <a href={`${under}/${game.id}`}>
              <span class="game-head">
                <b>{say(catalog[game.game].title)}</b>
                {outcome && <Outcome game={game} standings={outcome} />}
              </span>
              <small class="name">
                {dates.format(new Date(game.started))} · {game.players.join(", ")}
              </small>
            </a>
          </li>
        );
      })}
    </ul>
  );
}
