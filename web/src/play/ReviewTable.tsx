/** The table at any move of a reviewed game. At a mistake the user may try again before the answer is shown. */
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Prose } from "../cards/Card.tsx";
import { say, t } from "../language.ts";
import { Icon, IconButton } from "../ui/Icon.tsx";
import { Screen } from "../ui/Screen.tsx";
import { Controls, usePicks } from "./Controls.tsx";
import type { Place } from "./charts.tsx";
import type { Moment, Seating, Slip, StoredRound } from "./contract.ts";
import { PastTricks } from "./dialogs.tsx";
import { useAsk } from "./engine.ts";
import { Caption, Cards, Felt } from "./Felt.tsx";
import { Loading } from "./Loading.tsx";
import { percent } from "./Options.tsx";
import { Result } from "./Result.tsx";
import { costWords } from "./tutor.tsx";

interface Props {
  seating: Seating;
  rounds: StoredRound[];
  moments: Moment[];
  place: Place;
  onPlace: (place: Place) => void;
  back: string;
  graph: ComponentChildren;
}

const same = (a: Place, b: Place) => a.round === b.round && a.moves === b.moves;

export function ReviewTable({ seating, rounds, moments, place, onPlace, back, graph }: Props) {
  const whole = rounds[place.round] as StoredRound;
  const round = { ...whole, moves: whole.moves.slice(0, place.moves) };
  const shown = useAsk("scene", { seating, round });
  const scene = shown.reply;
  const [picks, setPicks] = usePicks(scene);
  const [open, setOpen] = useState<"hands" | "tricks">();
  const hands = useAsk("hands", open === "hands" ? { seating, round } : null).reply;

  const slip = moments.find((moment) => same(moment, place))?.slip;
  const [last, setLast] = useState<{ place: Place; tried?: string | null; answered?: boolean }>({ place });
  const { tried, answered } = same(last.place, place) ? last : { tried: undefined, answered: false };
  const judged = useAsk("judge", tried === undefined ? null : { seating, round, move: tried }, ({ done }) => !done);
  const verdict = judged.fresh && judged.reply?.done ? judged.reply : undefined;
  const right =
    tried !== undefined && (tried === slip?.best.move || (tried !== slip?.played.move && verdict?.slip === null));
  const hidden = Boolean(slip) && !answered && !right;
  // Stepping through the game passes over a mistake, and does not stop to ask.
  const trying = hidden && Boolean(place.retry);
  const attempt = (move: string | null) => {
    setPicks([]);
    setLast({ place, tried: move });
  };

  const places = rounds.flatMap(({ moves }, round) =>
    Array.from({ length: moves.length + 1 }, (_, moves) => ({ round, moves })),
  );
  const index = places.findIndex((each) => same(each, place));
  const step = (by: number) => onPlace(places[index + by] ?? place);
  const later = moments.find((moment) => moment.slip && places.findIndex((each) => same(each, moment)) > index);
  useEffect(() => {
    const onKey = ({ key, target }: KeyboardEvent) => {
      const by = { ArrowLeft: -1, ArrowRight: 1 }[key];
      if (by && !(target instanceof HTMLInputElement)) step(by);
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });

  if (!scene || shown.error) {
    return (
      <Screen title={t("Review", "복기")} back={back}>
        <Loading error={shown.error} />
      </Screen>
    );
  }
  const feedback = () => {
    if (tried === undefined)
      return t(
        "A mistake was made here. Can you find a better move?",
        "여기서 실수가 나왔습니다. 더 좋은 수를 찾아보세요.",
      );
    if (tried === slip?.played.move)
      return t("That was the move in the game. Try another.", "실제로 둔 수입니다. 다른 수를 찾아보세요.");
    if (!verdict?.slip) return judged.error ?? t("Weighing your move…", "따져 보는 중…");
    return t(
      `That loses ${costWords(verdict.slip)}. Try another.`,
      `${costWords(verdict.slip)}을 잃는 수입니다. 다시 찾아보세요.`,
    );
  };
  return (
    <Screen
      title={say(scene.title)}
      subtitle={say(scene.subtitle)}
      back={back}
      actions={
        <>
          <IconButton
            icon="book"
            label={t("This round so far", "이번 판에 나온 카드")}
            onClick={() => setOpen("tricks")}
          />
          <button
            type="button"
            class="icon-button"
            aria-label={t("All hands", "모든 손패")}
            title={t("All hands", "모든 손패")}
            aria-pressed={open === "hands"}
            onClick={() => setOpen(open ? undefined : "hands")}
          >
            <Icon name="cards" />
          </button>
        </>
      }
      dock={
        <Controls
          seating={seating}
          round={round}
          scene={{ ...scene, call: trying ? scene.call : null }}
          asked={trying && shown.fresh}
          picks={trying ? picks : []}
          onPicks={setPicks}
          onMove={attempt}
          onLetGo={trying ? () => attempt(null) : undefined}
          advised={slip && !hidden ? slip.best.cards : undefined}
          tools={
            trying ? (
              <button type="button" class="button" onClick={() => setLast({ place, answered: true })}>
                {t("Answer", "정답 보기")}
              </button>
            ) : (
              <div class="row stepper">
                <IconButton
                  icon="back"
                  label={t("Previous move", "이전 수")}
                  disabled={index === 0}
                  onClick={() => step(-1)}
                />
                <input
                  type="range"
                  aria-label={t("Move", "수")}
                  max={places.length - 1}
                  value={index}
                  onInput={(event) => step(event.currentTarget.valueAsNumber - index)}
                />
                <IconButton
                  icon="next"
                  label={t("Next move", "다음 수")}
                  disabled={index === places.length - 1}
                  onClick={() => step(1)}
                />
                <button
                  type="button"
                  class="button"
                  disabled={!later}
                  onClick={() => later && onPlace({ round: later.round, moves: later.moves, retry: true })}
                >
                  {t("Next mistake", "다음 실수")}
                </button>
              </div>
            )
          }
        />
      }
    >
      <div class="board reviewed">
        {graph}
        <Felt seating={seating} scene={scene}>
          {open === "hands" && hands ? (
            <div class="over-felt">
              <ul class="panel all-hands">
                {scene.seats.map(({ name }, seat) => (
                  <li key={seat}>
                    <small class="name">{say(name)}</small>
                    <Cards game={seating.game} cards={hands[seat] ?? []} />
                  </li>
                ))}
              </ul>
            </div>
          ) : (
            scene.result && (
              <div class="over-felt">
                <Result result={scene.result} />
              </div>
            )
          )}
        </Felt>
        {slip ? (
          <p class="lesson-learned" role="status" data-right={right}>
            {trying ? (
              feedback()
            ) : hidden ? (
              <span class="row">
                {t("A mistake was made here.", "여기서 실수가 나왔습니다.")}
                <button type="button" class="button" onClick={() => onPlace({ ...place, retry: true })}>
                  {t("Try again", "다시 해 보기")}
                </button>
              </span>
            ) : (
              <Answer
                seating={seating}
                slip={slip}
                found={right ? (tried === slip.best.move ? "best" : "good") : undefined}
              />
            )}
          </p>
        ) : (
          <div class="row">
            <Caption game={seating.game} scene={scene} />
          </div>
        )}
      </div>
      {open === "tricks" && (
        <PastTricks seating={seating} round={round} scene={scene} onClose={() => setOpen(undefined)} />
      )}
    </Screen>
  );
}

function Answer({ seating, slip, found }: { seating: Seating; slip: Slip; found?: "best" | "good" }) {
  const praise = {
    best: t("Yes, that is the best move.", "맞습니다. 최선의 수입니다."),
    good: t("That will do: it loses nothing clear.", "좋습니다. 뚜렷한 손해가 없는 수입니다."),
  };
  const chance = slip.win_cost.value >= 0.005 && percent(slip.win_cost.value);
  return (
    <>
      {found && <b>{praise[found]} </b>}
      <Prose game={seating.game}>{say(slip.why)}</Prose>{" "}
      {t(
        `It cost ${costWords(slip)}${chance ? `, and ${chance} in the chance to win` : ""}.`,
        `손해: ${costWords(slip)}${chance ? `, 승률 ${chance}p` : ""}.`,
      )}
    </>
  );
}
