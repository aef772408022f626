import { readFileSync } from "node:fs";
import { AxeBuilder } from "@axe-core/playwright";
import { expect, type Page } from "@playwright/test";
import { beside, button, download, follow, press, type Site, sample, skt, tap, test } from "./site.ts";
import { asked, deal, firmAnswer, lastExchange, native, openPlay, playOn, setup, storedPractices } from "./table.ts";

const GAMES = {
  "skull-king": ["Skull King", setup({ preset: "advanced", "pirate-powers": "true", schedule: "2 6" }, "hard", 3)],
  tichu: ["Tichu", setup({ target: "50" })],
} as const;

async function exportChecked(page: Page) {
  const path = await download(page, "Export");
  expect(skt("check", path)).toContain("1 passed, 0 failed");
  return path;
}

async function expectAccessible(page: Page) {
  await page.waitForFunction(() => document.getAnimations().every(({ playState }) => playState !== "running"));
  const { violations } = await new AxeBuilder({ page }).exclude("[data-barred=true]").analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0]?.html}`)).toEqual([]);
}

for (const [game, [title, table]] of Object.entries(GAMES)) {
  test(`${title} is played to its end offline and across a reload, as on the native kernel`, async ({
    page,
    context,
    site,
  }) => {
    await openPlay(page, site.url, { setups: { [game]: table } });
    await follow(page, `${title}: Play`);
    await deal(page);
    await playOn(page, 2);
    await follow(page, "Back");
    await expect(page.getByText(`${title} can be played offline`)).toBeVisible();
    await follow(page, /Continue round/);
    await asked(page)
      .or(button(page, /Next round|Let it go/))
      .first()
      .waitFor();

    await (await context.newCDPSession(page)).send("Network.clearBrowserCache");
    site.down = true;
    await page.goto(`${site.url}icon.svg`);
    await page.goto(site.url); // with no place in the address, it lands back in the game
    await playOn(page);
    await expectAccessible(page);
    const [played] = await storedPractices(page);
    expect(native("rounds", played)).toEqual(played.rounds);

    await follow(page, "Review");
    await expect.poll(async () => (await storedPractices(page))[0].errorRate).toBeTruthy();
    await expectAccessible(page);
    const path = await exportChecked(page);
    expect(skt("replay", path)).toMatch(/wins? the game|won by|share the win/);
    const { players } = JSON.parse(skt("review", path, "--json"));
    const [{ errorRate }] = await storedPractices(page);
    expect(errorRate.n).toBe(players[0].error_rate.n);
    expect(errorRate.value).toBeCloseTo(players[0].error_rate.value, 9);

    await follow(page, "History");
    await expect(page.locator(".club")).toHaveCount(0);
  });
}

/** Open the table at a position. */
async function sitDown(page: Page, site: Site, game: string, hands: string[], moves: string[], settings = {}) {
  const rules = game === "tichu" ? {} : { schedule: String(hands[0]?.split(" ").length) };
  const record = {
    version: 1,
    started: "2026-12-26T20:15:00",
    seating: { game, rules, players: hands.length, seat: 0, names: [] },
    opponents: { level: "easy", seed: 1, oneRound: true },
    rounds: [{ number: 1, totals: (game === "tichu" ? [0, 0] : hands).map(() => 0), hands, undealt: "", moves }],
  };
  await page.addInitScript((text) => {
    localStorage["skullking-tichu:practice:set"] ??= text;
  }, JSON.stringify(record));
  await openPlay(page, `${site.url}#/play/game/set`, settings);
}

/** The hint, once firm, has the figures of `skt advise` on the exported position. */
async function expectHintOfSkt(page: Page, game: string) {
  await tap(page, "Hint");
  await firmAnswer(page).waitFor();
  await expectAccessible(page);
  const { reply } = await lastExchange(page, "hint");
  await tap(page, "Game menu");
  const { moves } = JSON.parse(skt(game, "advise", "--position", await exportChecked(page), "--seat", "0", "--json"));
  await tap(page, "Done");
  expect(reply.options[0].move.move ?? "0 wait").toBe(`0 ${moves[0].move}`);
  for (const { move, points } of reply.options) {
    const { value } = moves.find((each: { move: string }) => `0 ${each.move}` === (move.move ?? "0 wait"));
    expect([points.value, points.n]).toEqual([expect.closeTo(value.value, 9), value.n]);
  }
}

test("a first game teaches, the tutor queries a costly bid, and the review lets it be tried again", async ({
  page,
  site,
}) => {
  await sitDown(page, site, "skull-king", ["skull-king pirate", "G2 G3", "Y2 Y3"], [], { tutor: true, taught: [] });
  await expect(page.getByRole("dialog")).toContainText("the Skull King beats pirates");
  await tap(page, "Got it");
  await expectHintOfSkt(page, "skull-king");
  await tap(page, 0);
  await expect(page.getByRole("dialog")).toContainText("This loses about");
  await tap(page, "Think again");
  expect((await storedPractices(page))[0].rounds[0].moves).toEqual([]);
  await tap(page, 0, "Do it anyway", "Game menu", "No tutor", "Done");
  await playOn(page);

  await follow(page, "Review");
  await tap(page, /Bid 0/);
  await expect(page.locator(".lesson-learned")).not.toContainText("bid 2");
  await tap(page, 1);
  await expect(page.locator(".lesson-learned")).toContainText("That loses");
  await tap(page, 2);
  await expect(page.locator(".lesson-learned")).toContainText("that is the best move");
  await tap(page, "All hands");
  await expect(page.getByRole("img", { name: "green 2, green 3" })).toBeVisible();
  await expectAccessible(page);
});

