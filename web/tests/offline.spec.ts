import { expect, type Page } from "@playwright/test";
import { button, follow, type Site, seat, tap, test } from "./site.ts";

async function update(page: Page, site: Site) {
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  site.updated = true;
  // A check joins any that the browser has under way, which may have failed or found nothing.
  await expect
    .poll(() =>
      page.evaluate(async () => {
        const registration = await navigator.serviceWorker.ready;
        await registration.update().catch(() => {});
        return registration.waiting !== null;
      }),
    )
    .toBe(true);
  await Promise.all([page.waitForEvent("load"), tap(page, "Update")]);
}

test("after one visit the page works with no network, can be installed, and updates in mid-game", async ({
  page,
  context,
  site,
}) => {
  await page.goto(site.url);
  await expect(page.getByText("Ready to work offline")).toBeVisible();
  const browser = await context.newCDPSession(page);
  const { installabilityErrors } = await browser.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);

  await browser.send("Network.clearBrowserCache");
  site.down = true;
  await page.reload();
  await follow(page, "Ruling");
  await tap(page, "green 5", "green 9");
  await expect(button(page, "green 9, wins, take back")).toBeVisible();
  await page.goto(`${site.url}#/new/skull-king`);
  await seat(page, ["Ann", "Bob", "Cy"]);
  await tap(page, "Start", 1, 0);

  site.down = false;
  await update(page, site);
  await expect(page.getByRole("columnheader", { name: "Bid 1/1" })).toBeVisible();
  await expect(button(page, "Cy, Bid: empty")).toHaveAttribute("aria-current", "true");
});

test("an update during the first visit can be taken too", async ({ page, site }) => {
  await page.goto(site.url);
  await expect(page.getByText("Ready to work offline")).toBeVisible();
  await update(page, site);
  await expect(page.getByText("Ready to work offline")).toBeVisible();
  await expect(button(page, "Update")).toHaveCount(0);
});
