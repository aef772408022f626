/** Moves with what each is worth: a hint, or the answer about a real hand. */
import { Prose } from "../cards/Card.tsx";
import { figure, language, say, signed, t } from "../language.ts";
import type { GameName } from "../store/games.ts";
import type { Figure, Hint, NamedMove, Option } from "./contract.ts";
import { Cards } from "./Felt.tsx";

export const percent = (share: number) => `${figure(Math.round(100 * share) || 0)}%`;

const capital = (words: string) => words.charAt(0).toUpperCase() + words.slice(1);

export function MoveName({ game, move }: { game: GameName; move: NamedMove }) {
  return move.drawn ? <Cards game={game} cards={move.cards} /> : <span>{capital(say(move.words))}</span>;
}

/** Half of the interval, so that a figure can be seen to firm up. */
const margin = ({ low, high }: Figure, scale = 1) => `±${Math.max(1, Math.round((scale * (high - low)) / 2))}`;

function Chance({ chance }: { chance: Figure | null }) {
  return (
    <td>
      {chance && (
        <>
          {percent(chance.value)} <small>{margin(chance, 100)}</small>
        </>
      )}
    </td>
  );
}

interface Props {
  game: GameName;
  hint: Hint;
  onChoose?: (move: NamedMove) => void;
}

export function Options({ game, hint: { options, why, deals, caveat, done }, onChoose }: Props) {
  const [made, win] = [options.some((option) => option.made), options.some((option) => option.win)];
  const count = deals.toLocaleString(language.value);
  // Among moves that cannot be told apart, the first need not have the highest figures.
  const best = options.some(({ rank }) => rank === "close") ? t("advised", "추천") : t("best", "최선");
  const name = ({ move, rank }: Option) => (
    <>
      <MoveName game={game} move={move} />
      {rank !== "worse" && <small class="tag">{rank === "best" ? best : t("close", "비슷")}</small>}
    </>
  );
  return (
    <div class="options" aria-busy={!done}>
      <table>
        <thead>
          <tr>
            <th>
              {t(`${count} deals`, `${count}판 기준`)}
              {!done && "…"}
            </th>
            {made && <th>{t("Made", "성공")}</th>}
            <th>{game === "tichu" ? t("Lead", "점수 차") : t("Points", "점수")}</th>
            {win && <th>{t("Win", "승률")}</th>}
          </tr>
        </thead>
        <tbody>
          {options.map((option) => (
            <tr key={option.move.words.en} data-rank={option.rank}>
              <th>
                {onChoose ? (
                  <button type="button" aria-label={say(option.move.words)} onClick={() => onChoose(option.move)}>
                    {name(option)}
                  </button>
                ) : (
                  <div>{name(option)}</div>
                )}
              </th>
              {made && <Chance chance={option.made} />}
              <td>
                {signed(Math.round(option.points.value) || 0)} <small>{margin(option.points)}</small>
              </td>
              {win && <Chance chance={option.win} />}
            </tr>
          ))}
        </tbody>
      </table>
      <p class="why">
        <Prose game={game}>{say(why)}</Prose> {caveat && <small>{say(caveat)}</small>}
      </p>
    </div>
  );
}
