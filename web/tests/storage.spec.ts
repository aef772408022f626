import { readFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import {
  button,
  download,
  expectStandings,
  exported,
  follow,
  holdPython,
  openStored,
  sample,
  seat,
  storedGames,
  tap,
  tapUnanswered,
  test,
} from "./site.ts";

test.use({ serviceWorkers: "block" });

const NAMES = ["Ann", "Bob", "Cy", "Di"];
const PRACTICE = '{"version":1,"moves":[]}';

async function restore(page: Page, text: string, message: string) {
  await tap(page, "Restore");
  await page
    .locator("input[type=file]")
    .setInputFiles({ name: "backup.json", mimeType: "application/json", buffer: Buffer.from(text) });
  await expect(page.getByRole("dialog")).toContainText(message, { useInnerText: true });
  await tap(page, "Done");
}

test("what the first version stored still opens", async ({ page, site }) => {
  await openStored(page, site, "#/game/tichu1");
  await expectStandings(page, [
    ["Maximiliana Featherstonehaugh & 김수한무거북이와두루미", 1155],
    ["Bob & Di 🐉", 145],
  ]);
  await follow(page, "History");
  await expect(page.locator(".outcome").getByText("김수한무")).toBeInViewport();
  await tap(page, "Skull King");
  await expect(page.getByRole("link", { name: /Skull King/ })).toHaveCount(2);
});

test("a killed tab resumes where it was, and two tabs keep each other's taps", async ({ page, context, site }) => {
  holdPython(site);
  await page.goto(`${site.url}#/new/skull-king`);
  await seat(page, NAMES);
  await tapUnanswered(page, "Start", "1");
  await expect(button(page, "Ann, Bid: 1")).toBeVisible();
  const second = await context.newPage();
  await second.goto(site.url);
  await expect(button(second, "Ann, Bid: 1")).toBeVisible();
  await tapUnanswered(second, "0");
  await expect(button(page, "Bob, Bid: 0")).toBeVisible();
  await expect(button(second, "Bob, Bid: 0")).toBeVisible();
  await tapUnanswered(page, "1");
  await expect(button(second, "Cy, Bid: 1")).toBeVisible();
  await page.close();
  site.pythonHeld = undefined;
  await second.reload();
  await expect(second.getByRole("columnheader", { name: "Bid 2/1" })).toBeVisible();
});

test("a backup restores on another phone, and a bad one harms nothing", async ({ page, site }) => {
  await openStored(page, site, "#/history");
  const before = await storedGames(page);
  await page.evaluate((text) => localStorage.setItem("skullking-tichu:practice:a", text), PRACTICE);
  const backup = readFileSync(await exported(page, "backup"), "utf8");
  await restore(page, backup.slice(0, -50), "not a backup");
  await restore(page, backup.replace('"version":2', '"version":3'), "newer version");
  await restore(page, backup.replace('"steps":[', '"steps":[7,'), "Game 1 was left out");
  await restore(page, backup, "Games restored: 0. Already here: 4.");
  expect(await storedGames(page)).toEqual(before);

  await page.evaluate(() => localStorage.clear());
  await restore(page, backup, "Games restored: 4. Practice games restored: 1.");
  const after = await storedGames(page);
  for (const [key, text] of Object.entries(before)) {
    expect(JSON.parse(after[key])).toEqual({ ...JSON.parse(text), version: 2, undone: [] });
  }
  expect(await page.evaluate(() => localStorage.getItem("skullking-tichu:practice:a"))).toBe(PRACTICE);
  await restore(page, sample("page-backup.json"), "Games restored: 1.");

  // A copy that went another way is kept beside the one here, once.
  const parted = backup.replace('"steps":[', '"steps":[[1,"dealer",0,1],');
  await restore(page, parted, "Both copies are kept");
  await restore(page, parted, "Games restored: 0.");
  expect(await storedGames(page)).toMatchObject(after);
  await tap(page, "Tichu");
  await expect(page.getByText("Copy that counts")).toHaveCount(1);
  await expect(page.getByText("Copy, not counted")).toHaveCount(1);
  await expect(page.getByRole("row", { name: /^Bob 3 / })).toBeVisible();
});

test("a backup brings a later change of names or rules, which can still be undone", async ({ page, site }) => {
  await page.goto(`${site.url}#/history/tichu`);
  await restore(page, sample("page-backup.json"), "Games restored: 1.");
  await restore(page, sample("page-backup-changed.json"), "Games restored: 1.");
  await restore(page, sample("page-backup.json"), "Games restored: 0.");
  expect(Object.keys(await storedGames(page))).toHaveLength(1);
  await follow(page, /Anne/);
  await tap(page, /^Undo /, "Undo it");
  await expect
    .poll(async () => Object.values(await storedGames(page)).map((text) => JSON.parse(text)))
    .toMatchObject([{ ...JSON.parse(sample("page-backup.json")).games[0], version: 2 }]);
});

test("deleting asks first, and a record that cannot be read is left alone", async ({ page, site }) => {
  await openStored(page, site, "#/game/tichu1");
  await page.evaluate(() => localStorage.setItem("skullking-tichu:game:later", '{"version":3}'));
  await tap(page, "Delete", "Keep it");
  expect(Object.keys(await storedGames(page))).toHaveLength(5);
  await tap(page, "Delete", "Delete for good");
  await follow(page, "History");
  await expect(page.getByRole("alert")).toContainText("damaged or from a newer version: 1");
  expect(Object.keys(await storedGames(page))).toHaveLength(4);
});

test("full storage is announced, and the taps are stored once there is room", async ({ page, site }) => {
  await page.goto(`${site.url}#/new/skull-king`);
  await seat(page, NAMES);
  await tap(page, "Start");
  await page.evaluate(() => {
    for (let size = 2 ** 22; size >= 1; size /= 2) {
      try {
        localStorage.setItem("filler", (localStorage.getItem("filler") ?? "") + "x".repeat(size));
      } catch {}
    }
  });
  await tap(page, 1);
  await expect(page.getByRole("alert")).toContainText("Storage is full");
  expect(readFileSync(await download(page, "Back up"), "utf8")).toContain('[1,"bid",0,1]');
  await follow(page, "History");
  await restore(page, sample("page-backup.json"), "could not all be stored");
  await follow(page, /^Score$/);
  await page.evaluate(() => localStorage.removeItem("filler"));
  await tap(page, 0);
  await expect(page.getByRole("alert")).toHaveCount(0);
  await page.reload();
  await expect(button(page, "Ann, Bid: 1")).toBeVisible();
});

test("with storage blocked the page says so, and still keeps score", async ({ page, site }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Access is denied.", "SecurityError");
      },
    }),
  );
  await page.goto(`${site.url}#/new/tichu`);
  await expect(page.getByRole("alert")).toContainText("blocks storage");
  await seat(page, NAMES);
  await tap(page, "Start", "Ann, Out", "Cy, Out", "Finish the round");
  await expectStandings(page, [
    ["Ann & Cy", 200],
    ["Bob & Di", 0],
  ]);
});

