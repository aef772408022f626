import { useRef, useState } from "preact/hooks";
import { t } from "../language.ts";
import { readBackup, restore } from "../store/backups.ts";
import { installed } from "../store/safety.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { Icon } from "../ui/Icon.tsx";

/** Add the games of a backup file, or of a link: an installed page has no address bar to open one in. */
export function RestoreDialog({ onClose }: { onClose: () => void }) {
  const chooser = useRef<HTMLInputElement>(null);
  const [pasted, setPasted] = useState("");
  const [report, setReport] = useState<string[]>([]);
  const take = async (source?: File | string) => {
    if (!source) return;
    setReport([t("Reading the backup…", "백업을 읽는 중…")]);
    const { reply, error } = await readBackup(source);
    setReport(reply ? restore(reply).report : [`${error} ${t("Nothing was changed.", "아무것도 바꾸지 않았습니다.")}`]);
    if (reply) setPasted("");
    if (chooser.current) chooser.current.value = "";
  };
  return (
    <Dialog title={t("Restore", "복원")} onClose={onClose}>
      <p class="hint">
        {installed
          ? t(
              "To bring games from your browser, open this page there and tap History, “Back up or export”, “Copy link”. Then paste the link here.",
              "브라우저의 게임을 가져오려면, 브라우저에서 이 페이지를 열고 ‘기록’, ‘백업·내보내기’, ‘링크 복사’를 차례로 누른 뒤 여기에 붙여 넣으세요.",
            )
          : t("The games are added to those here.", "지금 있는 게임은 그대로 두고 백업의 게임을 더합니다.")}
      </p>
      <form
        class="row paste"
        onSubmit={(event) => {
          event.preventDefault();
          void take(pasted);
        }}
      >
        <input
          aria-label={t("Paste a link", "링크 붙여 넣기")}
          placeholder={t("Paste a link", "링크 붙여 넣기")}
          autocomplete="off"
          value={pasted}
          onInput={(event) => setPasted(event.currentTarget.value)}
        />
        <button type="submit" class="button" disabled={!pasted.trim()}>
          {t("Add", "가져오기")}
        </button>
      </form>
      <button type="button" class="button" onClick={() => chooser.current?.click()}>
        <Icon name="load" />
        {t("Choose a backup file", "백업 파일 고르기")}
      </button>
      <input ref={chooser} type="file" hidden onChange={(event) => take(event.currentTarget.files?.[0])} />
      <div class="report" role="status">
        {report.map((line) => (
          <p key={line}>{line}</p>
        ))}
      </div>
    </Dialog>
  );
}
