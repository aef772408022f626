/** What the page has to say whatever the screen: Python's start, trouble with storage, an update. */
import { signal } from "@preact/signals";
import { t } from "../language.ts";
import { update } from "../offline.ts";
import { failure, progress, status } from "../python/client.ts";
import { explain } from "../python/connection.ts";
import { trouble } from "../store/storage.ts";

const TOAST_MILLISECONDS = 4000;
const toast = signal("");
let timer: number | undefined;

export function announce(message: string) {
  toast.value = message;
  clearTimeout(timer);
  timer = window.setTimeout(() => {
    toast.value = "";
  }, TOAST_MILLISECONDS);
}

function Banner(props: { words: string; detail?: string; action: string; onAct: () => void }) {
  const { words, detail, action, onAct } = props;
  return (
    <div class="banner" role="alert">
      <p>
        {words} {detail && <small lang="en">({detail})</small>}
      </p>
      <button type="button" class="button" onClick={onAct}>
        {action}
      </button>
    </div>
  );
}

function troubleWords() {
  return trouble.value === "full"
    ? t(
        "Storage is full, so your latest taps are not saved. Back up, then delete old games.",
        "저장 공간이 가득 차 최근 입력을 저장하지 못했습니다. 백업한 뒤 지난 게임을 지워 주세요.",
      )
    : t(
        "This browser blocks storage, so games last only until the page is closed.",
        "브라우저가 저장을 막고 있어, 페이지를 닫으면 게임이 사라집니다.",
      );
}

const notLoaded = () => t("The rules could not be loaded.", "규칙을 불러오지 못했습니다.");

export function Notices({ onBackUp }: { onBackUp: () => void }) {
  return (
    <aside class="notices" aria-label={t("Notices", "알림")}>
      {status.value === "loading" && (
        // The last tenth stands for Python's start, once it has arrived.
        <progress aria-label={t("Loading the rules", "규칙을 불러오는 중")} value={0.05 + 0.85 * progress.value} />
      )}
      {failure.value && (
        <Banner
          words={`${notLoaded()} ${explain(failure.value)}`}
          detail={/server|old-browser|unknown/.test(failure.value.cause) ? failure.value.detail.slice(0, 120) : ""}
          action={t("Try again", "다시 시도")}
          onAct={() => location.reload()}
        />
      )}
      {trouble.value && <Banner words={troubleWords()} action={t("Back up", "백업")} onAct={onBackUp} />}
      {update.value && !trouble.value && (
        <Banner
          words={t("A new version is ready.", "새 버전이 준비됐습니다.")}
          action={t("Update", "업데이트")}
          onAct={update.value}
        />
      )}
      <p class="toast" role="status">
        {toast.value}
      </p>
    </aside>
  );
}

/** Stands where an answer will be: Python's progress, and after that any `words`. */
export function Waiting({ words }: { words?: string }) {
  if (status.value === "failed") return <p class="waiting">{notLoaded()}</p>;
  if (status.value === "ready") return words ? <p class="waiting">{words}</p> : null;
  const percent = Math.min(Math.round(100 * progress.value), 99);
  return <p class="waiting">{t(`Loading the rules… ${percent}%`, `규칙을 불러오는 중… ${percent}%`)}</p>;
}

export function Warning({ children }: { children?: string | null }) {
  return children ? (
    <p class="warning" role="alert">
      {children}
    </p>
  ) : null;
}