test("two tabs keep each other's changes of names and rules", async ({ page, context, site }) => {
  await openStored(page, site, "#/game/tichu2");
  const second = await context.newPage();
  await second.goto(page.url());
  for (const tab of [page, second]) await tap(tab, "Names and rules");
  await page.getByLabel("Player 2", { exact: true }).fill("Robert");
  await second.getByLabel("Points to win").selectOption("1000");
  await tap(page, "Save");
  await tap(second, "Save");
  const { players, rules } = JSON.parse((await storedGames(second))["skullking-tichu:game:tichu2"]);
  expect([players[1], rules]).toEqual(["Robert", {}]);

  for (const tab of [page, second]) await tap(tab, "Names and rules");
  await second.getByLabel("Player 2", { exact: true }).fill("Rob");
  await page.getByLabel("Player 2", { exact: true }).fill("Bobby");
  await tap(page, "Save");
  await expect(second.getByRole("alert")).toContainText("Another tab");
});

/** Answer `persisted()`, and stand in for the share sheet and the clipboard. */
function pretend({ safe, installed }: { safe: boolean; installed?: boolean }) {
  navigator.storage.persisted = async () => safe;
  navigator.storage.persist = async () => safe;
  navigator.canShare = (data) => !data?.files;
  navigator.share = async (data) => sessionStorage.setItem("sent", data?.url ?? "");
  navigator.clipboard.writeText = async (text) => sessionStorage.setItem("sent", text);
  const match = matchMedia;
  if (installed) window.matchMedia = (query) => match(query.includes("standalone") ? "all" : query);
}

