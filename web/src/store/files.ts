/** Exports and backups. */
import { batch } from "@preact/signals";
import { t } from "../language.ts";
import { ask } from "../python/client.ts";
import { announce } from "../ui/Notices.tsx";
import { alike, type Game, games, gameWithId, localTime, rewound, saveGame } from "./games.ts";
import { allStored, VERSION } from "./storage.ts";

const LARGEST_BACKUP = 16 * 2 ** 20;

function download(name: string, type: string, text: string) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

const today = () => localTime().slice(0, 10);

export async function exportCsv(name: string, chosen: Game[]) {
  const { reply, error } = await ask("csv", { games: chosen });
  if (!reply) announce(error);
  else download(`${name}-${today()}.csv`, "text/csv", reply.csv);
}

/** It needs no Python, so it works whatever else has failed. */
export function saveBackup() {
  const backup = { backup: "skullking-tichu", version: VERSION, games: games.value };
  download(`skullking-tichu-backup-${today()}.json`, "application/json", JSON.stringify(backup));
}

/** Add a backup's games to those here. Returns what to tell the host. */
export async function restoreBackup(file: File): Promise<string> {
  const untouched = t("Nothing was changed.", "아무것도 바꾸지 않았습니다.");
  if (file.size > LARGEST_BACKUP) {
    return `${t("This file is too large to be a backup.", "백업 파일이라기에는 너무 큽니다.")} ${untouched}`;
  }
  const text = await file.text().catch(() => null);
  if (text === null) return `${t("The file could not be read.", "파일을 읽지 못했습니다.")} ${untouched}`;
  const { reply, error } = await ask("backup", { text });
  if (!reply) return `${error} ${untouched}`;
  const added = batch(() => reply.games.filter(takeIn).length);
  if (!allStored()) {
    return t(
      "The games are open, but could not all be stored on this phone. Keep the backup.",
      "게임을 열었지만 이 기기에 모두 저장하지는 못했습니다. 백업 파일을 지우지 마세요.",
    );
  }
  const known = reply.games.length - added;
  return t(
    `Games restored: ${added}.${known ? ` Already here: ${known}.` : ""}`,
    `게임 ${added}개를 복원했습니다.${known ? ` ${known}개는 이미 있습니다.` : ""}`,
  );
}

/** Of two copies of a game, the one that has gone further is kept. If they have parted ways, both are. */
function takeIn(game: Game): boolean {
  const here = gameWithId(game.id);
  if (here && continues(here, game)) return false;
  if (here && !continues(game, here)) return takeIn({ ...game, id: `${game.id}-copy` });
  saveGame(game);
  return true;
}

const continues = (later: Game, earlier: Game) => alike(rewound(later, earlier.steps.length), earlier);
