/** What a link carries. Nothing is stored until the reader asks. */
import { catalog } from "virtual:python";
import { useState } from "preact/hooks";
import { dateAndTime, say, t } from "../language.ts";
import { useReply, useWork } from "../python/client.ts";
import { replace } from "../route.ts";
import { RulesInForce } from "../score/controls.tsx";
import { Overview, Winners } from "../score/Standings.tsx";
import { readBackup, restore } from "../store/backups.ts";
import type { Game } from "../store/games.ts";
import { askToPersist, insideApp } from "../store/safety.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { Waiting, Warning } from "../ui/Notices.tsx";
import { Screen } from "../ui/Screen.tsx";

export function SharedScreen({ link }: { link: string }) {
  const { reply: backup, error } = useWork(link, readBackup).result ?? {};
  const [kept, setKept] = useState<ReturnType<typeof restore>>();
  const count = backup?.games.length ?? 0;
  const only = count === 1 ? backup?.games[0] : undefined;
  const keep = () => {
    askToPersist();
    setKept(backup && restore(backup));
  };
  const leave = () => {
    const game = kept?.stored[0];
    replace(game ? `#/history/${game.game}${only ? `/${game.id}` : ""}` : "#/history");
  };
  const dock = backup && (
    <button type="button" class="button primary" onClick={keep}>
      {only ? t("Keep this game", "이 게임 보관하기") : t("Keep these games", "모두 보관하기")}
    </button>
  );
  return (
    <Screen
      title={only ? say(catalog[only.game].title) : t("Shared games", "공유받은 게임")}
      subtitle={only && dateAndTime(only.started)}
      back="#/score"
      dock={dock}
    >
      <Waiting />
      <Warning>{error}</Warning>
      {backup?.skipped.map((reason) => (
        <Warning key={reason.en}>{say(reason)}</Warning>
      ))}
      {only ? (
        <Preview game={only} />
      ) : (
        backup && <p>{t(`Games in this link: ${count}.`, `이 링크에 게임 ${count}개가 담겨 있습니다.`)}</p>
      )}
      {backup && insideApp && (
        <p class="advice">
          {t(
            "This app has a browser of its own. To keep the game with your others, open the link in your usual browser.",
            "이 앱의 브라우저는 저장 공간이 따로입니다. 다른 게임과 함께 두려면 평소 쓰는 브라우저에서 링크를 여세요.",
          )}
        </p>
      )}
      {kept && (
        <Dialog title={t("Restore", "복원")} onClose={leave}>
          {kept.report.map((line) => (
            <p key={line}>{line}</p>
          ))}
        </Dialog>
      )}
    </Screen>
  );
}

function Preview({ game }: { game: Game }) {
  const { reply: sheet, error } = useReply("sheet", { game });
  if (!sheet) return <Warning>{error}</Warning>;
  return (
    <>
      <RulesInForce sheet={sheet} />
      <Winners sheet={sheet} />
      <Overview sheet={sheet} />
    </>
  );
}
