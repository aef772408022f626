/** Play's screens. The page fetches this module, and all that it needs, only for those who open it. */
import { route } from "../route.ts";
import { GAME_NAMES } from "../store/games.ts";
import { HandScreen } from "./HandScreen.tsx";
import { NewGameScreen } from "./NewGameScreen.tsx";
import { PlayHome } from "./PlayHome.tsx";
import { ReviewScreen } from "./ReviewScreen.tsx";
import { inProgress, practiceWithId } from "./store.ts";
import { TableScreen } from "./TableScreen.tsx";
import "./table.css";
import "./screens.css";

function CurrentScreen() {
  const [, screen, subject = "", detail] = route.value.path;
  const name = GAME_NAMES.find((game) => game === subject);
  const game = practiceWithId(subject);
  if (screen === "new" && name) return <NewGameScreen key={name} game={name} />;
  if (screen === "hand" && name) return <HandScreen key={name} game={name} answering={detail === "answer"} />;
  if (screen === "game" && game?.opponents) return <TableScreen key={game.id} game={game} opponents={game.opponents} />;
  if (screen === "review" && game && game.rounds.length > Number(inProgress(game))) {
    return <ReviewScreen key={`${game.id} ${game.seating.seat}`} game={game} atTable={detail === "table"} />;
  }
  return <PlayHome />;
}

/** Play's styles hold within this element alone. */
export function PlayScreen() {
  return (
    <div class="play">
      <CurrentScreen />
    </div>
  );
}
