/** Playing at the page's table, by tapping. */
import { execFileSync } from "node:child_process";
import { expect, type Page } from "@playwright/test";
import { beside, button, press, tap } from "./site.ts";

export const SETTINGS = "skullking-tichu:play-settings";

export interface Exchange {
  // biome-ignore lint/suspicious/noExplicitAny: JSON as Python sent it
  [part: string]: any;
  /** When it was sent and answered, in milliseconds. */
  sent: number;
  answered: number;
}

/** Open the page with no pauses and these settings. It notes what play's worker is asked, for `exchanges`. */
export async function openPlay(page: Page, address: string, settings: object = {}) {
  const record = { version: 1, pace: 0, tutor: false, setups: {}, taught: ["skull-king", "tichu"], ...settings };
  await page.addInitScript(
    ([key, text]) => {
      localStorage[key as string] ??= text;
      let seed = 0; // so that every run meets the same deals
      crypto.getRandomValues = (array) => (array as unknown as Uint32Array).fill(++seed) as unknown as typeof array;
      const exchanges: object[] = [];
      Object.assign(window, { exchanges });
      const post = Worker.prototype.postMessage;
      Worker.prototype.postMessage = function (message) {
        const sent = performance.now();
        const hear = ({ data }: MessageEvent) => {
          if (data.id !== message.id) return;
          this.removeEventListener("message", hear);
          exchanges.push({
            ...JSON.parse(message.request),
            reply: JSON.parse(data.reply),
            sent,
            answered: performance.now(),
          });
        };
        if (message.request?.includes('"seating"')) this.addEventListener("message", hear);
        post.call(this, message);
      };
    },
    [SETTINGS, JSON.stringify(record)],
  );
  await page.goto(address);
}

export const exchanges = (page: Page, request: string) =>
  page.evaluate<Exchange[]>(`exchanges.filter(({ request }) => request === "${request}")`);

export const lastExchange = (page: Page, request: string) =>
  page.evaluate<Exchange>(`exchanges.findLast(({ request }) => request === "${request}")`);

export const setup = (rules: object, level = "middle", players = 4, round: number | null = null) => ({
  rules,
  players,
  level,
  round,
});

export const storedPractices = (page: Page) =>
  page.evaluate(() =>
    Object.entries(localStorage).flatMap(([key, text]) => (key.includes(":practice:") ? [JSON.parse(text)] : [])),
  );

export const asked = (page: Page) => page.locator(".controls[data-asked=true]");

export const firmAnswer = (page: Page) => page.locator(".options[aria-busy=false]");

/** Any legal move: the lowest card, a pass on anything but a single, and the hint's choice where that fails. */
export async function makeMove(page: Page) {
  const [keys, cards] = [page.locator(".controls > .moves > button"), page.locator(".held[data-barred=false]")];
  const prompt = await page.locator(".question").innerText();
  if (/Give each|to discard/.test(prompt)) {
    for (let card = 0; card < Number(/\d/.exec(prompt)?.[0] ?? 3); card++) await press(cards.nth(card));
    await press(keys.last());
  } else if (/Play a card|Your lead|Beat a single/.test(prompt) && !(await page.locator(".open-wish").count())) {
    const confirmed = await keys.count();
    await press(cards.first());
    if (confirmed) {
      await page.locator(".moves > .primary:enabled, .refusal").waitFor({ state: "attached" });
      await press((await keys.last().isEnabled()) ? keys.last() : keys.first());
    }
  } else if (await page.locator(".open-wish").count()) {
    await tap(page, "Hint");
    await press(page.locator(".options button").first());
  } else await press(prompt.includes("Grand") ? keys.last() : keys.first());
}

const position = (page: Page) => storedPractices(page).then((games) => JSON.stringify(games).length);

/** Play on until the game is over, or for so many of the user's decisions. */
export async function playOn(page: Page, decisions = Infinity) {
  const question = page.locator("dialog .moves button").first();
  const others = page.getByRole("button", { name: /^(Next round|Let it go)$/ });
  const review = page.getByRole("link", { name: "Review" });
  for (let made = 0; made < decisions; made++) {
    await asked(page).or(others).or(review).first().waitFor();
    if (await review.count()) return;
    const before = await position(page);
    const moved = async () => (await position(page)) !== before;
    if (await asked(page).count()) await makeMove(page);
    else await others.click({ delay: 410, timeout: 5000 }).catch(() => {}); // a chance to bomb may pass meanwhile
    await expect
      .poll(async () => {
        if (await question.count()) await press(question);
        return moved();
      })
      .toBe(true);
  }
}

export async function deal(page: Page) {
  await expect(button(page, "Deal")).toBeEnabled();
  await tap(page, "Deal");
}

/** Run a function of native.py, on the native kernel. */
export const native = (task: string, given: unknown) =>
  JSON.parse(execFileSync("python", [beside("native.py"), task], { input: JSON.stringify(given), encoding: "utf8" }));
