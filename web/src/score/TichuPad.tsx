import { catalog } from "virtual:python";
import { useState } from "preact/hooks";
import { figure, say, signed, t } from "../language.ts";
import type { TichuSheet } from "../python/contract.ts";
import { entry, seated } from "../store/steps.ts";
import { Waiting } from "../ui/Notices.tsx";
import { Segments } from "../ui/Segments.tsx";
import { guardNextTap } from "../ui/taps.ts";
import { type Pad, PadScreen, PadUndo } from "./controls.tsx";
import { useRowInView, useTypedFigure } from "./hooks.ts";
import { shortName } from "./names.ts";
import { Side } from "./Side.tsx";

const { teams, calls, splits } = catalog.tichu;

const FIELDS = ["first", "second", "points"] as const;
const PROMPTS = {
  first: { en: "Any calls? Then: who went out first?", ko: "선언을 넣고, 1등으로 나간 사람을 누르세요." },
  second: { en: "Who went out second?", ko: "2등으로 나간 사람은?" },
};

/** One round: the calls, the first two out, and the card points of either team. Taps go by position at the table. */
export function TichuPad(pad: Pad<TichuSheet>) {
  const { game, number, sheet } = pad;
  const round = sheet?.rounds[number - 1];
  const names = seated(game, number).map((seat) => game.players[seat] ?? "");
  const people = teams.map((positions) => positions.map((position) => names[position] ?? ""));
  const [tappedTeam, setTappedTeam] = useState<number | null>(null);
  const needs = round ? round.needs : FIELDS.find((field) => entry(game, number, field) === null);
  const counting = round?.double_victory ? null : (tappedTeam ?? (needs === "points" ? 0 : null));
  const countingTeam = useRowInView<HTMLElement>(counting);

  const asking = () => {
    if (counting !== null) return <PointKeys pad={pad} people={people} team={counting} onTeam={setTappedTeam} />;
    if (!needs) return null;
    return (
      <div class="row">
        <p class="prompt" aria-live="polite">
          {say(PROMPTS[needs === "first" ? "first" : "second"])}
        </p>
        <PadUndo pad={pad} />
      </div>
    );
  };

  return (
    <PadScreen
      pad={pad}
      subtitle={round && t(`Playing to ${round.target}`, `목표 ${round.target}점`)}
      asking={asking()}
    >
      {teams.map((positions, team) => {
        const score = round?.scores[team] ?? null;
        return (
          <section
            key={team}
            ref={team === counting ? countingTeam : undefined}
            class="panel team"
            aria-label={people[team]?.join(" & ")}
          >
            {positions.map((position) => (
              <Player key={position} pad={pad} name={names[position] ?? ""} position={position} />
            ))}
            <div class="team-sums">
              <p>
                {t("Total", "총점")} <b>{round && figure(round.totals[team] ?? 0)}</b>
              </p>
              {round?.double_victory ? (
                positions.includes(entry(game, number, "first") ?? -1) && (
                  <span class="tag">{t("Double victory", "원투")}</span>
                )
              ) : (
                <button
                  type="button"
                  class="cell"
                  aria-current={counting === team}
                  onClick={() => setTappedTeam(team === tappedTeam ? null : team)}
                >
                  <small>{t("Card points", "카드 점수")}</small> {round?.points && figure(round.points[team] ?? 0)}
                </button>
              )}
              <p class="points" data-sign={Math.sign(score ?? 0)}>
                {score !== null && signed(score)}
              </p>
            </div>
          </section>
        );
      })}
      <Waiting />
    </PadScreen>
  );
}

interface KeysProps {
  pad: Pad;
  people: string[][];
  team: number;
  onTeam: (team: number | null) => void;
}

function PointKeys({ pad, people, team, onTeam }: KeysProps) {
  const points = splits.map((split) => split[team] ?? 0).sort((a, b) => a - b);
  const choose = (value: number) => {
    guardNextTap();
    pad.enter([pad.number, "points", 0, splits.find((split) => split[team] === value)?.[0] ?? null]);
    onTeam(null);
  };
  const typed = useTypedFigure(points, choose);
  const short = (name: string) => shortName(name, pad.game.players, 12);
  return (
    <>
      <div class="row">
        <p class="hint whose">{typed ? <b>{typed}</b> : t("Card points of", "카드 점수")}</p>
        <Segments
          label={t("Whose card points", "카드 점수를 넣을 팀")}
          choices={people.map((names, each) => [each, <Side key={each} people={names.map(short)} />])}
          chosen={team}
          onChoose={onTeam}
        />
      </div>
      <fieldset class="keys splits" aria-label={t("Card points", "카드 점수")}>
        {points.map((value) => (
          <button type="button" key={value} onClick={() => choose(value)}>
            {figure(value)}
          </button>
        ))}
        <PadUndo pad={pad} />
      </fieldset>
    </>
  );
}

function Player({ pad: { game, number, enter }, name, position }: { pad: Pad; name: string; position: number }) {
  const call = entry(game, number, "call", position);
  const place = (["first", "second"] as const).find((field) => entry(game, number, field) === position);
  const next = entry(game, number, "first") === null ? "first" : "second";
  const out = place ? { first: t("1st", "1등"), second: t("2nd", "2등") }[place] : t("Out", "나감");
  // A second tap on these takes the first back, which a double tap does not mean.
  const toggle = (field: string, seat: number, value: number | null) => {
    guardNextTap();
    enter([number, field, seat, value]);
  };
  return (
    <div class="row player">
      <b class="name">{shortName(name, game.players, 24)}</b>
      {calls.map(({ value, label }) => (
        <button
          type="button"
          key={value}
          class="button call"
          aria-label={`${name}, ${say(label)}`}
          aria-pressed={call === value}
          onClick={() => toggle("call", position, call === value ? null : value)}
        >
          {say(label)}
        </button>
      ))}
      <button
        type="button"
        class="button out"
        aria-label={`${name}, ${out}`}
        aria-pressed={place !== undefined}
        onClick={() => toggle(place ?? next, 0, place ? null : position)}
      >
        {out}
      </button>
    </div>
  );
}
