/** A game against the built-in players. */
import { catalog } from "virtual:python";
import { useEffect, useState } from "preact/hooks";
import { say, t } from "../language.ts";
import { RulesName } from "../rules/HouseRules.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { Icon, IconButton } from "../ui/Icon.tsx";
import { announce } from "../ui/Notices.tsx";
import { Screen } from "../ui/Screen.tsx";
import { Segments } from "../ui/Segments.tsx";
import { Controls, usePicks } from "./Controls.tsx";
import type { RoundResult, StoredRound } from "./contract.ts";
import { Lessons, PastTricks } from "./dialogs.tsx";
import { ask, useAsk } from "./engine.ts";
import { Caption, Cards, Felt } from "./Felt.tsx";
import { ExportButton } from "./files.tsx";
import { PAUSES, pauseOf, useFlow } from "./flow.ts";
import { Loading } from "./Loading.tsx";
import { startPractice } from "./NewGameScreen.tsx";
import { Options } from "./Options.tsx";
import { Result } from "./Result.tsx";
import {
  addMove,
  changePractice,
  changeSettings,
  lastRound,
  type Opponents,
  type Practice,
  settings,
} from "./store.ts";
import { TutorSwitch, useTutor } from "./tutor.tsx";
import { levelName } from "./words.ts";

type Open = "menu" | "lessons" | "tricks" | "hint";

interface Props {
  game: Practice;
  opponents: Opponents;
}

const report = (error: Error) => announce(error.message);

export function TableScreen({ game, opponents }: Props) {
  const { id, seating } = game;
  const { pace, taught } = settings.value;
  const [open, setOpen] = useState<Open | undefined>(taught.includes(seating.game) ? undefined : "lessons");
  const [picking, setPicking] = useState(false);
  const tutor = useTutor(seating, settings.value.tutor, () => setOpen("hint"));
  const held = Boolean(open) || picking || tutor.busy;
  const { shown, current, error, goOn } = useFlow(game, opponents, held);
  const hinted = shown && open === "hint" ? { seating, round: shown.round, to_win: !opponents.oneRound } : null;
  const hint = useAsk("hint", hinted, ({ done }) => !done);
  const [picks, setPicks] = usePicks(shown?.scene);
  const bombing = Boolean(shown?.next && shown.scene.bombs.length);
  useEffect(() => setPicking(bombing && picks.length > 0), [bombing, picks.length]);

  const result = shown?.scene.result;
  const over = Boolean(result && (result.ending || opponents.oneRound));
  useEffect(() => {
    if (result && over) changePractice(id, () => ({ result: finalTotals(result) }));
  }, [over]);

  const title = say(catalog[seating.game].title);
  if (!shown || error) {
    return (
      <Screen title={title} back="#/play">
        <Loading error={error} />
      </Screen>
    );
  }

  const { round, scene } = shown;
  const close = () => setOpen(undefined);
  const make = (made: string | null) => {
    setPicks([]);
    close();
    if (made === null) goOn();
    else addMove(id, round, made);
  };
  // A bomb that can still be thrown later is not lost by letting it go now.
  const move = (made: string | null) =>
    made === null && !scene.last_chance ? make(made) : tutor.submit(round, made, () => make(made));
  const asked = current && shown.next === null && !tutor.busy;
  const advice = hinted && hint.fresh ? hint.reply : undefined;
  const onTable = scene.taken ? [] : scene.trick.slice(seating.game === "tichu" ? -1 : 0).flatMap(({ cards }) => cards);
  const wait = pauseOf(scene, seating.seat, false);
  return (
    <Screen
      title={say(scene.title)}
      subtitle={say(scene.subtitle)}
      back="#/play"
      actions={<IconButton icon="sliders" label={t("Game menu", "게임 메뉴")} onClick={() => setOpen("menu")} />}
      dock={
        <Controls
          seating={seating}
          round={round}
          scene={scene}
          asked={asked}
          advised={advice?.options[0]?.move.cards}
          tools={
            tutor.busy ? (
              <span class="hint">{t("The tutor is looking…", "코치가 살펴보는 중…")}</span>
            ) : (
              ((asked && scene.turn) || bombing) && (
                <button
                  type="button"
                  class="button"
                  aria-pressed={open === "hint"}
                  onClick={() => setOpen(open ? undefined : "hint")}
                >
                  <Icon name="bulb" />
                  {t("Hint", "힌트")}
                </button>
              )
            )
          }
          picks={picks}
          onPicks={setPicks}
          onMove={move}
          onLetGo={bombing && !tutor.busy ? () => move(null) : undefined}
        >
          {bombing && wait >= PAUSES.bomb && wait < Infinity && !held && (
            <i key={round.moves.length} class="fuse" style={{ animationDuration: `${wait}ms` }} />
          )}
          {result && <AfterRound game={game} opponents={opponents} round={round} over={over} />}
        </Controls>
      }
    >
      <div class="board" style={{ "--pace": Math.min(pace, 1) }}>
        <Felt
          seating={seating}
          scene={scene}
          sweep={PAUSES[scene.pause] * pace}
          onTap={held ? close : bombing ? undefined : goOn}
        >
          {result && (
            <div class="over-felt" style={{ animationDelay: `${PAUSES.trick * pace}ms` }}>
              <Result result={result} />
            </div>
          )}
        </Felt>
        <div class="row">
          <Caption game={seating.game} scene={scene} />
          {scene.peeked.length > 0 && (
            <button type="button" class="button peek" onClick={() => setOpen("tricks")}>
              {t("Undealt", "남은 카드")}
            </button>
          )}
          <IconButton
            icon="book"
            label={t("This round so far", "이번 판에 나온 카드")}
            onClick={() => setOpen("tricks")}
          />
        </div>
      </div>
      {hinted && (
        <section class="panel hint-sheet" aria-label={t("Hint", "힌트")}>
          {onTable.length > 0 && (
            <p class="row named-move">
              <small>{t("On the table", "나온 카드")}</small>
              <Cards game={seating.game} cards={onTable} />
            </p>
          )}
          {advice ? (
            <Options game={seating.game} hint={advice} onChoose={(chosen) => make(chosen.move)} />
          ) : (
            <Loading error={hint.fresh ? hint.error : undefined} />
          )}
        </section>
      )}
      {tutor.query}
      {open === "menu" && <Menu game={game} opponents={opponents} onOpen={setOpen} onClose={close} />}
      {open === "tricks" && <PastTricks seating={seating} round={round} scene={scene} onClose={close} />}
      {open === "lessons" && (
        <Lessons
          seating={seating}
          onClose={() => {
            changeSettings({ taught: [...new Set([...taught, seating.game])] });
            close();
          }}
        />
      )}
    </Screen>
  );
}

