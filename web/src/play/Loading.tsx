import { t } from "../language.ts";
import { Warning } from "../ui/Notices.tsx";
import { failure, progress } from "./engine.ts";

/** Stands where an answer will be: the download's progress, or why no answer will come. */
export function Loading({ error }: { error?: string }) {
  if (failure.value) {
    return (
      <div class="loading">
        <Warning>{failure.value}</Warning>
        <button type="button" class="button" onClick={() => location.reload()}>
          {t("Try again", "다시 시도")}
        </button>
      </div>
    );
  }
  if (error) return <Warning>{error}</Warning>;
  const fetching = progress.value < 1;
  const words = fetching ? t("Loading the opponents…", "상대를 불러오는 중…") : t("Getting ready…", "준비하는 중…");
  return (
    <div class="loading waiting">
      {words}
      <progress key={fetching} aria-label={words} value={fetching ? progress.value : undefined} />
    </div>
  );
}
