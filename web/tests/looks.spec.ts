/** Every screen, with eight players and long names. A picture of each is left in test-results, to be looked at. */
import { AxeBuilder } from "@axe-core/playwright";
import { expect } from "@playwright/test";
import { answered, openStored, press, test } from "./site.ts";

const TRICK = "#/ruling/skull-king/trick?cards=G14+Y3+pirate+skull-king+mermaid&rules=";

/** A name, an address, what shows that Python has answered, and something to tap. */
const SCREENS: [string, string, string, string?][] = [
  ["home", "#/score", ".outcome"],
  ["setup", "#/new/skull-king", ".editions"],
  ["house-rules", "#/new/skull-king", ".editions", "summary"],
  ["round", "#/game/skull2/10", ".dealer"],
  ["bonuses", "#/game/skull2/10", ".dealer", ".bonus"],
  ["correction", "#/game/skull2/9", ".dock .primary", ".pad .cell"],
  ["seating", "#/game/skull2/10", ".dealer", "header button"],
  ["table", "#/game/skull2", ".overview", "header button"],
  ["undo", "#/game/skull1", ".winners", ".undo button"],
  ["export", "#/history/skull-king", ".club", ".files button"],
  ["restore", "#/history/skull-king", ".club", ".files > button + button"],
  ["install", "#/score", ".outcome", "button.advice"],
  ["winner", "#/game/skull1", ".winners"],
  ["delete", "#/game/skull2", ".overview .row", ".content > .row:last-child > :last-child"],
  ["tichu-setup", "#/new/tichu", ".players + .players"],
  ["tichu-round", "#/game/tichu2/3", ".splits"],
  ["tichu-winner", "#/game/tichu1", ".winners"],
  ["trick", TRICK, ".verdict", ".suit:visible, .verdict h2 >> nth=-1"],
  ["why", TRICK, ".verdict", ".why"],
  ["ruling-rules", TRICK, ".verdict", ".rules-in-force"],
  ["legal", "#/ruling/skull-king/legal?cards=G5+P2&cards=G9+B2+Y14+tigress+kraken&rules=", "[data-mark=barred]"],
  ["beats", "#/ruling/tichu/trick?cards=G3+S3+B4+R4&cards=G5+R5+B6+phoenix&rules=", "[data-mark=wins]"],
  ["phoenix", "#/ruling/tichu/combo?cards=G5+S5+B9+R9+phoenix&rules=", ".declare"],
  ["wish", "#/ruling/tichu/legal?cards=mahjong&cards=dog+G8+SK+dragon&wish=8&rules=", "[data-mark=barred]"],
  ["rulebook", "#/rules/skull-king", ".chapters", "summary"],
  ["search", "#/rules/tichu?q=dragon", ".results li"],
  ["overview", "#/rules/tichu?q=how+to+score", ".results summary"],
  ["history", "#/history/skull-king", ".club"],
];

const SETTINGS = {
  "English, light": { locale: "en-GB", colorScheme: "light" },
  "Korean, dark": { locale: "ko-KR", colorScheme: "dark" },
  desktop: { viewport: { width: 1280, height: 800 }, hasTouch: false },
} as const;

/** Whatever is too small to tap, or wider than the screen. */
function misfits() {
  const scope = document.querySelector("dialog") ?? document.body;
  const small = [
    ...scope.querySelectorAll("a, button, input:not([type=checkbox]), label.button, select, summary"),
  ].filter((target) => {
    const { width, height } = target.getBoundingClientRect();
    return target.checkVisibility() && Math.min(width, height) < 43.9;
  });
  const wide = [...document.querySelectorAll("html, .content, .dock, .dialog-body")].filter(
    (box) => box.scrollWidth > box.clientWidth,
  );
  return [...small, ...wide].map((element) => element.outerHTML.slice(0, 120));
}

for (const [setting, options] of Object.entries(SETTINGS)) {
  test.describe(setting, () => {
    test.use({ ...options, serviceWorkers: "block" });

    test("every screen is accessible and fits", async ({ page, site }) => {
      await openStored(page, site, "#/score");
      for (const [name, place, sign, opener] of SCREENS) {
        await page.goto(site.url + place);
        await expect(page.locator(sign).first()).toBeVisible();
        if (opener) await press(page.locator(opener).first());
        await answered(page);
        await page.screenshot({ path: test.info().outputPath(`${name}.png`) });
        expect.soft(await page.evaluate(misfits), name).toEqual([]);
        const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
        expect
          .soft(
            violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
            name,
          )
          .toEqual([]);
        await page.keyboard.press("Escape");
        await expect(page.locator("dialog")).toHaveCount(0);
      }
    });
  });
}
