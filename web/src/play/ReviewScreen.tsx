/** A game's review: its graph, error rates and mistakes, and the table at any move. */
import { catalog } from "virtual:python";
import { useEffect, useState } from "preact/hooks";
import { say, t } from "../language.ts";
import { go } from "../route.ts";
import { Icon } from "../ui/Icon.tsx";
import { Screen } from "../ui/Screen.tsx";
import { GameGraph, type Place } from "./charts.tsx";
import type { Figure, Moment, Reviewed, StoredRound } from "./contract.ts";
import { useAsk } from "./engine.ts";
import { ExportButton } from "./files.tsx";
import { Loading } from "./Loading.tsx";
import { MoveName } from "./Options.tsx";
import { ReviewTable } from "./ReviewTable.tsx";
import { changePractice, inProgress, type Practice } from "./store.ts";
import { levelName } from "./words.ts";

export function ReviewScreen({ game, atTable }: { game: Practice; atTable: boolean }) {
  const { id, seating } = game;
  // The round in play is left out, since a review shows all hands.
  const rounds = inProgress(game) ? game.rounds.slice(0, -1) : game.rounds;
  const [stopped, setStopped] = useState(false);
  const asked = useAsk("review", stopped ? null : { seating, rounds }, ({ done }) => !done);
  const review = asked.reply;
  const [place, setPlace] = useState<Place>({ round: 0, moves: 0 });
  useEffect(() => {
    const errorRate = review?.error_rate;
    if (review?.done && errorRate && game.result) changePractice(id, () => ({ errorRate }));
  }, [review?.done]);

  const here = `#/play/review/${id}`;
  const open = ({ round, moves }: Place) => {
    setPlace({ round, moves, retry: true });
    if (!atTable) go(`${here}/table`);
  };
  const moments = review?.moments ?? [];
  const graph = <GameGraph rounds={rounds} moments={moments} at={atTable ? place : undefined} onPick={open} />;
  if (atTable) {
    return (
      <ReviewTable
        seating={seating}
        rounds={rounds}
        moments={moments}
        place={place}
        onPlace={setPlace}
        back={here}
        graph={graph}
      />
    );
  }
  const who = seating.names[seating.seat];
  return (
    <Screen
      title={t("Review", "복기")}
      subtitle={[say(catalog[seating.game].title), who].filter(Boolean).join(" · ")}
      back={inProgress(game) ? `#/play/game/${id}` : "#/play"}
    >
      {!review || asked.error ? (
        <Loading error={asked.error} />
      ) : (
        <>
          {!review.done && (
            <div class="row working">
              <progress aria-label={t("Moves reviewed", "복기한 수")} value={review.share} />
              <button type="button" class="button" onClick={() => setStopped(!stopped)}>
                {stopped ? t("Go on", "계속") : t("Stop", "멈추기")}
              </button>
            </div>
          )}
          <h2 class="label">{t("Chance to win, round by round", "라운드에 따른 승률")}</h2>
          {graph}
          <ErrorRates review={review} who={who ?? t("You", "나")} />
          <Mistakes game={game} rounds={rounds} review={review} onOpen={open} />
          {review.caveat && <p class="hint">{say(review.caveat)}</p>}
        </>
      )}
      <div class="row">
        <button type="button" class="button" onClick={() => open({ round: 0, moves: 0 })}>
          {t("Step through", "한 수씩 보기")}
        </button>
        {game.opponents && <ExportButton game={game} />}
      </div>
      {!game.opponents && (
        <select
          aria-label={t("Whose moves?", "누구의 수를 볼까요?")}
          value={seating.seat}
          onChange={({ currentTarget }) =>
            changePractice(id, () => ({ seating: { ...seating, seat: Number(currentTarget.value) } }))
          }
        >
          {seating.names.map((name, seat) => (
            <option key={seat} value={seat}>
              {name}
            </option>
          ))}
        </select>
      )}
    </Screen>
  );
}

function ErrorRates({ review: { error_rate: own, yardsticks }, who }: { review: Reviewed; who: string }) {
  if (!own) return null;
  const rows: [string, Figure][] = [
    [who, own],
    ...yardsticks.map(({ level, error_rate }): [string, Figure] => [
      t(`${levelName(level)} opponent`, `${levelName(level)} 상대`),
      error_rate,
    ]),
  ];
  const longest = Math.max(...rows.map(([, { high }]) => high));
  const share = (rate: number) => `${(100 * rate) / longest}%`;
  return (
    <>
      <h2 class="label">
        {t(`Points lost for each decision (${own.n} decisions)`, `결정 한 번에 잃은 점수 (${own.n}번)`)}
      </h2>
      <ul class="panel rates">
        {rows.map(([name, { value, low, high }], row) => (
          <li key={row}>
            <span class="name">{name}</span>
            <span class="bar" style={{ "--value": share(value), "--low": share(low), "--high": share(high) }} />
            <b>{value.toFixed(1)}</b>
            <small>{t(`${low.toFixed(1)} to ${high.toFixed(1)}`, `${low.toFixed(1)}~${high.toFixed(1)}`)}</small>
          </li>
        ))}
      </ul>
    </>
  );
}

function Mistakes(props: {
  game: Practice;
  rounds: StoredRound[];
  review: Reviewed;
  onOpen: (moment: Moment) => void;
}) {
  const { game, rounds, review, onOpen } = props;
  const slips = review.moments
    .flatMap((moment) => (moment.slip ? [{ moment, slip: moment.slip }] : []))
    .sort((a, b) => b.slip.cost.value - a.slip.cost.value);
  if (!slips.length) return review.done ? <p>{t("No clear mistake was found.", "뚜렷한 실수는 없었습니다.")}</p> : null;
  return (
    <>
      <h2 class="label">{t("Mistakes: tap one to try again", "실수: 눌러서 다시 해 보세요")}</h2>
      <ol class="panel slips">
        {slips.map(({ moment, slip }) => {
          const number = rounds[moment.round]?.number;
          return (
            <li key={`${moment.round} ${moment.moves}`}>
              <button type="button" onClick={() => onOpen(moment)}>
                <small>{t(`Round ${number}`, `${number}라운드`)}</small>
                <span class="named-move">
                  <MoveName game={game.seating.game} move={slip.played} />
                </span>
                <b>−{Math.round(slip.cost.value)}</b>
                <Icon name="next" />
              </button>
            </li>
          );
        })}
      </ol>
    </>
  );
}
