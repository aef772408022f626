import { catalog } from "virtual:python";
import { dateAndTime, figure, say, t } from "../language.ts";
import type { History, Standings } from "../python/contract.ts";
import { Side } from "../score/Side.tsx";
import { ranked } from "../score/Standings.tsx";
import { copiesOf, type Game } from "../store/games.ts";
import { Icon } from "../ui/Icon.tsx";

function stateOf({ ending, played, blocked }: Standings) {
  if (blocked) return t(`Round ${played + 1} needs mending`, `${played + 1}라운드를 고쳐야 함`);
  if (ending === "unfinished") return t(`Continue round ${played + 1}`, `${played + 1}라운드 이어 하기`);
  return ending === "ended-early" && t(`Ended after round ${played}`, `${played}라운드에서 끝냄`);
}

function Result({ sides }: Standings) {
  return (
    <span class="result">
      {ranked(sides).map(({ column, people, total, won, left }) => (
        <span key={column} class={won ? "outcome" : undefined}>
          {won && <Icon name="crown" />}
          {won && <span class="unseen">{t("Winner:", "우승:")} </span>}
          <Side people={people} />{" "}
          <span class="figures">
            {figure(total)}
            {left && t(" (left)", " (빠짐)")}
          </span>{" "}
        </span>
      ))}
    </span>
  );
}

interface Props {
  games: Game[];
  standings?: History["games"];
  copies?: History["copies"];
  errors?: History["errors"];
  /** The address under which a game opens. */
  under: string;
}

export function GameList({ games, standings, copies, errors, under }: Props) {
  if (games.length === 0) return null;
  const copyMark = (id: string) => {
    if (copies?.[id] === true) return t("Copy that counts", "순위에 세는 사본");
    if (copies?.[id] === false) return t("Copy, not counted", "세지 않는 사본");
    return !copies && copiesOf(id).length > 1 && t("Copy", "사본");
  };
  return (
    <ul class="panel games">
      {games.map((game) => {
        const result = standings?.[game.id];
        const broken = errors?.[game.id] && t("Cannot be scored", "계산할 수 없음");
        const tags = [result && stateOf(result), broken, copyMark(game.id)].filter(Boolean);
        return (
          <li key={game.id}>
            <a href={`${under}/${game.id}`}>
              <span class="game-head">
                <b>{say(catalog[game.game].title)}</b> <small>{dateAndTime(game.started)}</small>
              </span>
              {result ? <Result {...result} /> : <small>{game.players.join(", ")}</small>}
              <span class="chips">
                {tags.map((tag) => (
                  <span key={tag} class="tag">
                    {tag}
                  </span>
                ))}
              </span>
            </a>
          </li>
        );
      })}
    </ul>
  );
}
