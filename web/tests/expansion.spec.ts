import { expect } from "@playwright/test";
import { button, press, seat, tap, test } from "./site.ts";

test.use({ serviceWorkers: "block", viewport: { width: 360, height: 640 } });

test("one switch brings the expansion's cards to a ruling, which asks what it must", async ({ page, site }) => {
  await page.goto(`${site.url}#/ruling/skull-king`);
  await tap(page, "Special cards", /^Rules/);
  await expect(page.getByText(/Con\b|Locker|Monkey|Thorne/)).toHaveCount(0);
  await press(page.getByLabel("2025 expansion"));
  await expect(page.getByLabel("First Mate Con", { exact: true })).toBeChecked();
  // SHOT rules
  await tap(page, "Save", "Pirate", "Mary Thorne", "Walk the Plank");
  // SHOT plank
  await tap(page, "first card (Pirate)");
  await expect(button(page, "Mary Thorne, wins, take back")).toBeVisible();
  // SHOT specials
  await tap(page, "Clear the cards", "Wild Monkey");
  await press(page.locator(".suits").getByLabel("green"));
  await tap(page, "extra green 7");
  // SHOT monkey
  await press(page.locator(".declare").getByText("yellow"));
  await expect(page.getByRole("region", { name: "Answer" })).toContainText("5 for extra green 7");
  // SHOT numbers
});

test("the pad takes minus five and the Locker by tapping", async ({ page, site }) => {
  await page.goto(`${site.url}#/new/skull-king`);
  await seat(page, ["Ann", "Bob", "Cy"]);
  await press(page.getByLabel("2025 expansion"));
  await tap(page, "Start", 1, 0, 0, 1, 0, 0, /^Ann, Bonus/, "extra 7: 0");
  // SHOT bonuses
  await tap(page, "Done · −5", /^Bob, Bonus/, "Davy Jones' Locker: 0", "Done · +20");
  await expect(page.getByRole("row", { name: /^Ann/ })).toContainText("15");
  await expect(page.getByRole("row", { name: /^Bob/ })).toContainText("30");
  // SHOT pad
});
