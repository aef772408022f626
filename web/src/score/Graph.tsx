import { figure, t } from "../language.ts";
import type { Sheet } from "./controls.tsx";

const [WIDTH, HEIGHT] = [336, 180];
const [LEFT, RIGHT, TOP, BOTTOM] = [42, 322, 14, 154];
const STEPS = [10, 20, 50, 100, 200, 500, 1000, 2000, 5000];
const MOST_LINES = 5;
const MOST_LABELS = 10;
const STYLES = 9;

/** A side's line as the graph draws it. Lines differ by their dashes as well as their colour. */
export function Swatch({ side }: { side: number }) {
  return (
    <svg class="swatch" viewBox="0 0 24 8" aria-hidden="true">
      <path class="series" data-side={side % STYLES} d="M1 4h22" />
    </svg>
  );
}

export function Graph({ sheet: { sides, rounds, played } }: { sheet: Sheet }) {
  // A line runs from just before a side's first round to its last.
  const lines = sides.map(({ column, start }) => {
    const own = rounds.slice(0, played).map(({ scores }) => scores[column] !== null);
    const totals = [start, ...rounds.map((round) => round.totals[column] ?? 0)];
    const points = totals.map((total, round) => ({ round, total }));
    return { column, points: own.includes(true) ? points.slice(own.indexOf(true), own.lastIndexOf(true) + 2) : [] };
  });
  const drawn = lines.flatMap(({ points }) => points.map(({ total }) => total));
  const [least, most] = [Math.min(...drawn, 0), Math.max(...drawn, 1)];
  const step = STEPS.find((size) => (most - least) / size <= MOST_LINES) ?? most - least;
  const [low, high] = [Math.floor(least / step), Math.ceil(most / step)];
  const x = (round: number) => LEFT + ((RIGHT - LEFT) * round) / played;
  const y = (total: number) => BOTTOM - ((BOTTOM - TOP) * (total / step - low)) / (high - low);
  const levels = Array.from({ length: high - low + 1 }, (_, index) => (low + index) * step);
  const labelled = Array.from({ length: played }, (_, index) => index + 1).filter(
    (round) => round % Math.ceil(played / MOST_LABELS) === 0,
  );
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
      {lines.map(({ column, points }) => (
        <polyline
          key={column}
          class="series"
          data-side={column % STYLES}
          points={points.map(({ round, total }) => `${x(round)},${y(total)}`).join(" ")}
        />
      ))}
    </svg>
  );
}
