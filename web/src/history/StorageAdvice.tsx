/** What the page asks of the host where the browser has not promised to keep the games. */
import { useState } from "preact/hooks";
import { t } from "../language.ts";
import { keepCopy } from "../store/files.ts";
import { type Game, games } from "../store/games.ts";
import { hasCopy, insideApp, installed, storageIsSafe } from "../store/safety.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { Icon } from "../ui/Icon.tsx";
import { LinkButtons } from "./ExportDialog.tsx";
import { RestoreDialog } from "./RestoreDialog.tsx";

/** The last step of a game. */
export function KeepCopy({ game }: { game: Game }) {
  return (
    <div class="row keep">
      <p class="hint">{t("This browser may clear your games.", "이 브라우저는 게임을 지울 수 있습니다.")}</p>
      <button type="button" class="button primary" onClick={() => keepCopy(game)}>
        <Icon name="save" />
        {t("Keep a copy", "사본 보관")}
      </button>
    </div>
  );
}

/** In a browser, the way to move the games to an installed page. In an empty installed page, the way to take them in. */
export function StorageAdvice() {
  const [open, setOpen] = useState<"install" | "restore" | null>(null);
  const none = games.value.length === 0;
  const uncopied = games.value.filter((game) => !hasCopy(game)).length;
  const close = () => setOpen(null);
  return (
    <>
      {installed && none && (
        <button type="button" class="advice" onClick={() => setOpen("restore")}>
          {t("Did you keep games in your browser?", "브라우저에 기록한 게임이 있나요?")}{" "}
          <b>{t("Bring them here", "여기로 가져오기")}</b>
        </button>
      )}
      {!installed && !none && !storageIsSafe.value && (
        <button type="button" class="advice" onClick={() => setOpen("install")}>
          {t("This browser may clear your games.", "이 브라우저는 게임을 지울 수 있습니다.")}{" "}
          {uncopied > 0 && t(`Games with no copy: ${uncopied}. `, `사본이 없는 게임 ${uncopied}개. `)}
          <b>{t("Keep them safe", "안전하게 보관하기")}</b>
        </button>
      )}
      {open === "restore" && <RestoreDialog onClose={close} />}
      {open === "install" && <InstallDialog onClose={close} />}
    </>
  );
}

function InstallDialog({ onClose }: { onClose: () => void }) {
  return (
    <Dialog title={t("Keep your games safe", "게임 안전하게 보관하기")} onClose={onClose}>
      <button type="button" class="button" onClick={() => keepCopy()}>
        <Icon name="save" />
        {t("Keep a copy of every game", "모든 게임의 사본 보관")}
      </button>
      <p class="hint">
        {t(
          "Safari clears a site after a week without a visit. A page on the home screen is safe from that, but may start empty. To move your games there:",
          "Safari는 일주일 동안 찾지 않은 사이트의 기록을 지웁니다. 홈 화면에 설치하면 지워지지 않지만, 빈 상태로 시작할 수 있습니다. 게임을 옮기는 방법:",
        )}
      </p>
      <ol class="steps">
        <li>
          {t("Copy the link that carries them.", "게임이 담긴 링크를 복사합니다.")}
          <LinkButtons />
        </li>
        <li>
          {insideApp && t("Open this page in Safari or Chrome. ", "이 페이지를 Safari나 Chrome에서 엽니다. ")}
          {t(
            "In the browser's Share button or menu, choose “Add to Home Screen”.",
            "브라우저의 공유 버튼이나 메뉴에서 ‘홈 화면에 추가’를 고릅니다.",
          )}
        </li>
        <li>
          {t(
            "Open the page from the home screen. If your games are not there, tap “Bring them here” and paste the link.",
            "홈 화면에서 페이지를 엽니다. 게임이 없으면 ‘여기로 가져오기’를 누르고 링크를 붙여 넣습니다.",
          )}
        </li>
      </ol>
    </Dialog>
  );
}
