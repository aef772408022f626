/** What happens in a real evening, on a small phone. tests/pads/test_evening.py checks the scoring behind it. */
import { expect, type Locator, type Page } from "@playwright/test";
import { shortName } from "../src/score/names.ts";
import { answered, button, expectStandings, follow, openStored, seat, storedGames, tap, test } from "./site.ts";

test.use({ serviceWorkers: "block", viewport: { width: 360, height: 640 } });

/** Two touches at one spot, with time between them for the next screen to be drawn. */
async function doubleTap(target: Locator, across = 0.5) {
  const page = target.page();
  await target.waitFor();
  await answered(page);
  await page.waitForTimeout(410);
  const { x, y, width, height } = (await target.boundingBox()) ?? { x: 0, y: 0, width: 0, height: 0 };
  const browser = await page.context().newCDPSession(page);
  // The events carry their own times, so a busy machine cannot part them.
  const timestamp = Date.now() / 1000;
  for (const later of [0, 0.15]) {
    for (const type of ["mousePressed", "mouseReleased"] as const) {
      const at = { x: x + width * across, y: y + height / 2, timestamp: timestamp + later };
      await browser.send("Input.dispatchMouseEvent", { type, ...at, button: "left", clickCount: 1 });
    }
    await answered(page);
  }
  await page.waitForTimeout(410);
}

async function start(page: Page, address: string, names: string[]) {
  await page.goto(address);
  await seat(page, names);
  await tap(page, "Start");
}

test("people leave and join, the game ends early, and Undo and Redo say what they do", async ({ page, site }) => {
  await start(page, `${site.url}#/new/skull-king`, ["Ann", " ", "Bob", "Cy"]);
  await expect(page.locator(".pad .name")).toHaveText(["Ann", "Bob", "Cy"]);
  await expect(page.getByText("Rules: Basic")).toBeVisible();
  expect(await storedGames(page), "a game with no entry is not kept").toEqual({});
  await tap(page, 1, 1, "Undo Bob: bid 1", 0, 1, 1, 0, 0, "Finish the round");

  await tap(page, "Join or leave", "Ann leaves", "Add a player");
  await page.keyboard.type("bob");
  await expect(page.getByRole("alert")).toContainText("Two players are called");
  await page.getByLabel("Player 3", { exact: true }).fill("Di");
  await page.getByLabel("Starting total").fill("-5");
  await tap(page, "Save", "Round 2");
  await expect(page.locator(".pad .name")).toHaveText(["Bob", "Cy", "Di"]);
  await tap(page, 1, 0, 1, 0, 2, 0, "Finish the round", "End the game here");
  await expect(page.getByRole("dialog")).toContainText("Bob would win.");
  await tap(page, "End the game");
  await expectStandings(page, [
    ["Bob", 0],
    ["Di", -15],
    ["Cy", -30],
    ["Ann", 20],
  ]);

  await tap(page, "Undo Ending the game");
  await expect(page.getByRole("dialog")).toContainText("Bob would no longer have won");
  await tap(page, "Undo it");
  await expect(page.locator(".winners")).toHaveCount(0);
  await tap(page, "Redo: Ending the game");
  await expect(page.locator(".winners")).toContainText("Bob");
  await tap(page, "Rematch");
  await expect(page.getByRole("heading", { name: /^Round 1 of 10/ })).toBeVisible();
  await expect(page.locator(".pad .name")).toHaveText(["Bob", "Cy", "Di"]);
  await follow(page, "History");
  await expect(page.getByRole("row", { name: /^Bob 1 1 / })).toBeVisible();
  await expect(page.locator(".games a")).toHaveText([/Ended after round 2/]);
});

test("a correction is saved whole or not at all, and new rules show their effect first", async ({ page, site }) => {
  await openStored(page, site, "#/game/tichu1/2");
  const before = await storedGames(page);
  await tap(page, "Di 🐉, 2nd");
  await expect(button(page, "Save")).toBeDisabled();
  await follow(page, "Rules");
  await follow(page, /^Score$/);
  await expect(button(page, "Di 🐉, Out"), "a look at the rules keeps the draft").toBeVisible();
  await tap(page, "Cancel");
  await expect(page.locator(".winners")).toBeVisible();
  expect(await storedGames(page)).toEqual(before);

  await follow(page, "Correct round 2");
  await tap(page, "Di 🐉, 2nd", "Bob, Out", /^Card points −10/);
  await page.keyboard.type("25");
  await expect(page.locator(".effect")).toContainText("1155 → 1190");
  await tap(page, "Save", "Names and rules");
  await page.getByLabel("Points to win").selectOption("500");
  await expect(page.locator(".effect")).toContainText("1190 → 790");
  await expect(page.locator(".effect")).toContainText("The last round would no longer count.");
  await tap(page, "Cancel", "Undo Correcting round 2", "Undo it");
  await expect(page.locator(".ranking b").first()).toHaveText("1155");
});

test("a double tap acts once", async ({ page, site }) => {
  await page.goto(`${site.url}#/new/skull-king`);
  await seat(page, ["Ann", "Bob"]);
  await page.getByRole("combobox", { name: "Cards each round" }).selectOption("other");
  await page.getByRole("textbox", { name: /How many cards/ }).fill("1");
  await doubleTap(button(page, "Start"), 0.3);
  await expect(button(page, "Ann, Bid: empty")).toBeVisible();
  await doubleTap(button(page, "1"));
  await expect(button(page, "Bob, Bid: empty")).toBeVisible();
  await tap(page, 0, 1);
  await doubleTap(button(page, "0"));
  await doubleTap(button(page, "Ann, Bonus: 0"));
  await doubleTap(button(page, "Done"), 0.3);
  await doubleTap(button(page, "Finish the round"));
  await expectStandings(page, [
    ["Ann", 20],
    ["Bob", 10],
  ]);
  await expect(page.locator(".winners")).toContainText("Ann");
});

