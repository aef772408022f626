import { catalog } from "virtual:python";
import { say, t } from "../language.ts";
import { useReply } from "../python/client.ts";
import { replace } from "../route.ts";
import { type GameName, startGame } from "../store/games.ts";
import { rememberTable } from "../store/preferences.ts";
import { usualTable } from "../store/tables.ts";
import { Warning } from "../ui/Notices.tsx";
import { Screen } from "../ui/Screen.tsx";
import { TableForm } from "./TableForm.tsx";

export function SetupScreen({ game }: { game: GameName }) {
  const typed = usualTable(game);
  const table = { players: typed.players.map((name) => name.trim()).filter(Boolean), rules: typed.rules };
  const [least, most] = catalog[game].seats;
  const tooFew = table.players.length < least;
  const { error, fresh } = useReply("table", { game, ...table });
  const problem = !tooFew && fresh ? error : null;
  const start = () => {
    rememberTable(game, table);
    replace(`#/game/${startGame(game, table)}/1`);
  };
  return (
    <Screen
      title={say(catalog[game].title)}
      subtitle={t("New game", "새 게임")}
      back="#/score"
      dock={
        <>
          <Warning>{problem}</Warning>
          {tooFew && (
            <p class="prompt hint">
              {least === most
                ? t(`Type all ${least} names.`, `${least}명의 이름을 모두 넣으세요.`)
                : t(
                    `Type at least ${least} names. Empty boxes are left out.`,
                    `이름을 ${least}명 이상 넣으세요. 빈칸은 빠집니다.`,
                  )}
            </p>
          )}
          <button type="button" class="button primary" disabled={tooFew || Boolean(problem)} onClick={start}>
            {t("Start", "시작")}
          </button>
        </>
      }
    >
      <TableForm game={game} table={typed} onChange={(changed) => rememberTable(game, changed)} />
    </Screen>
  );
}
