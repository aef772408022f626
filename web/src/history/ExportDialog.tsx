/** Every way to take one game, or all of them, out of this browser. */
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { say, t } from "../language.ts";
import { useReply } from "../python/client.ts";
import { anythingStored, backupLink } from "../store/backups.ts";
import { backupFile, backupFileToShare, canShare, copyText, datedFile, download, share } from "../store/files.ts";
import { type Game, games } from "../store/games.ts";
import { insideApp, markCopied } from "../store/safety.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { Icon } from "../ui/Icon.tsx";
import { Waiting, Warning } from "../ui/Notices.tsx";

/** With no `game`, it is for all of them. */
export function ExportButton({ game }: { game?: Game }) {
  const [open, setOpen] = useState(false);
  const label = game ? t("Share or export", "공유·내보내기") : t("Back up or export", "백업·내보내기");
  return (
    <>
      <button type="button" class="button" disabled={!anythingStored()} onClick={() => setOpen(true)}>
        <Icon name="save" />
        {label}
      </button>
      {open && (
        <Dialog title={label} onClose={() => setOpen(false)}>
          <Ways game={game} />
        </Dialog>
      )}
    </>
  );
}

function Ways({ game }: { game?: Game }) {
  const chosen = game ? [game] : games.value;
  const { reply, error } = useReply("csv", { games: chosen });
  const sheet = reply?.csv ? datedFile(game?.game ?? "skullking-tichu", "csv", "text/csv", reply.csv) : null;
  const link = (
    <Way
      title={t("Link", "링크")}
      hint={
        game
          ? t("Anyone who opens it can keep this game.", "링크를 연 사람은 누구나 이 게임을 보관할 수 있습니다.")
          : t(
              "It carries every game. Open it, or paste it under Restore.",
              "모든 게임이 담깁니다. 링크를 열거나 ‘복원’에 붙여 넣으세요.",
            )
      }
    >
      <LinkButtons game={game} />
    </Way>
  );
  const saveBackup = () => {
    download(backupFile(game));
    if (!insideApp) markCopied(chosen);
  };
  const shareBackup = async () => {
    if (await share({ files: [backupFileToShare(game)] })) markCopied(chosen);
  };
  const linkFirst = game || insideApp;
  return (
    <>
      {insideApp && (
        <p class="advice">
          {t(
            "This app's browser may ignore downloads. Use the link.",
            "이 앱의 브라우저는 다운로드를 무시할 수 있습니다. 링크를 쓰세요.",
          )}
        </p>
      )}
      {linkFirst && link}
      <Way
        title={t("Backup file", "백업 파일")}
        hint={t("Restore reads it, on any phone.", "어느 기기에서든 ‘복원’으로 불러옵니다.")}
      >
        <div class="row">
          <Action label={t("Download backup", "백업 내려받기")} onClick={saveBackup} />
          {canShare({ files: [backupFileToShare(game)] }) && (
            <Action label={t("Share backup", "백업 공유")} onClick={shareBackup} />
          )}
        </div>
      </Way>
      <Way
        title={t("Score sheet", "점수표")}
        hint={t("It opens in a spreadsheet.", "스프레드시트에서 열 수 있습니다.")}
      >
        {!reply && !error && <Waiting words={t("Adding up the games…", "게임을 집계하는 중…")} />}
        <Warning>{error}</Warning>
        {reply?.notes.map((note) => (
          <Warning key={note.en}>{say(note)}</Warning>
        ))}
        {reply && !sheet && <p class="hint">{t("No round has been finished yet.", "아직 마친 라운드가 없습니다.")}</p>}
        {sheet && (
          <div class="row">
            <Action label={t("Download CSV", "CSV 내려받기")} onClick={() => download(sheet)} />
            {canShare({ files: [sheet] }) && (
              <Action label={t("Share CSV", "CSV 공유")} onClick={() => share({ files: [sheet] })} />
            )}
          </div>
        )}
      </Way>
      {!linkFirst && link}
    </>
  );
}

function Way({ title, hint, children }: { title: string; hint: string; children: ComponentChildren }) {
  return (
    <div class="way">
      <h3>
        {title} <small>{hint}</small>
      </h3>
      {children}
    </div>
  );
}

function Action({ label, onClick }: { label: string; onClick: () => void }) {
  return (
    <button type="button" class="button" onClick={onClick}>
      {label}
    </button>
  );
}

/** The link is made beforehand, as Safari shares and copies only during the tap itself. */
export function LinkButtons({ game }: { game?: Game }) {
  const [url, setUrl] = useState("");
  const [copied, setCopied] = useState<boolean | null>(null);
  const chosen = game ? [game] : games.value;
  useEffect(() => void backupLink(game).then(setUrl), [JSON.stringify(chosen)]);
  if (!url) return null;
  const copy = async () => {
    const done = await copyText(url);
    setCopied(done);
    if (done && game) markCopied(chosen);
  };
  const send = async () => {
    if (await share({ url })) markCopied(chosen);
  };
  return (
    <>
      <div class="row">
        {canShare({ url }) && <Action label={t("Share link", "링크 공유")} onClick={send} />}
        <Action label={copied ? t("Link copied", "링크 복사됨") : t("Copy link", "링크 복사")} onClick={copy} />
      </div>
      {copied === false && (
        <label class="way hint">
          {t("Select this and copy it:", "아래 링크를 선택해 복사하세요:")}
          <input readOnly value={url} onFocus={(event) => event.currentTarget.select()} />
        </label>
      )}
    </>
  );
}
