import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { button, expectStandings, exported, follow, openStored, press, seat, skt, tap, test } from "./site.ts";

test.use({ serviceWorkers: "block" });

test("a whole game of Skull King, corrected, exported and played again", async ({ page, site }) => {
  const [ann, bob, cy] = ["=1+1", '<b>"Bob", Jr</b>', "민수"] as const;
  await page.goto(site.url);
  await follow(page, "Skull King: Keep score");
  await seat(page, [ann, bob, ann]);
  await expect(page.getByRole("alert")).toContainText("Two players are called");
  await seat(page, [ann, bob, cy]);
  await tap(page, "Start");

  // Ann bids and takes every trick, Bob makes a zero bid, and Cy bids one in vain.
  for (let round = 1; round <= 10; round++) {
    if (round > 1) await tap(page, `Round ${round}`);
    await expect(page.getByLabel("Dealer")).toHaveValue(String((round + 1) % 3));
    await tap(page, round, 0, 1);
    await expect(page.getByText("Overbid by 1")).toBeVisible();
    await tap(page, round, 0, 0);
    if (round === 3) await tap(page, `${ann}, Bonus: 0`, "black 14: 0", "Pirate: 0", "Pirate: 1", "Done · +80");
    await tap(page, "Finish the round");
  }
  await expectStandings(page, [
    [ann, 20 * 55 + 80],
    [bob, 10 * 55],
    [cy, -100],
  ]);
  await expect(page.locator(".winners")).toContainText(ann);
  await expect(page.getByRole("img", { name: /Graph/ }).locator("polyline")).toHaveCount(3);

  // In round 3 Cy did take a trick, so Ann missed, and her bonus goes too.
  await follow(page, "Correct round 3");
  await tap(page, `${cy}, Won: 0`, 1);
  await expect(page.getByRole("alert")).toHaveText("The tricks won add up to 4, but the round has 3.");
  await expect(button(page, "Save")).toBeDisabled();
  await tap(page, `${ann}, Won: 3`, 2, "Save");
  await expectStandings(page, [
    [ann, 1030],
    [bob, 550],
    [cy, -70],
  ]);

  const sheet = await exported(page, "CSV");
  expect(readFileSync(sheet, "utf8")).toContain(",'=1+1,");
  skt("check", sheet);
  expect(JSON.parse(skt("standings", sheet, "--json")).games).toMatchObject([
    { players: [ann, bob, cy], totals: [1030, 550, -70], winners: [0] },
  ]);
  skt("report", sheet, "--out", test.info().outputPath("report"));

  await tap(page, "Undo Correcting round 3", "Undo it");
  await expectStandings(page, [
    [ann, 1180],
    [bob, 550],
    [cy, -100],
  ]);
  await tap(page, "Rematch");
  await expect(button(page, `${ann}, Bid: empty`)).toBeVisible();
  await tap(page, "Join or leave", "Add a player");
  await expect(page.getByLabel("Player 4", { exact: true })).toBeFocused();
  await page.keyboard.type("Di");
  await tap(page, "Save");
  await expect(button(page, "Di, Bid: empty")).toBeVisible();
  await page.goto(`${site.url}#/new/skull-king`);
  await expect(page.getByLabel("Player 3", { exact: true })).toHaveValue(cy);
});

test("Skull King with a schedule of one's own, cannonballs, Loot and powers", async ({ page, site }) => {
  await page.goto(`${site.url}#/new/skull-king`);
  await tap(page, "Advanced");
  await seat(page, ["Ann", "Bob", "Cy"]);
  await press(page.getByRole("checkbox", { name: "Pirate powers" }));
  const scoring = page.getByRole("combobox", { name: "Scoring" });
  await scoring.selectOption("cannonball");
  expect((await scoring.boundingBox())?.height, "a long choice takes two lines").toBeGreaterThan(50);
  await page.getByRole("combobox", { name: "Cards each round" }).selectOption("other");
  await expect(page.getByRole("textbox", { name: /How many cards/ })).toHaveValue("");
  await page.getByRole("textbox", { name: /How many cards/ }).fill("4");
  await tap(page, "Start", 3, 0, 0, "Ann, cannonball", 2, 0, 1);
  await expect(page.getByText("1 trick destroyed")).toBeVisible();
  await tap(page, "Bob, Bonus: 0", "green 14: 0");
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("Bob won no trick");
  await tap(page, "green 14: 1", "Done");
  await tap(page, "Ann, Bonus: 0", "Alliance with Bob", "−1", 20, /^Done/, "Finish the round");
  // Ann: 15 a card, the alliance and the stake. Bob: 10 a card and the alliance. Cy is one off. The Kraken took a trick.
  await expectStandings(page, [
    ["Ann", 100],
    ["Bob", 60],
    ["Cy", 20],
  ]);
  skt("check", await exported(page, "CSV"));
});

