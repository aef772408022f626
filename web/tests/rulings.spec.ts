import { execFileSync } from "node:child_process";
import { expect, type Page } from "@playwright/test";
import { beside, button, follow, holdPython, press, tap, tapUnanswered, test } from "./site.ts";

test.use({ serviceWorkers: "block" });

const answer = (page: Page) => page.getByRole("region", { name: "Answer" });

const inZone = (page: Page, name: string) => press(button(page, name), { x: 20, y: 10 });

test.use({ viewport: { width: 360, height: 640 } });

test("taps made while Python loads get the whole ruling, and its link opens it again", async ({ page, site }) => {
  const release = holdPython(site);
  await page.goto(site.url);
  await page.getByRole("link", { name: "Ruling" }).click();
  await tapUnanswered(page, "green 14", "Special cards", "Pirate");
  const king = page.locator(".deck").getByLabel("Skull King");
  await king.click();
  await expect(page.getByRole("progressbar")).toBeVisible();
  await expect(king).toBeDisabled();
  release();
  await expect(button(page, "Skull King, wins, take back")).toBeVisible();
  await tap(page, "Mermaid");
  await expect(answer(page).getByText("40 for capturing the Skull King")).toBeInViewport({ ratio: 1 });
  await expect(answer(page)).not.toContainText("sk.");
  await tap(page, /^Why/);
  await expect(page.getByRole("dialog")).toContainText("sk.trick.mermaid-beats-king");
  await expect(page.getByRole("dialog")).toContainText("50 points");

  const link = page.url();
  await page.evaluate(() => localStorage.clear());
  await page.goto("about:blank");
  await page.goto(link);
  await expect(button(page, "Mermaid, wins, take back")).toBeVisible();

  await page.goto(link.replace("pirate", "wizard"));
  await expect(answer(page).getByRole("alert")).toContainText("wizard");
  await expect(page.locator(".verdict")).toHaveCount(0);
  await tap(page, "wizard, take back");
  await expect(page.locator(".verdict")).toBeVisible();
});

test("Skull King: cards outlast other questions, and only rules that can be right are saved", async ({
  page,
  site,
}) => {
  await page.goto(`${site.url}#/ruling/skull-king`);
  await tap(page, "green 5", "Special cards", "Tigress");
  await press(answer(page).getByRole("button", { name: "Escape" }));
  const winner = button(page, "green 5, wins, take back");
  await expect(winner).toBeVisible();
  await tap(page, "Who wins?");
  await press(page.locator("header").getByRole("button", { name: "Skull King" }));
  await follow(page, "Ruling");
  await tap(page, "Tichu");
  await press(page.locator("header").getByRole("button", { name: "Skull King" }));
  await expect(winner).toBeVisible();

  await tap(page, "What may I play?", "green 9", "black", "black 2", "Who wins?");
  await expect(winner).toBeVisible();
  await tap(page, "What may I play?");
  await expect(button(page, "green 9, may be played, take back")).toBeVisible();
  await expect(button(page, "black 2, may not be played, take back").locator(".card")).toHaveCSS("filter", "none");

  await tap(page, "Rules: Basic", "2013");
  await press(page.getByRole("checkbox", { name: "Kraken" }));
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("2013 box has no Kraken");
  await expect(button(page, "Save")).toBeDisabled();
  await tap(page, "Close");
  expect(await page.evaluate(() => JSON.stringify({ ...localStorage }))).not.toContain("2013");
  await tap(page, "Rules: Basic", "2013", "Save");
  await expect(button(page, "red 9, may be played, take back")).toBeVisible();
  await expect(button(page, "blue")).toBeVisible();
  await expect(button(page, "black 14")).toHaveCount(0);
});

test("Tichu: the Dragon's gift, a run in one suit, the wish and a bomb out of turn", async ({ page, site }) => {
  await page.goto(`${site.url}#/ruling/tichu`);
  await tap(page, "K", "Play 2", "Special cards", "Dragon");
  await expect(answer(page).getByText("given to an opponent")).toBeInViewport({ ratio: 1 });
  await tap(page, "Another play", "Phoenix");
  await expect(answer(page).locator("[data-refuses=true]")).toContainText("Dragon");

  await tap(page, "Clear the cards", "Is it a combo?", "jade", "jade 3", "jade 4", "jade 5", "jade 6", "jade 7");
  await expect(answer(page)).toContainText("really of the jade suit");
  await tap(page, "Mixed: a straight");
  await expect(answer(page)).toContainText("is a straight of 5");

  await tap(page, "Clear the cards", "What may I play?", "K");
  await inZone(page, "My whole hand");
  await tap(page, 7, 7, 7, 7, 3);
  await page.getByLabel("Wish").selectOption("7");
  await expect(answer(page).getByRole("heading")).toContainText("must bomb");
  await tap(page, "May I bomb now?");
  await expect(answer(page).getByRole("heading")).toContainText("may bomb now");
});

