/** How quickly play answers in Chromium, and its playouts side by side with the native kernel's. */
import { readdirSync, readFileSync } from "node:fs";
import { cpus, loadavg } from "node:os";
import { gzipSync } from "node:zlib";
import { expect } from "@playwright/test";
import { beside, follow, press, tap, test } from "./site.ts";
import {
  asked,
  deal,
  type Exchange,
  exchanges,
  firmAnswer,
  native,
  openPlay,
  playOn,
  storedPractices,
} from "./table.ts";

const HANDS = {
  "skull-king": ["G3", "G12", "P7", "P14", "Y2", "Y9", "B5", "B13", "escape", "pirate"],
  tichu: ["G2", "S5", "B9", "R9", "GQ", "SA", "RA", "phoenix"],
};
const HINTS = 16;

const took = ({ sent, answered }: Exchange) => answered - sent;

function summary(times: number[]) {
  const sorted = times.toSorted((a, b) => a - b).map(Math.round);
  return `${sorted[sorted.length >> 1]} (${sorted[Math.floor(0.95 * sorted.length)]}, ${sorted.at(-1)})`;
}

function megabytes(game: string) {
  const others = Object.keys(HANDS).filter((other) => other !== game);
  const names = readdirSync(beside("../dist/assets")).filter(
    (name) => name.startsWith("play-") && !others.some((other) => name.startsWith(`play-${other}-`)),
  );
  return names.reduce((sum, name) => sum + gzipSync(readFileSync(beside(`../dist/assets/${name}`))).length, 0) / 1e6;
}

for (const [game, cards] of Object.entries(HANDS)) {
  test(`play: ${game}`, async ({ page, browser, site }) => {
    await openPlay(page, `${site.url}#/play/new/${game}`);
    await deal(page);
    const hints = [];
    for (let turn = 0; !(await page.getByRole("link", { name: "Review" }).count()); turn++) {
      await playOn(page, 1);
      await page.waitForTimeout(200); // for the opponents to answer
      if (hints.length === HINTS || !(await asked(page).count()) || turn % 3) continue;
      const before = (await exchanges(page, "hint")).length;
      await tap(page, "Hint");
      await page.locator(".options").waitFor();
      hints.push(took((await exchanges(page, "hint"))[before] as Exchange));
      await tap(page, "Hint");
    }
    const moves = (await exchanges(page, "next")).filter(({ reply }) => reply && !reply.startsWith("0 "));

    await follow(page, "Review");
    await expect.poll(async () => (await storedPractices(page))[0].errorRate, { timeout: 0 }).toBeTruthy();
    const review = await exchanges(page, "review");

    await page.goto(`${site.url}#/play/hand/${game}`);
    for (const card of cards) await press(page.locator(`[data-card="${card}"]`));
    await press(page.locator(".dock .primary"));
    await firmAnswer(page).waitFor({ timeout: 0 });
    const steps = await exchanges(page, "real-hand");
    const span = (all: Exchange[]) => (all.at(-1) as Exchange).answered - (all[0] as Exchange).sent;

    console.log(
      `${game} in Chromium ${browser.version()}, ${cpus().length} × ${cpus()[0]?.model}, load ${loadavg()[0]}`,
    );
    console.table({
      "playouts, time over native": (span(steps) / native("milliseconds", { game, cards })).toFixed(2),
      "an opponent's move, ms: median (95th percentile, most)": summary(moves.map(took)),
      "a hint's first figures, ms": summary(hints),
      "review of the whole game, s": (span(review) / 1000).toFixed(1),
      "rounds and decisions reviewed": `${review[0]?.rounds.length}, ${review.at(-1)?.reply.error_rate.n}`,
      "further download, MB gzipped": megabytes(game).toFixed(2),
    });
  });
}
