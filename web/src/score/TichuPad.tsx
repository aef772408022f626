import { catalog } from "virtual:python";
import { useState } from "preact/hooks";
import { figure, say, signed, t } from "../language.ts";
import type { TichuSheet } from "../python/contract.ts";
import { enter, entry, type Game } from "../store/games.ts";
import { Waiting } from "../ui/Notices.tsx";
import { Screen } from "../ui/Screen.tsx";
import { Segments } from "../ui/Segments.tsx";
import { FinishButton, type PadProps, RoundProblem, roundName, TableButton, UndoButton } from "./controls.tsx";
import { Side } from "./Side.tsx";

const { teams, calls, splits } = catalog.tichu;

const FIELDS = ["first", "second", "points"] as const;
const PROMPTS = {
  first: { en: "Any calls? Then: who went out first?", ko: "선언을 넣고, 1등으로 나간 사람을 누르세요." },
  second: { en: "Who went out second?", ko: "2등으로 나간 사람은?" },
};

/** One round: the calls, the first two out, and the card points of either team. */
export function TichuPad({ game, number, sheet }: PadProps<TichuSheet>) {
  const round = sheet?.rounds[number - 1];
  const [tappedTeam, setTappedTeam] = useState<number | null>(null);
  const teamNames = (teams ?? []).map((seats) => seats.map((seat) => game.players[seat]).join(" & "));
  const needs = round ? round.needs : FIELDS.find((field) => entry(game, number, field) === null);
  const counting = round?.double_victory ? null : (tappedTeam ?? (needs === "points" ? 0 : null));

  const controls = () => {
    if (counting !== null) {
      const choose = (split: number[]) => {
        enter(game.id, [number, "points", 0, split[0] ?? 0]);
        setTappedTeam(null);
      };
      return (
        <>
          <div class="row">
            <Segments
              label={t("Whose card points", "카드 점수를 넣을 팀")}
              choices={teamNames.map((_, team) => [team, <Side key={team} game={game} side={team} />])}
              chosen={counting}
              onChoose={setTappedTeam}
            />
            <UndoButton game={game} />
          </div>
          <fieldset class="keys splits">
            {splits
              .toSorted((a, b) => (a[counting] ?? 0) - (b[counting] ?? 0))
              .map((split) => (
                <button type="button" key={split[0]} onClick={() => choose(split)}>
                  {figure(split[counting] ?? 0)}
                </button>
              ))}
            <legend class="unseen">{t("Card points", "카드 점수")}</legend>
            <p aria-hidden="true">{t("This team's card points", "이 팀의 카드 점수")}</p>
          </fieldset>
        </>
      );
    }
    if (!needs) return <FinishButton game={game} number={number} round={round} />;
    return (
      <div class="row">
        <p class="prompt" aria-live="polite">
          {say(PROMPTS[needs === "first" ? "first" : "second"])}
        </p>
        <UndoButton game={game} />
      </div>
    );
  };

  return (
    <Screen
      title={roundName(number)}
      subtitle={round && t(`Playing to ${round.target}`, `목표 ${round.target}점`)}
      back={`#/game/${game.id}`}
      actions={<TableButton game={game} />}
      dock={
        <>
          <RoundProblem round={round} />
          {controls()}
        </>
      }
    >
      {teams?.map((seats, team) => {
        const score = round?.scores[team] ?? null;
        return (
          <section key={team} class="panel team" aria-label={teamNames[team]}>
            {seats.map((seat) => (
              <Player key={seat} game={game} number={number} seat={seat} />
            ))}
            <div class="team-sums">
              <p>
                {t("Total", "총점")} <b>{round && figure(round.totals[team] ?? 0)}</b>
              </p>
              {round?.double_victory ? (
                seats.includes(entry(game, number, "first") ?? -1) && (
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
    </Screen>
  );
}

function Player({ game, number, seat }: { game: Game; number: number; seat: number }) {
  const name = game.players[seat];
  const call = entry(game, number, "call", seat);
  const place = (["first", "second"] as const).find((field) => entry(game, number, field) === seat);
  const next = entry(game, number, "first") === null ? "first" : "second";
  const out = place ? { first: t("1st", "1등"), second: t("2nd", "2등") }[place] : t("Out", "나감");
  return (
    <div class="row player">
      <b class="name">{name}</b>
      {calls.map(({ value, label }) => (
        <button
          type="button"
          key={value}
          class="button call"
          aria-label={`${name}, ${say(label)}`}
          aria-pressed={call === value}
          onClick={() => enter(game.id, [number, "call", seat, call === value ? null : value])}
        >
          {say(label)}
        </button>
      ))}
      <button
        type="button"
        class="button out"
        aria-label={`${name}, ${out}`}
        aria-pressed={place !== undefined}
        onClick={() => enter(game.id, [number, place ?? next, 0, place ? null : seat])}
      >
        {out}
      </button>
    </div>
  );
}
