import { useLayoutEffect, useState } from "preact/hooks";
import { say, type Text, t } from "../language.ts";
import { useReply } from "../python/client.ts";
import type { History } from "../python/contract.ts";
import { replace } from "../route.ts";
import { type GameName, games, unreadable } from "../store/games.ts";
import { Icon } from "../ui/Icon.tsx";
import { Waiting, Warning } from "../ui/Notices.tsx";
import { Screen } from "../ui/Screen.tsx";
import { GameSwitch } from "../ui/Segments.tsx";
import { ExportButton } from "./ExportDialog.tsx";
import { GameList } from "./GameList.tsx";
import { RestoreDialog } from "./RestoreDialog.tsx";
import { StorageAdvice } from "./StorageAdvice.tsx";

/** Each list as it was left. Drawn from the same reply, it has the same height, so Back finds its place at once. */
const left: Record<GameName, { reply?: History; scrolled: number }> = {
  "skull-king": { scrolled: 0 },
  tichu: { scrolled: 0 },
};

export function HistoryScreen({ game }: { game: GameName }) {
  const played = games.value.filter((each) => each.game === game);
  const { reply = left[game].reply, error } = useReply("history", { games: played });
  left[game].reply = reply;
  useLayoutEffect(() => {
    const content = document.querySelector(".content");
    content?.scrollTo(0, left[game].scrolled);
    return () => {
      left[game].scrolled = content?.scrollTop ?? 0;
    };
  }, []);
  const count = unreadable.value.length;
  return (
    <Screen
      title={t("History", "기록")}
      switcher={<GameSwitch game={game} onChoose={(other) => replace(`#/history/${other}`)} />}
      dock={<Files />}
    >
      <Warning>
        {count > 0
          ? t(
              `Stored games that are damaged or from a newer version: ${count}. They are left untouched.`,
              `손상됐거나 더 새 버전에서 저장한 게임이 ${count}개 있습니다. 건드리지 않고 그대로 둡니다.`,
            )
          : null}
      </Warning>
      <StorageAdvice />
      {played.length === 0 ? (
        <p class="empty">
          <Icon name="cup" />
          {t("Games that you score will be kept here.", "점수를 기록한 게임이 여기에 쌓입니다.")}
        </p>
      ) : (
        <>
          {!reply && !error && <Waiting words={t("Adding up the games…", "게임을 집계하는 중…")} />}
          <Warning>{error}</Warning>
          <Club game={game} rows={reply?.clubs[game] ?? []} />
          <h2>{t("Games", "지난 게임")}</h2>
          <GameList
            games={played}
            standings={reply?.games}
            copies={reply?.copies}
            errors={reply?.errors}
            under={`#/history/${game}`}
          />
        </>
      )}
    </Screen>
  );
}

const SUCCESS = {
  "skull-king": { en: "Success is the share of bids made.", ko: "성공률은 예측을 맞힌 비율입니다." },
  tichu: { en: "Success is the share of calls made good.", ko: "성공률은 티츄 선언에 성공한 비율입니다." },
};

function Club({ game, rows: [headings, ...rows] }: { game: GameName; rows: Text[][] }) {
  if (rows.length === 0) return null;
  return (
    <table class="panel club" aria-label={t("Club table", "모임 순위")}>
      <caption>
        <small>{say(SUCCESS[game])}</small>
      </caption>
      <thead>
        <tr>
          {headings?.map((heading) => (
            <th scope="col" key={heading.en}>
              {say(heading)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([name, ...cells]) => (
          <tr key={name?.en}>
            <th scope="row">
              <span class="name">{name && say(name)}</span>
            </th>
            {cells.map((cell, column) => (
              <Figure key={column} words={say(cell)} />
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** A rate comes with its counts, which go under it. */
function Figure({ words }: { words: string }) {
  const [figure, counts] = words.split(" ");
  return (
    <td>
      {figure} <small>{counts}</small>
    </td>
  );
}

function Files() {
  const [restoring, setRestoring] = useState(false);
  return (
    <div class="row files">
      <ExportButton />
      <button type="button" class="button" onClick={() => setRestoring(true)}>
        <Icon name="load" />
        {t("Restore", "복원")}
      </button>
      {restoring && <RestoreDialog onClose={() => setRestoring(false)} />}
    </div>
  );
}