test("a row adds up, an alliance is entered once, and a tie-break says so", async ({ page, site }) => {
  await page.goto(`${site.url}#/new/skull-king`);
  await seat(page, ["Ann", "Bob", "Cy"]);
  await tap(page, "2024");
  for (const name of ["Loot", "Pirate powers"]) await page.getByRole("checkbox", { name }).check();
  await page.getByRole("combobox", { name: "Cards each round" }).selectOption("other");
  await page.getByRole("textbox", { name: /How many cards/ }).fill("2");
  await tap(page, "Start", 1, 0, 0, 2, 0, 0, "Ann, Bonus: 0", "black 14: 0", 20, "Alliance with Bob", /^Done/);
  await expect(page.locator(".bonus-note")).toHaveText([
    "Bid −10. Bonus +20 unpaid: bid missed. Alliance +20 unpaid: Ann missed the bid. Stake lost: −20.",
    "Bid +20. Alliance +20 unpaid: Ann missed the bid.",
  ]);
  await expect(button(page, "Ann, Bonus: -20")).toBeVisible();
  await tap(page, "Bob, Bonus: 0");
  await expect(button(page, "Alliance with Ann")).toHaveAttribute("aria-pressed", "true");
  await tap(page, "Alliance with Ann", "Done");
  await expect(page.locator(".pad")).not.toContainText("Alliance");
  await tap(page, "Finish the round", "Tie-break · round 2");
  await expect(page.getByRole("heading", { name: /^Tie-break/ })).toBeVisible();
});

test("the bonus cards stay where they are from one tap to the next", async ({ page, site }) => {
  await page.goto(`${site.url}#/new/skull-king`);
  await seat(page, ["Ann", "Bob", "Cy", "Di"]);
  await tap(page, "Advanced", "Start", 0, 1, 0, 1, 1, 0, 0, 0, "Ann, Bonus: 0");
  const pirate = page.locator(".counter", { has: page.getByLabel("Pirate: one fewer") }).locator(".card");
  await pirate.hover();
  const before = await pirate.boundingBox();
  await tap(page, "Pirate: 0", "Pirate: 1", "Alliance with Cy");
  await expect(page.getByRole("dialog")).toContainText("A second Loot card");
  await expect(page.getByRole("dialog")).toContainText("unpaid");
  expect(await pirate.boundingBox()).toEqual(before);
});

test("a Tichu player who leaves is replaced without a scolding", async ({ page, site }) => {
  await start(page, `${site.url}#/new/tichu`, ["Ann", "Bob", "Cy", "Di"]);
  await tap(page, "Ann, Out", "Cy, Out", "Finish the round", "Join or leave", "Di leaves");
  await answered(page);
  await expect(page.getByRole("dialog")).toContainText("Type who takes the empty place.");
  await expect(page.getByRole("alert")).toHaveCount(0);
  await expect(button(page, "Save")).toBeDisabled();
  await page.keyboard.type("Eve");
  await tap(page, "Save");
  await expect(page.getByRole("list", { name: "Standings" })).toContainText("Eve");
});

test("the keys leave their row in view, and a keyboard enters figures", async ({ page, site }) => {
  await openStored(page, site, "#/game/skull1/10");
  await tap(page, /^Hyun-woo, Bid/);
  const row = page.locator(".pad tbody").last();
  await expect(row).toBeInViewport({ ratio: 0.99 });
  await page.goto(`${site.url}#/game/tichu2/3`);
  await tap(page, "Bob & Di 🐉");
  await expect(page.locator(".team").last()).toBeInViewport({ ratio: 0.99 });
  await page.keyboard.type("-15");
  await expect(button(page, "Card points 115")).toBeVisible();

  await page.goto(`${site.url}#/new/skull-king`);
  await tap(page, "Remove Hyun-woo");
  await page.getByRole("combobox", { name: "Cards each round" }).selectOption("other");
  await page.getByRole("textbox", { name: /How many cards/ }).fill("10");
  await tap(page, "Start");
  await expect(page.getByText("10 cards each")).toBeVisible();
  for (const key of ["1", "0", "3", "1", "Enter", "1", "2", "0"]) await page.keyboard.press(key);
  await expect(page.getByRole("button", { name: /, Bid: / })).toHaveText(["10", "3", "1", "0", "", "", ""]);
});

test("long names stay distinct", () => {
  const short = (names: string[], room: number) => names.map((name) => shortName(name, names, room));
  expect(short(["마케팅팀 김민수", "마케팅팀 김민지", "Bob"], 9)).toEqual(["김민수", "김민지", "Bob"]);
  expect(short(["Maximiliana Featherstonehaugh", "Ann"], 9)).toEqual(["Maximili…", "Ann"]);
  expect(short(["마케팅팀김민수", "마케팅팀김민지"], 9)).toEqual(["…김민수", "…김민지"]);
  expect(short(["마케팅팀 김민수", "마케팅팀 김민지", "김민수"], 9)).toEqual(["마케팅팀 김민수", "김민지", "김민수"]);
  const hard = [
    "Christopher A",
    "Christopher B",
    "Christopher",
    "Christophers A",
    "영업팀 김민수",
    "영업팀장 김민수",
    "🐉🐉🐉🐉🐉🐉1",
  ];
  for (const room of [9, 12, 24]) expect(new Set(short(hard, room)).size).toBe(hard.length);
});
