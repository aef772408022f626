import { useRef } from "preact/hooks";
import { HistoryScreen } from "./history/HistoryScreen.tsx";
import { SharedScreen } from "./history/SharedScreen.tsx";
import { t } from "./language.ts";
import { LazyPlay } from "./play/LazyPlay.tsx";
import { route } from "./route.ts";
import { RulesScreen } from "./rules/RulesScreen.tsx";
import { RulingScreen } from "./ruling/RulingScreen.tsx";
import { GameScreen } from "./score/GameScreen.tsx";
import { HomeScreen } from "./score/HomeScreen.tsx";
import { SetupScreen } from "./score/SetupScreen.tsx";
import { keepCopy } from "./store/files.ts";
import { GAME_NAMES, gameWithId } from "./store/games.ts";
import { preferences } from "./store/preferences.ts";
import { Icon } from "./ui/Icon.tsx";
import { Notices } from "./ui/Notices.tsx";

const TABS = [
  { name: "score", icon: "pad", label: () => t("Score", "점수") },
  { name: "play", icon: "cards", label: () => t("Play", "게임") },
  { name: "ruling", icon: "scales", label: () => t("Ruling", "판정") },
  { name: "rules", icon: "book", label: () => t("Rules", "규칙") },
  { name: "history", icon: "cup", label: () => t("History", "기록") },
] as const;

function CurrentScreen() {
  const [section, subject = "", detail, round] = route.value.path;
  const game = GAME_NAMES.find((name) => name === subject) ?? preferences.value.game ?? "skull-king";
  if (section === "play") return <LazyPlay />;
  if (section === "ruling") return <RulingScreen key={game} game={game} />;
  if (section === "rules") return <RulesScreen key={game} game={game} />;
  if (section === "history") {
    const past = detail && gameWithId(detail);
    if (!past) return <HistoryScreen key={game} game={game} />;
    const list = `#/history/${game}`;
    return <GameScreen key={past.id} game={past} round={Number(round)} list={list} home={`${list}/${past.id}`} />;
  }
  if (section === "shared") return <SharedScreen key={subject} link={route.value.hash} />;
  if (section === "new") return <SetupScreen key={game} game={game} />;
  const played = section === "game" && gameWithId(subject);
  if (!played) return <HomeScreen />;
  return (
    <GameScreen key={played.id} game={played} round={Number(detail)} list="#/score" home={`#/game/${played.id}`} />
  );
}

export function App() {
  const current = TABS.find((tab) => tab.name === route.value.path[0])?.name ?? "score";
  // A dispute interrupts a round, and a look at the rules interrupts a dispute, so each tab leads back to where
  // it was left. Going back to the score ends the interruption.
  const left = useRef<Partial<Record<typeof current, string>>>({});
  left.current = { ...(current === "score" ? {} : left.current), [current]: route.value.hash };
  return (
    <>
      <Notices onBackUp={() => keepCopy()} />
      <CurrentScreen />
      <nav class="tabs" aria-label={t("Sections", "메뉴")}>
        {TABS.map(({ name, icon, label }) => (
          <a
            key={name}
            href={((name !== current || name === "ruling") && left.current[name]) || `#/${name}`}
            aria-current={name === current ? "page" : undefined}
          >
            <Icon name={icon} />
            {label()}
          </a>
        ))}
      </nav>
    </>
  );
}
