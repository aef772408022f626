import { catalog } from "virtual:python";
import { useState } from "preact/hooks";
import { say, t } from "../language.ts";
import { replace } from "../route.ts";
import { HouseRules } from "../rules/HouseRules.tsx";
import type { GameName } from "../store/games.ts";
import { Screen } from "../ui/Screen.tsx";
import { Segments } from "../ui/Segments.tsx";
import type { Seating } from "./contract.ts";
import { ask, useAsk } from "./engine.ts";
import { Loading } from "./Loading.tsx";
import { addPractice, changeSetup, LEVELS, newSeed, type Opponents, setupOf } from "./store.ts";
import { TutorSwitch } from "./tutor.tsx";
import { levelName } from "./words.ts";

export async function startPractice(seating: Seating, opponents: Omit<Opponents, "seed">, number: number) {
  const seed = newSeed();
  const round = await ask("deal", { seating, seed, number, previous: null });
  replace(`#/play/game/${addPractice(seating, { ...opponents, seed }, [round])}`);
}

export function tableSizes(game: GameName) {
  const [least, most] = catalog[game].seats;
  return Array.from({ length: most - least + 1 }, (_, more) => least + more);
}

/** A row of the table sizes, where there is a choice. */
export function PlayerCount({ game }: { game: GameName }) {
  const sizes = tableSizes(game).map((size) => [size, size] as const);
  if (sizes.length === 1) return null;
  const label = t("Players", "인원");
  return (
    <>
      <h2 class="label">{label}</h2>
      <Segments
        label={label}
        choices={sizes}
        chosen={setupOf(game).players}
        onChoose={(players) => changeSetup(game, { players })}
      />
    </>
  );
}

export function NewGameScreen({ game }: { game: GameName }) {
  const { rules, players, level, round } = setupOf(game);
  const seating = { game, rules, players, seat: 0, names: [] };
  const checked = useAsk("seating", { seating, level });
  const sizes = checked.reply?.cards ?? [];
  const number = Math.min(round ?? 1, sizes.length || 1);
  const [starting, setStarting] = useState<{ error?: string }>();
  const start = () => {
    setStarting({});
    startPractice(seating, { level, oneRound: round !== null }, number).catch((error: Error) =>
      setStarting({ error: error.message }),
    );
  };
  const about = {
    easy: t("They follow rules of thumb.", "간단한 요령대로 냅니다."),
    middle: t("They have learned by playing each other.", "서로 게임을 하며 스스로 배운 상대입니다."),
    hard: t("They try their moves out before choosing one.", "여러 수를 끝까지 따져 본 뒤에 고릅니다."),
  };
  return (
    <Screen
      title={say(catalog[game].title)}
      subtitle={t("Against the computer", "컴퓨터와 게임")}
      back="#/play"
      dock={
        <>
          {(!checked.reply || starting?.error) && <Loading error={checked.error ?? starting?.error} />}
          <button
            type="button"
            class="button primary"
            disabled={!checked.reply || !checked.fresh || (starting && !starting.error)}
            onClick={start}
          >
            {t("Deal", "시작")}
          </button>
        </>
      }
    >
      <h2 class="label">{t("Opponents", "상대")}</h2>
      <Segments
        label={t("Opponents", "상대")}
        choices={LEVELS.map((each) => [each, levelName(each)])}
        chosen={level}
        onChoose={(level) => changeSetup(game, { level })}
      />
      <p class="hint">{about[level]}</p>
      <Segments
        label={t("Length", "길이")}
        choices={[
          [false, t("Whole game", "끝까지")],
          [true, t("One round", "한 판만")],
        ]}
        chosen={round !== null}
        onChoose={(one) => changeSetup(game, { round: one ? 7 : null })}
      />
      {round !== null && sizes.length > 1 && (
        <select
          aria-label={t("Round", "라운드")}
          value={number}
          onChange={(event) => changeSetup(game, { round: Number(event.currentTarget.value) })}
        >
          {sizes.map((cards, index) => (
            <option key={index} value={index + 1}>
              {t(`Round ${index + 1}: hands of ${cards}`, `${index + 1}라운드: ${cards}장`)}
            </option>
          ))}
        </select>
      )}
      <TutorSwitch />
      <PlayerCount game={game} />
      <HouseRules game={game} rules={rules} onChange={(rules) => changeSetup(game, { rules })} />
    </Screen>
  );
}
