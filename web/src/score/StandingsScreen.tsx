import { catalog } from "virtual:python";
import { useState } from "preact/hooks";
import { figure, say, signed, t } from "../language.ts";
import { go, replace } from "../route.ts";
import { exportCsv } from "../store/files.ts";
import { deleteGame, entry, type Game, startGame } from "../store/games.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { Icon } from "../ui/Icon.tsx";
import { Waiting, Warning } from "../ui/Notices.tsx";
import { Screen } from "../ui/Screen.tsx";
import { roundName, type Sheet, TableButton, UndoButton } from "./controls.tsx";
import { Graph, Swatch } from "./Graph.tsx";
import { Side } from "./Side.tsx";

function firstOpenRound(game: Game) {
  let round = 1;
  while (entry(game, round, "done")) round++;
  return round;
}

interface Props {
  game: Game;
  sheet?: Sheet;
  error?: string;
  list: string;
}

export function StandingsScreen({ game, sheet, error, list }: Props) {
  const over = Boolean(sheet?.winners.length);
  const next = sheet ? sheet.played + 1 : firstOpenRound(game);
  const problem = sheet?.rounds.at(-1)?.problem;
  const proceed = () => (over ? go(`#/game/${startGame(game.game, game)}/1`) : replace(`#/game/${game.id}/${next}`));
  const progress = sheet?.played ? t(`After round ${sheet.played}`, `${sheet.played}라운드까지`) : undefined;
  return (
    <Screen
      title={say(catalog[game.game].title)}
      subtitle={over ? t("Final standings", "최종 순위") : progress}
      back={list}
      actions={<TableButton game={game} />}
      dock={
        <>
          <Warning>{error}</Warning>
          <Warning>
            {problem &&
              `${roundName(next)}: ${say(problem.reason)} ${t("Scoring goes on once it is mended.", "고치면 이어서 계산합니다.")}`}
          </Warning>
          <div class="row">
            <button type="button" class="button primary" disabled={Boolean(error)} onClick={proceed}>
              {over ? t("Rematch", "한 게임 더") : roundName(next)}
              <Icon name="next" />
            </button>
            <UndoButton game={game} />
          </div>
        </>
      }
    >
      <Waiting />
      {sheet && over && <Winners sheet={sheet} />}
      {sheet && (
        <div class="overview">
          <Ranking game={game} sheet={sheet} />
          {sheet.played > 0 && <Graph sheet={sheet} />}
        </div>
      )}
      {sheet && sheet.played > 0 && <Rounds game={game} sheet={sheet} />}
      <Housekeeping game={game} list={list} />
    </Screen>
  );
}

function Winners({ sheet: { winners, sides } }: { sheet: Sheet }) {
  return (
    <div class="winners" role="status">
      <Icon name="crown" />
      <p>{winners.length > 1 ? t("A shared win", "공동 우승") : t("Winner", "우승")}</p>
      <h2>{winners.map((side) => sides[side]).join(", ")}</h2>
    </div>
  );
}

function Ranking({ game, sheet: { totals, places, rounds, played } }: { game: Game; sheet: Sheet }) {
  const ranked = places
    .map((place, side) => ({ side, place, gain: rounds[played - 1]?.scores[side] ?? null }))
    .sort((a, b) => a.place - b.place);
  return (
    <ol class="panel ranking" aria-label={t("Standings", "순위")}>
      {ranked.map(({ side, place, gain }) => (
        <li key={side}>
          <span class="place" data-first={played > 0 && place === 1}>
            {place}
          </span>
          <Side game={game} side={side} />
          <Swatch side={side} />
          <span class="points" data-sign={Math.sign(gain ?? 0)}>
            {gain !== null && signed(gain)}
          </span>
          <b>{figure(totals[side] ?? 0)}</b>
        </li>
      ))}
    </ol>
  );
}

function Rounds({ game, sheet }: { game: Game; sheet: Sheet }) {
  return (
    <>
      <h2>
        {t("Rounds", "라운드별 점수")}{" "}
        <small>{t("Tap a round's number to correct it", "번호를 누르면 고칠 수 있습니다")}</small>
      </h2>
      <table class="panel rounds">
        <thead>
          <tr>
            <th scope="col">
              <span class="unseen">{t("Round", "라운드")}</span>
            </th>
            {sheet.sides.map((_, side) => (
              <th scope="col" key={side}>
                <Side game={game} side={side} />
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {sheet.rounds.slice(0, sheet.played).map(({ scores }, index) => (
            <tr key={index}>
              <th scope="row">
                <a
                  class="cell"
                  href={`#/game/${game.id}/${index + 1}`}
                  aria-label={t(`Correct round ${index + 1}`, `${index + 1}라운드 고치기`)}
                >
                  {index + 1}
                </a>
              </th>
              {scores.map((score, side) => (
                <td key={side} class="points" data-sign={Math.sign(score ?? 0)}>
                  {signed(score ?? 0)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}

function Housekeeping({ game, list }: Props) {
  const [deleting, setDeleting] = useState(false);
  const remove = () => {
    replace(list);
    deleteGame(game.id);
  };
  const choices = (
    <div class="row">
      <button type="button" class="button" onClick={() => setDeleting(false)}>
        {t("Keep it", "그대로 두기")}
      </button>
      <button type="button" class="button danger" onClick={remove}>
        {t("Delete for good", "영구 삭제")}
      </button>
    </div>
  );
  return (
    <div class="row">
      <button type="button" class="button" onClick={() => exportCsv(game.game, [game])}>
        <Icon name="save" />
        {t("Export CSV", "CSV 내보내기")}
      </button>
      <button type="button" class="button" onClick={() => setDeleting(true)}>
        <Icon name="bin" />
        {t("Delete", "삭제")}
      </button>
      {deleting && (
        <Dialog
          title={t("Delete this game?", "이 게임을 삭제할까요?")}
          onClose={() => setDeleting(false)}
          footer={choices}
        >
          <p>{game.players.join(", ")}</p>
          <p class="hint">{t("This cannot be undone.", "삭제하면 되돌릴 수 없습니다.")}</p>
        </Dialog>
      )}
    </div>
  );
}
