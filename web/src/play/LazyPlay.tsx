import type { FunctionComponent } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../language.ts";
import { Warning } from "../ui/Notices.tsx";
import { Screen } from "../ui/Screen.tsx";

let Loaded: FunctionComponent | undefined;

/** Stands in until play's screens have been fetched. */
export function LazyPlay() {
  const [state, setState] = useState<"loading" | "loaded" | "failed">("loading");
  useEffect(() => {
    import("./play.tsx").then(
      ({ PlayScreen }) => {
        Loaded = PlayScreen;
        setState("loaded");
      },
      () => setState("failed"),
    );
  }, []);
  if (Loaded) return <Loaded />;
  return (
    <Screen title={t("Play", "게임")}>
      {state === "failed" && (
        <>
          <Warning>{t("The first game needs a connection.", "처음 한 번은 인터넷 연결이 필요합니다.")}</Warning>
          <button type="button" class="button" onClick={() => location.reload()}>
            {t("Try again", "다시 시도")}
          </button>
        </>
      )}
    </Screen>
  );
}