function finalTotals({ rows }: RoundResult) {
  const best = (ours: boolean) => Math.max(...rows.filter((row) => row.ours === ours).map((row) => row.total));
  return { ours: best(true), theirs: best(false) };
}

function AfterRound({ game, opponents, round, over }: Props & { round: StoredRound; over: boolean }) {
  const { id, seating, rounds } = game;
  const deal = async () => {
    const next = await ask("deal", { seating, seed: opponents.seed, number: round.number + 1, previous: round });
    changePractice(id, (now) => (lastRound(now).number === round.number ? { rounds: [...now.rounds, next] } : {}));
  };
  const again = () => startPractice(seating, opponents, (rounds[0] as StoredRound).number);
  if (!over) {
    return (
      <button type="button" class="button primary" onClick={() => deal().catch(report)}>
        {t("Next round", "다음 라운드")}
        <Icon name="next" />
      </button>
    );
  }
  return (
    <>
      <button type="button" class="button" onClick={() => again().catch(report)}>
        {t("Play again", "한 번 더")}
      </button>
      <a class="button primary" href={`#/play/review/${id}`}>
        {t("Review", "복기")}
        <Icon name="next" />
      </a>
    </>
  );
}

function Menu({ game, opponents, onOpen, onClose }: Props & { onOpen: (open: Open) => void; onClose: () => void }) {
  const { seating } = game;
  return (
    <Dialog title={`${say(catalog[seating.game].title)} · ${levelName(opponents.level)}`} onClose={onClose}>
      <p class="hint">
        <RulesName game={seating.game} rules={seating.rules} />
      </p>
      <h3>{t("Pace", "속도")}</h3>
      <Segments
        label={t("Pace", "속도")}
        choices={[
          [1.7, t("Slow", "느리게")],
          [1, t("Usual", "보통")],
          [0.5, t("Quick", "빠르게")],
          [0, t("No pauses", "즉시")],
        ]}
        chosen={settings.value.pace}
        onChoose={(pace) => changeSettings({ pace })}
      />
      <p class="hint">{t("A tap on the table cuts a pause short.", "테이블을 누르면 기다리지 않고 넘어갑니다.")}</p>
      <h3>{t("Tutor", "코치")}</h3>
      <TutorSwitch />
      <div class="row">
        {game.rounds.length > 1 && (
          <a class="button" href={`#/play/review/${game.id}`}>
            {t("Review so far", "지금까지 복기")}
          </a>
        )}
        <ExportButton game={game} />
      </div>
      <div class="row">
        <button type="button" class="button" onClick={() => onOpen("lessons")}>
          {t("How to play", "게임 방법")}
        </button>
        <a class="button" href={`#/rules/${seating.game}`}>
          {t("All the rules", "전체 규칙")}
        </a>
      </div>
    </Dialog>
  );
}
