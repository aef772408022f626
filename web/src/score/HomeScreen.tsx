import { GameTile } from "../cards/GameTile.tsx";
import { GameList } from "../history/GameList.tsx";
import { StorageAdvice } from "../history/StorageAdvice.tsx";
import { t } from "../language.ts";
import { worksOffline } from "../offline.ts";
import { useReply } from "../python/client.ts";
import { GAME_NAMES, games } from "../store/games.ts";
import { Icon } from "../ui/Icon.tsx";
import { Waiting } from "../ui/Notices.tsx";
import { Screen } from "../ui/Screen.tsx";

const RECENT = 3;
/** Set by `make site`, which publishes the reports and the manual beside the page. */
const REPORTS: string | undefined = import.meta.env.VITE_REPORTS;

export function HomeScreen() {
  const recent = games.value.slice(0, RECENT);
  const { reply } = useReply("history", { games: recent });
  return (
    <Screen title={t("Skull King & Tichu", "스컬킹 & 티츄")}>
      <div class="tiles">
        {GAME_NAMES.map((game) => (
          <GameTile
            key={game}
            game={game}
            links={[
              [`#/new/${game}`, t("Keep score", "점수 기록")],
              [`#/play/new/${game}`, t("Play", "컴퓨터와 게임")],
            ]}
          />
        ))}
      </div>
      {recent.length > 0 && <h2>{t("Recent games", "최근 게임")}</h2>}
      <GameList games={recent} standings={reply?.games} under="#/game" />
      <StorageAdvice />
      <Waiting />
      {REPORTS && (
        <a class="text-button" href={REPORTS}>
          {t("What the statistics say", "통계 보고서 보기")}
          <Icon name="next" />
        </a>
      )}
      {REPORTS && (
        <a class="text-button" href={t("manual/start/host.html", "manual/start/host.ko.html")}>
          {t("Read the manual", "사용 안내 보기")}
          <Icon name="next" />
        </a>
      )}
      {worksOffline.value && (
        <p class="hint offline">
          <Icon name="check" />
          {t("Ready to work offline", "오프라인에서도 쓸 수 있습니다")}
        </p>
      )}
      <a class="text-button licences" href="licences.html" target="_blank" rel="noopener">
        {t("Licences", "라이선스")}
      </a>
    </Screen>
  );
}
