import { t } from "../language.ts";
import type { Figure, Moment, StoredRound } from "./contract.ts";

const [WIDTH, HEIGHT] = [336, 132];
const [LEFT, RIGHT, TOP, BOTTOM] = [38, 326, 12, 110];
const MOST_LABELS = 12;

export interface Place {
  round: number;
  moves: number;
  /** Whether the user has come to try a mistake again. */
  retry?: boolean;
}

function Levels({ levels }: { levels: [y: number, label: string][] }) {
  return (
    <>
      {levels.map(([y, label]) => (
        <g key={label}>
          <path class="rule" d={`M${LEFT} ${y}H${RIGHT}`} />
          <text x={LEFT - 5} y={y + 4} text-anchor="end">
            {label}
          </text>
        </g>
      ))}
    </>
  );
}

/** The chance to win after each decision, with a dot on each mistake. A tap goes to the nearest. */
export function GameGraph(props: {
  rounds: StoredRound[];
  moments: Moment[];
  at?: Place;
  onPick: (moment: Moment) => void;
}) {
  const { rounds, moments, at, onPick } = props;
  const before = (round: number) => rounds.slice(0, round).reduce((sum, { moves }) => sum + moves.length, 0);
  const x = ({ round, moves }: Place) =>
    LEFT + ((RIGHT - LEFT) * (before(round) + moves)) / Math.max(before(rounds.length), 1);
  const y = (chance: number) => BOTTOM - (BOTTOM - TOP) * chance;
  const worst = Math.max(...moments.map(({ slip }) => slip?.cost.value ?? 0));
  const pick = ({ currentTarget, clientX }: MouseEvent) => {
    const box = (currentTarget as Element).getBoundingClientRect();
    const distance = (moment: Moment) =>
      Math.abs(x(moment) - ((clientX - box.left) / box.width) * WIDTH) - (moment.slip ? 8 : 0);
    const [nearest] = moments.toSorted((a, b) => distance(a) - distance(b));
    if (nearest) onPick(nearest);
  };
  const line = moments.map((moment) => `${x(moment)},${y(moment.win)}`).join(" ");
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the list of mistakes and the slider lead to the same places
    <svg
      class="panel chart"
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      role="img"
      aria-label={t("The chance to win, move by move", "수마다 본 승률")}
      onClick={pick}
    >
      <Levels levels={[0, 0.5, 1].map((chance) => [y(chance), `${100 * chance}%`])} />
      {rounds.map(({ number, moves }, round) => (
        <g key={round}>
          <path class="rule" d={`M${x({ round, moves: 0 })} ${TOP}V${BOTTOM}`} />
          {round % Math.ceil(rounds.length / MOST_LABELS) === 0 && (
            <text x={x({ round, moves: moves.length / 2 })} y={BOTTOM + 15} text-anchor="middle">
              {number}
            </text>
          )}
        </g>
      ))}
      <polyline points={line} />
      {at && <path class="cursor" d={`M${x(at)} ${TOP}V${BOTTOM}`} />}
      {moments.map(
        (moment, index) =>
          moment.slip && (
            <circle
              key={index}
              class="slip"
              cx={x(moment)}
              cy={y(moment.win)}
              r={3 + 4 * Math.sqrt(moment.slip.cost.value / worst)}
            />
          ),
      )}
    </svg>
  );
}

/** Error rates from the oldest game to the newest, each with its interval. */
export function Trend({ rates, label }: { rates: Figure[]; label: string }) {
  const top = Math.ceil(1.5 * Math.max(...rates.map(({ value }) => value), 0.5));
  const x = (game: number) => LEFT + ((RIGHT - LEFT) * (game + 0.5)) / rates.length;
  const y = (rate: number) => BOTTOM - ((BOTTOM - TOP) * Math.min(rate, top)) / top;
  return (
    <svg
      class="panel chart"
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      role="img"
      aria-label={`${label}: ${rates.map(({ value }) => value.toFixed(1)).join(", ")}`}
    >
      <Levels levels={[0, top].map((rate) => [y(rate), String(rate)])} />
      <polyline points={rates.map(({ value }, game) => `${x(game)},${y(value)}`).join(" ")} />
      {rates.map(({ value, low, high }, game) => (
        <g key={game}>
          <path class="interval" d={`M${x(game)} ${y(low)}V${y(high)}`} />
          <circle cx={x(game)} cy={y(value)} r={3.5} />
        </g>
      ))}
      <text x={LEFT} y={BOTTOM + 15}>
        {t("earlier", "예전")}
      </text>
      <text x={RIGHT} y={BOTTOM + 15} text-anchor="end">
        {t("latest", "최근")}
      </text>
    </svg>
  );
}
