import { figure, t } from "../language.ts";
import type { Sheet } from "./controls.tsx";

const [WIDTH, HEIGHT] = [336, 180];
const [LEFT, RIGHT, TOP, BOTTOM] = [42, 322, 14, 154];
const STEPS = [10, 20, 50, 100, 200, 500, 1000, 2000, 5000];
const MOST_LINES = 5;
const MOST_LABELS = 10;

/** A side's line as the graph draws it. Lines differ by their dashes as well as their colour. */
export function Swatch({ side }: { side: number }) {
  return (
    <svg class="swatch" viewBox="0 0 24 8" aria-hidden="true">
      <path class="series" data-side={side} d="M1 4h22" />
    </svg>
  );
}

export function Graph({ sheet: { sides, rounds, played } }: { sheet: Sheet }) {
  const totals = [sides.map(() => 0), ...rounds.slice(0, played).map((round) => round.totals)];
  const [least, most] = [Math.min(...totals.flat()), Math.max(...totals.flat(), 1)];
  const step = STEPS.find((size) => (most - least) / size <= MOST_LINES) ?? most - least;
  const [low, high] = [Math.floor(least / step), Math.ceil(most / step)];
  const x = (round: number) => LEFT + ((RIGHT - LEFT) * round) / played;
  const y = (total: number) => BOTTOM - ((BOTTOM - TOP) * (total / step - low)) / (high - low);
  const levels = Array.from({ length: high - low + 1 }, (_, index) => (low + index) * step);
  const labelled = totals
    .map((_, round) => round)
    .filter((round) => round && round % Math.ceil(played / MOST_LABELS) === 0);
  return (
    <svg
      class="panel graph"
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      role="img"
      aria-label={t("Graph of the totals after each round", "라운드별 총점 그래프")}
    >
      {levels.map((level) => (
        <g key={level}>
          <path class={level ? "level" : "level zero"} d={`M${LEFT} ${y(level)}H${RIGHT}`} />
          <text x={LEFT - 6} y={y(level) + 4} text-anchor="end">
            {figure(level)}
          </text>
        </g>
      ))}
      {labelled.map((round) => (
        <text key={round} x={x(round)} y={BOTTOM + 17} text-anchor="middle">
          {round}
        </text>
      ))}
      {sides.map((_, side) => (
        <polyline
          key={side}
          class="series"
          data-side={side}
          points={totals.map((each, round) => `${x(round)},${y(each[side] ?? 0)}`).join(" ")}
        />
      ))}
    </svg>
  );
}