async function sent(page: Page) {
  await page.waitForFunction(() => sessionStorage.getItem("sent"));
  return page.evaluate(() => sessionStorage.getItem("sent") ?? "");
}

test("where storage is not safe, a game ends with a copy, and installing takes the games along", async ({
  page,
  site,
}) => {
  await page.addInitScript(pretend, { safe: false });
  await openStored(page, site, "#/game/tichu1");
  expect(JSON.parse(readFileSync(await download(page, "Keep a copy"), "utf8")).games).toHaveLength(4);
  await expect(button(page, "Keep a copy")).toHaveCount(0);
  await follow(page, "Back");
  await tap(page, /Keep them safe/, "Copy link");
  const link = await sent(page);

  await page.evaluate(() => localStorage.clear());
  await page.addInitScript(pretend, { safe: true, installed: true });
  await page.reload();
  await tap(page, /Bring them here/);
  await page.getByLabel("Paste a link").fill(link);
  await tap(page, "Add");
  await expect(page.getByRole("dialog")).toContainText("Games restored: 4.");
  await tap(page, "Done");
  await page.evaluate(() => localStorage.removeItem("skullking-tichu:copied"));
  await page.goto(`${site.url}#/game/tichu1`);
  await expect(button(page, "Rematch")).toBeVisible();
  await expect(button(page, "Keep a copy")).toHaveCount(0);
});

test.describe("in a messenger's browser", () => {
  test.use({ userAgent: "Mozilla/5.0 (Linux; Android 14; wv) Chrome/130.0 Mobile Safari/537.36 KAKAOTALK 11.0" });

  test("the copy is a link, from which anyone can keep the game", async ({ page, site }) => {
    await page.addInitScript(pretend, { safe: true });
    await openStored(page, site, "#/game/skull1");
    const before = JSON.parse((await storedGames(page))["skullking-tichu:game:skull1"]);
    await tap(page, "Keep a copy");
    const link = await sent(page);
    expect(link.length).toBeLessThan(2000);
    await page.evaluate(() => localStorage.clear());

    await page.goto(site.url + sample("page-link.txt").trim());
    await expectStandings(page, [
      ["Bob & Di", 145],
      ["Ann & Cy", -45],
    ]);
    await page.goto(link.slice(0, -40));
    await expect(page.getByRole("alert")).toContainText("cut short");
    await page.goto(link);
    await expect(page.locator(".winners")).toContainText("민수");
    expect(await storedGames(page)).toEqual({});
    await tap(page, "Keep this game", "Done");
    await expect(button(page, "Rematch")).toBeVisible();
    expect(Object.values(await storedGames(page)).map((text) => JSON.parse(text).steps)).toEqual([before.steps]);
  });
});

test("History shows times and results, passes over a bad game, and keeps its place", async ({ page, site }) => {
  const [game] = JSON.parse(sample("page-backup.json")).games;
  const games = Array.from({ length: 20 }, (_, at) => ({
    ...game,
    id: `g${at}`,
    started: `2026-11-${at + 10}T20:15:00`,
  }));
  games[0].rules = { target: "many" };
  await page.goto(`${site.url}#/history/tichu`);
  await restore(page, JSON.stringify({ backup: "skullking-tichu", version: 1, games }), "Games restored: 20.");
  await expect(page.getByText("Cannot be scored")).toHaveCount(1);
  const old = page.getByRole("link", { name: /12 Nov 2026, 20:15 Bob & Di 145 Ann & Cy −45/ });
  await follow(page, /12 Nov 2026/);
  await follow(page, "Correct round 1");
  await tap(page, "Cancel");
  await follow(page, "Back");
  await expect(old).toBeInViewport();
  await tap(page, "Back up or export");
  await expect(page.getByRole("alert")).toContainText("2026-11-10 20:15:00 is left out");
  expect(readFileSync(await download(page, "Download CSV"), "utf8").match(/format=/g)).toHaveLength(19);
});
