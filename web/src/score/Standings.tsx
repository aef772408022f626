/** The parts that show how a game stands: the winners, the ranking and the table of rounds. */
import type { ComponentChildren } from "preact";
import { figure, signed, t } from "../language.ts";
import type { ShownSide } from "../python/contract.ts";
import { Icon } from "../ui/Icon.tsx";
import type { Sheet } from "./controls.tsx";
import { Graph, Swatch } from "./Graph.tsx";
import { shortName } from "./names.ts";
import { Side } from "./Side.tsx";

/** More sides than this do not fit across a phone. */
const MOST_COLUMNS = 8;

export const ranked = (sides: ShownSide[]) => sides.toSorted((a, b) => a.rank - b.rank);

export function Winners({ sheet: { sides, ending, played } }: { sheet: Sheet }) {
  const winners = sides.filter(({ won }) => won);
  if (winners.length === 0) return null;
  return (
    <div class="winners" role="status">
      <Icon name="crown" />
      <p>
        {winners.length > 1 ? t("A shared win", "공동 우승") : t("Winner", "우승")}
        {ending === "ended-early" && t(` · ended after round ${played}`, ` · ${played}라운드에서 끝냄`)}
      </p>
      <h2>{winners.map(({ people }) => people.join(" & ")).join(", ")}</h2>
    </div>
  );
}

export function Ranking({ sheet: { sides, rounds, played } }: { sheet: Sheet }) {
  return (
    <ol class="panel ranking" aria-label={t("Standings", "순위")}>
      {ranked(sides).map(({ column, people, rank, total, start, left }) => {
        const gain = rounds[played - 1]?.scores[column] ?? null;
        return (
          <li key={column} data-left={left}>
            <span class="place" data-first={played > 0 && rank === 1}>
              {left ? "–" : rank}
            </span>
            <span>
              <Side people={people} />
              {left && <small>{t("left the game", "중간에 빠짐")} </small>}
              {start !== 0 && <small>{t(`started from ${figure(start)}`, `${figure(start)}점에서 시작`)}</small>}
            </span>
            <Swatch side={column} />
            <span class="points" data-sign={Math.sign(gain ?? 0)}>
              {gain !== null && signed(gain)}
            </span>
            <b>{figure(total)}</b>
          </li>
        );
      })}
    </ol>
  );
}

export function Overview({ sheet, children }: { sheet: Sheet; children?: ComponentChildren }) {
  return (
    <div class="overview">
      <div>
        <Ranking sheet={sheet} />
        {children}
      </div>
      {sheet.played > 0 && <Graph sheet={sheet} />}
    </div>
  );
}

/** `home` is the game's address, under which a round opens for correction. */
export function Rounds({ sheet: { sides, rounds, played }, home }: { sheet: Sheet; home: string }) {
  const everyone = sides.flatMap(({ people }) => people);
  const room = sides.length > 5 ? 9 : 16;
  return (
    <>
      <h2>
        {t("Rounds", "라운드별 점수")}{" "}
        <small>{t("Tap a round's number to correct it", "번호를 누르면 고칠 수 있습니다")}</small>
      </h2>
      <div class={sides.length > MOST_COLUMNS ? "wide" : undefined} style={{ "--columns": sides.length }}>
        <table class="panel rounds">
          <thead>
            <tr>
              <th scope="col">
                <span class="unseen">{t("Round", "라운드")}</span>
              </th>
              {sides.map(({ column, people }) => (
                <th scope="col" key={column} aria-label={people.join(" & ")}>
                  <Side people={people.map((name) => shortName(name, everyone, room))} />
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rounds.slice(0, played).map(({ scores, tie_break }, index) => (
              <tr key={index}>
                <th scope="row">
                  <a
                    class="cell"
                    href={`${home}/${index + 1}`}
                    aria-label={t(`Correct round ${index + 1}`, `${index + 1}라운드 고치기`)}
                  >
                    {index + 1}
                    {tie_break && <small>{t("tie", "연장")}</small>}
                  </a>
                </th>
                {sides.map(({ column }) => {
                  const score = scores[column] ?? null;
                  return (
                    <td key={column} class="points" data-sign={Math.sign(score ?? 0)}>
                      {score === null ? "·" : signed(score)}
                    </td>
                  );
                })}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </>
  );
}