test("a dispute in mid-game follows the game's rules, and trying other rules leaves the table's alone", async ({
  page,
  site,
}) => {
  await page.goto(`${site.url}#/new/skull-king`);
  await seat(page, ["Ann", "Bob", "Cy"]);
  await press(page.getByText("House rules"));
  await expect(page.getByLabel("Are the two Mermaids in the deck?")).toBeInViewport();
  await page.getByLabel("Who leads after the Kraken?").selectOption("left");
  await tap(page, "Advanced", "Start", 1);
  await follow(page, "Ruling");
  await tap(page, "Special cards", "Kraken", "green", "green 2", "green 9");
  await expect(page.getByRole("region", { name: "Answer" })).toContainText("(green 2) leads next");
  await tap(page, /^Rules: Advanced/, "2021", "Save");
  await follow(page, /^Score$/);
  await expect(button(page, "Bob, Bid: empty")).toHaveAttribute("aria-current", "true");
  await page.goto(`${site.url}#/new/skull-king`);
  await expect(button(page, "Advanced")).toHaveAttribute("aria-pressed", "true");
});

test("a whole game of Tichu", async ({ page, site }) => {
  await page.goto(site.url);
  await follow(page, "Tichu: Keep score");
  await seat(page, ["Ann", "Bob", "Cy", "Di"]);
  await tap(page, "Start", "Ann, Tichu", "Bob, Out", "Ann, Out", 65, "Finish the round");
  await expectStandings(page, [
    ["Bob & Di", 35],
    ["Ann & Cy", -35],
  ]);
  await tap(page, "Round 2", "Cy, Out", "Di, Out", "Bob & Di", 110, "Finish the round");
  for (const round of [3, 4, 5]) {
    await tap(page, `Round ${round}`, "Ann, Grand", "Ann, Out", "Cy, Out");
    await expect(page.getByText("Double victory")).toBeVisible();
    const [ours, theirs] = await page
      .locator(".points")
      .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().x));
    expect(theirs).toBe(ours);
    await tap(page, "Finish the round");
  }
  await expectStandings(page, [
    ["Ann & Cy", 1155],
    ["Bob & Di", 145],
  ]);
  await expect(page.locator(".winners")).toContainText("Ann & Cy");

  const sheet = await exported(page, "CSV");
  skt("check", sheet);
  expect(JSON.parse(skt("standings", sheet, "--json")).games).toMatchObject([{ totals: [1155, 145], winners: [0] }]);
  skt("report", sheet, "--out", test.info().outputPath("report"));
  await follow(page, "History");
  await expect(page.getByRole("row", { name: /^Ann/ })).toContainText("75%");
});

test("a name or a rule changed in mid-game is a step to undo like any other", async ({ page, site }) => {
  await page.goto(`${site.url}#/new/tichu`);
  await seat(page, ["An", "Bob", "Cy", "Di"]);
  await tap(page, "Start", "An, Out", "Cy, Out", "Finish the round", "Names and rules", "Save", "Names and rules");
  await seat(page, ["Ann"]);
  await press(page.getByText("House rules"));
  await page.getByLabel("What does a double victory pay?").selectOption("100");
  await tap(page, "Save", "Round 2", "Ann, Tichu");
  await page.reload();
  await tap(page, "Undo Ann: Tichu");
  await follow(page, "Back");
  await expectStandings(page, [
    ["Ann & Cy", 100],
    ["Bob & Di", 0],
  ]);
  await tap(page, "Undo Names and rules", "Undo it");
  await expectStandings(page, [
    ["An & Cy", 200],
    ["Bob & Di", 0],
  ]);
  // Saving with nothing changed was no step.
  await tap(page, "Undo Finishing round 1", "Undo it");
  await expect(button(page, "Finish the round")).toBeVisible();
  await page.goto(`${site.url}#/new/tichu`);
  await expect(page.getByLabel("Player 1", { exact: true })).toHaveValue("An");
});

test("an old game is read and mended from the history, and tonight's is left alone", async ({ page, site }) => {
  await openStored(page, site, "#/game/skull2/10");
  await follow(page, "History");
  await follow(page, /Winner/);
  await page.getByRole("link", { name: "Correct round 10" }).evaluate((link) => link.scrollIntoView());
  await expect(page.getByRole("columnheader", { name: "Hyun-woo" })).toBeInViewport({ ratio: 0.9 });
  const cutShort = (name: Element) => name.scrollWidth > name.clientWidth || name.scrollHeight > name.clientHeight + 4;
  expect(await page.locator(".rounds").getByText("Hyun-woo").evaluate(cutShort)).toBe(false);
  await tap(page, "Names and rules");
  await expect(button(page, "Advanced")).toBeInViewport();
  await seat(page, ["Max"]);
  await tap(page, "Save");
  await follow(page, "Back");
  await expect(page.getByRole("row", { name: /^Max 1 / })).toBeVisible();
  await follow(page, /^Score$/);
  await expect(page.getByRole("heading", { name: "Round 10 of 10" })).toBeVisible();
  await page.goto(`${site.url}#/new/skull-king`);
  await expect(page.getByLabel("Player 1", { exact: true })).toHaveValue("Maximiliana Featherstonehaugh");
});

test("the club's whole history exports as one sheet", async ({ page, site }) => {
  await openStored(page, site, "#/history");
  const sheet = await exported(page, "CSV");
  skt("check", sheet);
  expect(JSON.parse(skt("standings", sheet, "--json")).games).toHaveLength(4);
  skt("report", sheet, "--out", test.info().outputPath("report"));
});
