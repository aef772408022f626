/** Backups, as the text of a file or packed into a link. Making one needs no Python, so it works whatever has failed. */
import { batch } from "@preact/signals";
import * as v from "valibot";
import { say, t } from "../language.ts";
import { ask } from "../python/client.ts";
import type { Backup } from "../python/contract.ts";
import { COPY, copiesOf, type Game, games, saveGame, storedIds, unreadable, VERSION } from "./games.ts";
import { markCopied } from "./safety.ts";
import { continues, hasEntry } from "./steps.ts";
import { allStored, keys, read, write } from "./storage.ts";

const LARGEST_BACKUP = 16 * 2 ** 20;
const PRACTICE = "practice:";
const LINK = "#/shared/";
const Versioned = v.looseObject({ version: v.number() });

/** A backup of one game, or of all: with the practice games, and the records that this version cannot read. */
export function backupText(only?: Game): string {
  const heading = { backup: "skullking-tichu", version: VERSION };
  if (only) return JSON.stringify({ ...heading, games: [{ ...only, undone: [] }] });
  const unread = unreadable.value.map((text) => v.parse(v.fallback(v.pipe(v.string(), v.parseJson()), text), text));
  const practice = practiceKeys().map((key) => [key.slice(PRACTICE.length), read(key, v.unknown())]);
  return JSON.stringify({ ...heading, games: [...games.value, ...unread], practice: Object.fromEntries(practice) });
}

const practiceKeys = () => keys().filter((key) => key.startsWith(PRACTICE));

export const anythingStored = () => games.value.length + unreadable.value.length + practiceKeys().length > 0;

/** The games travel after the `#`, which no server sees. */
export async function backupLink(only?: Game): Promise<string> {
  const packed = new Blob([backupText(only)]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  const safe = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  // A messenger leaves a final dash out of a link.
  return `${location.origin}${location.pathname}${LINK}${safe}/g`;
}

async function unpack(link: string): Promise<string> {
  const packed = link.split(LINK)[1]?.match(/^[\w-]*/)?.[0] ?? "";
  const bytes = Uint8Array.from(atob(packed.replaceAll("-", "+").replaceAll("_", "/")), (char) => char.charCodeAt(0));
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output) {
      size += chunk.length;
      if (size > LARGEST_BACKUP) throw new RangeError("too large");
      output.enqueue(chunk);
    },
  });
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate")).pipeThrough(limit);
  return new Response(stream).text();
}

type Reading = { reply?: Backup; error?: string };

/** Read a file, a link, or a backup's text that was pasted. */
export async function readBackup(source: File | string): Promise<Reading> {
  if ((typeof source === "string" ? source.length : source.size) > LARGEST_BACKUP) {
    return { error: t("This is too large to be a backup.", "백업이라기에는 너무 큽니다.") };
  }
  const given = typeof source === "string" ? source.trim() : await source.text().catch(() => null);
  if (given === null) return { error: t("The file could not be read.", "파일을 읽지 못했습니다.") };
  const text = given.includes(LINK) && !given.startsWith("{") ? await unpack(given).catch(() => null) : given;
  if (text !== null) return ask("backup", { text });
  return {
    error: t(
      "This link is damaged or was cut short. Ask for it to be sent again.",
      "링크가 손상됐거나 중간에 잘렸습니다. 다시 보내 달라고 하세요.",
    ),
  };
}

type Outcome = "restored" | "known" | "conflict";

/** Add a backup's games to those here. Returns each as it is now stored, and what to tell the host. */
export function restore(backup: Backup): { stored: Game[]; report: string[] } {
  const taken = batch(() => backup.games.filter(hasEntry).map(takeIn));
  const practice = Object.entries(backup.practice).filter(([id, record]) => takeInPractice(id, record)).length;
  markCopied(taken.filter(({ outcome }) => outcome !== "known").map(({ game }) => game));
  const count = (outcome: Outcome) => taken.filter((each) => each.outcome === outcome).length;
  const [known, conflicts] = [count("known"), count("conflict")];
  const added = taken.length - known;
  const report = [
    t(`Games restored: ${added}.`, `게임 ${added}개를 복원했습니다.`),
    known > 0 && t(`Already here: ${known}.`, `${known}개는 이미 있습니다.`),
    conflicts > 0 &&
      t(
        `Games that differ from the copy here: ${conflicts}. Both copies are kept and marked in History, and only one counts.`,
        `${conflicts}개는 이 기기의 기록과 다릅니다. 두 사본을 모두 남겨 기록에 표시했고, 순위에는 하나만 셉니다.`,
      ),
    practice > 0 && t(`Practice games restored: ${practice}.`, `연습 게임 ${practice}개를 복원했습니다.`),
    ...backup.skipped.map(say),
    !allStored() &&
      t(
        "The games are open, but could not all be stored on this phone. Keep the backup.",
        "게임을 열었지만 이 기기에 모두 저장하지는 못했습니다. 백업을 지우지 마세요.",
      ),
  ];
  return { stored: taken.map(({ game }) => game), report: report.filter((line) => line !== false) };
}

/** Of two copies of a game, the one that went on from the other is kept. If they conflict, both are. */
function takeIn(incoming: Game): { outcome: Outcome; game: Game } {
  const copies = copiesOf(incoming.id);
  const later = copies.find((here) => continues(here, incoming));
  if (later) return { outcome: "known", game: later };
  const earlier = copies.find((here) => continues(incoming, here));
  let id = earlier?.id ?? incoming.id;
  while (!earlier && storedIds().includes(id)) id += COPY;
  const game = { ...incoming, id };
  saveGame(game);
  return { outcome: copies.length > 0 && !earlier ? "conflict" : "restored", game };
}

function takeInPractice(id: string, record: unknown): boolean {
  if (!v.is(Versioned, record)) return false;
  const here = read(PRACTICE + id, v.unknown());
  if (here === null) write(PRACTICE + id, record);
  return here === null || (JSON.stringify(here) !== JSON.stringify(record) && takeInPractice(id + COPY, record));
}