test("the game waits for a last chance to bomb, and a barred play says why", async ({ page, site }) => {
  const hands = [
    "G7 S7 B7 R7 G2 G3 S4 G5 B6 S8 G9 phoenix R2 R3",
    "mahjong S2 S3 G4 S5 G6 G8 S9 G10 GJ GQ GK dragon B2",
    "dog B3 B4 B5 S6 B8 B9 S10 SJ SQ SK GA SA R4",
    "R5 R6 R8 R9 B10 R10 BJ RJ BQ RQ BK RK BA RA",
  ];
  const gifts = ["G2 G3 R2", "S2 S3 B2", "B3 B4 R4", "R5 R6 R8"].map((cards, seat) => `${seat} exchange ${cards}`);
  const moves = [
    ...hands.map((_, seat) => `${seat} no-grand`),
    ...gifts,
    "1 play dragon",
    "2 pass",
    "3 pass",
    "0 pass",
  ];
  await sitDown(page, site, "tichu", hands, moves);
  await expect(button(page, "Let it go")).toBeVisible();
  await expectHintOfSkt(page, "tichu");
  await tap(page, "Phoenix");
  await expect(page.locator(".refusal")).toContainText("bomb");
  await tap(page, "Phoenix", "Bomb", "Play");
  await expect
    .poll(async () => (await storedPractices(page))[0].rounds[0].moves[moves.length])
    .toBe("0 play G7 S7 B7 R7");
});

test("a real hand gets its odds, a log its review, and a bad file a reason", async ({ page, site }) => {
  await openPlay(page, `${site.url}#/play/hand/skull-king`);
  await tap(page, "Escape", "Escape", "What should I bid?");
  await expect(page.locator("[data-rank=best]")).toContainText("Bid 0");
  await page.goto(`${site.url}#/play/hand/tichu`);
  await tap(page, "Dragon", "Phoenix", ...["jade", "sword", "star"].flatMap((suit) => [`${suit} A`, `${suit} K`]));
  await expectAccessible(page);
  await tap(page, "Should I call?");
  await expect(page.locator("[data-rank=best]")).toContainText("Call Grand Tichu");

  await page.goto(`${site.url}#/play`);
  const file = page.getByLabel("Review a game from a file");
  await file.setInputFiles({ name: "<b>.yaml", mimeType: "text/plain", buffer: Buffer.from("cases: [") });
  await expect(page.locator(".content .warning")).toContainText("<b>.yaml:");
  await file.setInputFiles({
    name: "evening.tch",
    mimeType: "text/plain",
    buffer: readFileSync(beside("../../tests/records/sample.tch")),
  });
  await press(page.locator("dialog .moves button").first());
  await expect(page.getByText(/Points lost for each decision/)).toBeVisible();
  await tap(page, "Step through", "Next move");
  await expect(page.locator(".held")).toHaveCount(8);
});

test("a new version brings play's files with it, and stored games open in it offline", async ({
  page,
  context,
  site,
}) => {
  await page.addInitScript(
    (records) => {
      for (const [key, record] of Object.entries(records)) localStorage[key] ??= JSON.stringify(record);
    },
    JSON.parse(sample("page-practice.json")),
  );
  await openPlay(page, `${site.url}#/play/new/tichu`);
  await expect(button(page, "Deal")).toBeEnabled();
  await follow(page, "Back");
  await expect(page.getByText("Tichu can be played offline")).toBeVisible();
  // A new version's files have new names, which is as if these had never been kept.
  await page.evaluate(async () => {
    const cache = await caches.open((await caches.keys()).find((name) => name.startsWith("play ")) as string);
    for (const request of await cache.keys()) if (!request.url.endsWith(".wasm")) await cache.delete(request);
  });
  site.updated = true;
  await expect
    .poll(() =>
      page.evaluate(
        async () => (await (await navigator.serviceWorker.ready).update().catch(() => null))?.waiting != null,
      ),
    )
    .toBe(true);
  await (await context.newCDPSession(page)).send("Network.clearBrowserCache");
  site.down = true;
  await Promise.all([page.waitForEvent("load"), tap(page, "Update")]);
  await follow(page, /Tichu · /);
  await tap(page, "Step through");
  await expect(page.locator(".held")).toHaveCount(8);
});

test.describe("with no service worker", () => {
  test.use({ serviceWorkers: "block" });

  test("rulings fetch nothing of play, and go on when its kernel cannot run", async ({ page, context, site }) => {
    const fetched: string[] = [];
    context.on("request", (request) => fetched.push(request.url()));
    await context.route("**/play-tichu-*.wasm", (route) => route.fulfill({ body: Buffer.from("\0asm\x63\0\0\0") }));
    await openPlay(page, `${site.url}#/rules/tichu?q=dragon`);
    await expect(page.locator(".results li").first()).toBeVisible();
    expect(fetched.filter((url) => url.includes("/play-"))).toEqual([]);
    await page.goto(`${site.url}#/play/new/tichu`);
    await expect(page.locator(".dock .warning")).toContainText("cannot run");
    await page.goto(`${site.url}#/rules/skull-king?q=kraken`);
    await expect(page.locator(".results li").first()).toContainText("Kraken");
  });
});
