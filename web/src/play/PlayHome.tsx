import { catalog } from "virtual:python";
import { useState } from "preact/hooks";
import { GameTile } from "../cards/GameTile.tsx";
import { figure, language, say, t } from "../language.ts";
import { GAME_NAMES, type GameName } from "../store/games.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { Icon, IconButton } from "../ui/Icon.tsx";
import { Warning } from "../ui/Notices.tsx";
import { Screen } from "../ui/Screen.tsx";
import { Trend } from "./charts.tsx";
import { keptOffline } from "./engine.ts";
import { OpenFile } from "./files.tsx";
import { deletePractice, inProgress, lastRound, type Practice, practices, unreadablePractices } from "./store.ts";
import { levelName } from "./words.ts";

const GAMES_IN_A_TREND = 20;

function standing(game: Practice) {
  if (!game.opponents) return game.seating.names.join(", ");
  if (!game.result) return t(`Continue round ${lastRound(game).number}`, `${lastRound(game).number}라운드 이어 하기`);
  const { ours, theirs } = game.result;
  const outcome = ours > theirs ? t("Won", "승리") : ours < theirs ? t("Lost", "패배") : t("Tied", "동점");
  return `${outcome} · ${figure(ours)} : ${figure(theirs)}`;
}

function Games({ games }: { games: Practice[] }) {
  const [doomed, setDoomed] = useState<Practice>();
  const date = new Intl.DateTimeFormat(language.value, {
    month: "short",
    day: "numeric",
    hour: "numeric",
    minute: "2-digit",
  });
  return (
    <ul class="practices">
      {games.map((game) => (
        <li key={game.id} class="panel row">
          <a href={`#/play/${inProgress(game) ? "game" : "review"}/${game.id}`}>
            <b class="name">{standing(game)}</b>
            <small>
              {say(catalog[game.seating.game].title)} ·{" "}
              {game.opponents ? levelName(game.opponents.level) : t("From a file", "파일에서")} ·{" "}
              {date.format(new Date(game.started))}
              {game.errorRate &&
                t(` · error rate ${game.errorRate.value.toFixed(1)}`, ` · 실수율 ${game.errorRate.value.toFixed(1)}`)}
            </small>
          </a>
          <IconButton icon="bin" label={t("Delete", "삭제")} onClick={() => setDoomed(game)} />
        </li>
      ))}
      {doomed && (
        <Dialog
          title={t("Delete this game?", "이 게임을 지울까요?")}
          onClose={() => setDoomed(undefined)}
          footer={
            <button
              type="button"
              class="button danger"
              onClick={() => {
                deletePractice(doomed.id);
                setDoomed(undefined);
              }}
            >
              {t("Delete it", "지우기")}
            </button>
          }
        >
          <p>{standing(doomed)}</p>
        </Dialog>
      )}
    </ul>
  );
}

/** The error rates of the games that have been reviewed. */
function Progress({ game }: { game: GameName }) {
  const rates = practices.value.flatMap(({ seating, errorRate }) => (seating.game === game && errorRate) || []);
  if (rates.length < 2) return null;
  const label = `${say(catalog[game].title)}: ${t("points lost for each decision", "결정 한 번에 잃은 점수")}`;
  return (
    <>
      <h2>{label}</h2>
      <Trend rates={rates.slice(0, GAMES_IN_A_TREND).reverse()} label={label} />
    </>
  );
}

export function PlayHome() {
  const [open, past] = [practices.value.filter(inProgress), practices.value.filter((game) => !inProgress(game))];
  const unreadable = unreadablePractices.value;
  return (
    <Screen title={t("Play", "게임")}>
      {open.length > 0 && <Games games={open} />}
      <div class="tiles">
        {GAME_NAMES.map((game) => (
          <GameTile
            key={game}
            game={game}
            links={[
              [`#/play/new/${game}`, t("Play", "컴퓨터와 게임")],
              [`#/play/hand/${game}`, t("Ask about a hand", "내 패 물어보기")],
            ]}
          />
        ))}
      </div>
      <OpenFile />
      {GAME_NAMES.map((game) => (
        <Progress key={game} game={game} />
      ))}
      {past.length > 0 && <h2>{t("Past games", "지난 게임")}</h2>}
      {past.length > 0 && <Games games={past} />}
      {unreadable > 0 && (
        <Warning>
          {t(
            `Games that are damaged or from a newer version, and are left as they are: ${unreadable}.`,
            `손상되었거나 더 새 버전에서 만든 게임 ${unreadable}개는 그대로 두었습니다.`,
          )}
        </Warning>
      )}
      {keptOffline.value.map((game) => (
        <p key={game} class="hint offline">
          <Icon name="check" />
          {t(
            `${say(catalog[game].title)} can be played offline`,
            `${say(catalog[game].title)}: 오프라인에서도 할 수 있습니다`,
          )}
        </p>
      ))}
    </Screen>
  );
}