test("the ruling and a whole hand stay in sight, and outlast a look at the rules", async ({ page, site }) => {
  await page.goto(`${site.url}#/ruling/tichu/legal?cards=S3&cards=R2+R4+R6+R8+R9+RJ+RK+B2+B5+B7+B9+BQ&wish=8&rules=`);
  await tap(page, "jade", "jade 8");
  const card = button(page, "jade 8, may be played, take back");
  await expect(card).toBeInViewport({ ratio: 0.9 });
  await expect(answer(page)).toBeInViewport({ ratio: 0.95 });
  await tap(page, "Hide the deck");
  await expect(button(page, "jade 2")).toBeHidden();

  await follow(page, "Rules");
  await expect(page.getByRole("searchbox")).toBeVisible();
  await follow(page, "Ruling");
  await expect(card).toBeVisible();
  await follow(page, /^Score$/);
  await expect(page.getByRole("link", { name: "Ruling" })).toHaveAttribute("href", "#/ruling");

  const plays = ["2+2+2+3+3", "4+4+4+3+3", "5+5+5+6+6", "7+7+7+6+6", "8+8+9+9"];
  await page.goto(`${site.url}#/ruling/tichu/trick?cards=${plays.join("&cards=")}&rules=`);
  await inZone(page, "Play 5");
  await tap(page, "Special cards", "Phoenix");
  await expect(page.getByText("What does the Phoenix stand for?")).toBeInViewport();
});

test.describe("in a Korean browser", () => {
  test.use({ locale: "ko-KR" });

  test("a rule is found in one's own words, or in the rulebook", async ({ page, site }) => {
    await page.goto(`${site.url}#/rules`);
    await press(page.locator("summary").first());
    await expect(page.getByRole("listitem").first()).toContainText("출처");
    const answers = page.locator("[data-answer]");
    await page.getByRole("searchbox").fill("카드 세기 순서");
    await expect(answers).toHaveText([/^스컬킹센 순서대로/, /^티츄싱글은/]);
    await page.getByRole("searchbox").fill("마녀가 해적을 이기나요");
    await expect(page.locator(".note")).toContainText("마녀");
    await expect(answers).toHaveCount(0);
    await page.getByRole("searchbox").fill("용 트릭 누구");
    await expect(answers).toContainText("상대");
    await expect(page.getByRole("region")).not.toContainText(/[a-z]/);
    await tap(page, "English");
    await expect(answers).toContainText("Dragon wins");
  });
});

test("a zone's name stays on one line beside a long play", async ({ page, site }) => {
  await page.goto(`${site.url}#/ruling`);
  await tap(page, "Tichu", "May I bomb now?", 5, 5, 5, 5);
  const lines = await button(page, "My bomb or hand").evaluate((name) => {
    const text = document.createRange();
    text.selectNodeContents(name);
    return text.getClientRects().length;
  });
  expect(lines).toBe(1);
});

test("a slow search says that it is at work, and fades the answer to an earlier question", async ({ page, site }) => {
  await page.goto(`${site.url}#/rules`);
  await expect(page.locator("summary").first()).toBeVisible();
  const held = await page.evaluateHandle(() => {
    const held: (() => void)[] = [];
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message) {
      held.push(() => post.call(this, message));
    };
    return held;
  });
  const release = () =>
    expect.poll(() => held.evaluate((held) => held.splice(0).map((send) => send()))).toHaveLength(1);
  const found = page.locator("[data-answer]");
  await page.getByRole("searchbox").fill("who gets the dragon trick");
  await expect(page.getByText("Searching…")).toBeVisible();
  await release();
  await expect(found).toContainText("Dragon");
  await page.getByRole("searchbox").fill("can I bomb the dog");
  await expect(found).toHaveCSS("opacity", "0.3");
  await release();
  await expect(found).toContainText("Dog");
  await expect(found).toHaveCSS("opacity", "1");
});

test("the page's worker answers every bundled question as its scenario expects", async ({ page, site }) => {
  const scenarios = (job: string, input = "") =>
    JSON.parse(execFileSync("python", [beside("scenarios.py"), job], { input, encoding: "utf8" }));
  const requests: string[] = scenarios("requests");
  // The page is made to hand over the worker that it starts.
  await page.addInitScript(() => {
    window.Worker = class extends Worker {
      constructor(...given: ConstructorParameters<typeof Worker>) {
        super(...given);
        Object.assign(window, { python: this });
      }
    };
  });
  await page.goto(`${site.url}#/rules`);
  await expect(page.locator("summary").first()).toBeVisible();
  const replies = await page.evaluate(async (requests) => {
    const { python } = window as unknown as { python: Worker };
    const replies: string[] = [];
    for (const request of requests) {
      const reply = new Promise<string>((resolve) => {
        python.onmessage = ({ data }) => data.id === 0 && resolve(data.reply);
      });
      python.postMessage({ id: 0, request });
      replies.push(await reply);
    }
    return replies;
  }, requests);
  expect(replies.length).toBeGreaterThan(300);
  expect(scenarios("failures", JSON.stringify(replies))).toEqual([]);
});
