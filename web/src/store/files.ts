/** The ways to get games out of the browser: a download, the share sheet and the clipboard. */
import { t } from "../language.ts";
import { announce } from "../ui/Notices.tsx";
import { backupLink, backupText } from "./backups.ts";
import { type Game, games, localTime } from "./games.ts";
import { insideApp, markCopied } from "./safety.ts";

export const datedFile = (name: string, ending: string, type: string, text: string) =>
  new File([text], `${name}-${localTime().slice(0, 10)}.${ending}`, { type });

export function download(file: File) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = file.name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export const backupFile = (only?: Game) =>
  datedFile("skullking-tichu-backup", "json", "application/json", backupText(only));

/** Chrome's share sheet takes a text file, and refuses JSON. */
export const backupFileToShare = (only?: Game) =>
  datedFile("skullking-tichu-backup", "txt", "text/plain", backupText(only));

export const canShare = (data: ShareData) => navigator.canShare?.(data) ?? ("share" in navigator && !data.files);

/** Whether it was sent. */
export async function share(data: ShareData): Promise<boolean> {
  try {
    await navigator.share(data);
    return true;
  } catch (error) {
    const cancelled = error instanceof DOMException && error.name === "AbortError";
    if (!cancelled) announce(t("This browser could not share it.", "이 브라우저에서는 공유하지 못했습니다."));
    return false;
  }
}

/** Whether it was copied. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

/**
 * Keep a copy in one tap: a backup of every game, or a link where a download may be ignored.
 * The link carries `game` alone if one is given.
 */
export async function keepCopy(game?: Game) {
  if (!insideApp) {
    download(backupFile());
    markCopied(games.value);
    return;
  }
  const url = await backupLink(game);
  const advice = t(
    "Paste the link into a chat or a note to keep it.",
    "링크를 대화방이나 메모에 붙여 넣어 보관하세요.",
  );
  let kept: boolean;
  if (canShare({ url })) kept = await share({ url });
  else if (await copyText(url)) {
    announce(`${t("Link copied.", "링크를 복사했습니다.")} ${advice}`);
    kept = true;
  } else kept = prompt(advice, url) !== null;
  if (kept) markCopied(game ? [game] : games.value);
}
