/** Every test gets the built page from a server of its own, under a sub-path, and fails on any error in the page. */
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";
import { test as base, expect, type Locator, type Page } from "@playwright/test";
import sirv from "sirv";

export const beside = (path: string) => fileURLToPath(new URL(path, import.meta.url));

/** A file as the page's first version wrote it. */
export const sample = (name: string) => readFileSync(beside(`../../tests/release/stored/${name}`), "utf8");

const SUB_PATH = "/club/night";

export interface Site {
  url: string;
  /** Python is sent only once this has settled. */
  pythonHeld?: Promise<void>;
  down?: boolean;
  /** Files that get this in place of their own content, by how their address ends. */
  replaced?: { ending: RegExp; type: string; content: (own: string) => string };
  updated?: boolean;
}

export const test = base.extend<{ site: Site }>({
  site: async ({ context }, use) => {
    const files = sirv(beside("../dist"), { etag: true });
    const server = createServer(async (request, response) => {
      const path = request.url ?? "";
      if (path.endsWith(".wasm")) {
        response.setHeader("content-type", "application/octet-stream"); // as an old server would
        await site.pythonHeld;
      }
      if (site.down || !path.startsWith(SUB_PATH)) return void response.destroy();
      if (site.updated && path.endsWith("/sw.js")) {
        response.setHeader("content-type", "text/javascript");
        return void response.end(`${readFileSync(beside("../dist/sw.js"))}\n// the next version`);
      }
      if (site.replaced?.ending.test(path)) {
        response.setHeader("content-type", site.replaced.type);
        const own = readFileSync(beside(`../dist${path.slice(SUB_PATH.length)}`), "utf8");
        return void response.end(site.replaced.content(own));
      }
      request.url = path.slice(SUB_PATH.length);
      files(request, response);
    });
    await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
    const site: Site = { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${SUB_PATH}/` };
    const faults: string[] = [];
    context.on("weberror", (error) => faults.push(String(error.error())));
    context.on("request", (request) => {
      if (request.url().startsWith("http") && !request.url().startsWith(site.url)) faults.push(request.url());
    });
    await use(site);
    server.closeAllConnections();
    server.close();
    expect(faults).toEqual([]);
  },
});

export const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name, exact: true });

/** Wait until Python has answered all that was asked. */
export const answered = (page: Page) => page.locator("body:not([data-busy])").waitFor();

let tappedAt = 0;
let tappedBox: { x: number; y: number; width: number; height: number } | null = null;

/** The page takes a quick second tap near the first for a double tap, and a script is quicker than any thumb. */
async function outwaitDoubleTap(target: Locator) {
  await target.scrollIntoViewIfNeeded();
  const [last, box] = [tappedBox, await target.boundingBox()];
  tappedBox = box;
  if (!last || !box) return;
  const apart = (start: "x" | "y", size: "width" | "height") =>
    Math.max(box[start] - last[start] - last[size], last[start] - box[start] - box[size]) > 0;
  if (!apart("x", "width") && !apart("y", "height"))
    await target.page().waitForTimeout(Math.max(tappedAt + 410 - Date.now(), 0));
}

/** An answer can move or disable a target between the press and the release, so none may be on its way. */
export async function press(target: Locator, position?: { x: number; y: number }) {
  await target.waitFor();
  await answered(target.page());
  await outwaitDoubleTap(target);
  await target.click({ position });
  tappedAt = Date.now();
}

export async function tap(page: Page, ...names: (string | number | RegExp)[]) {
  for (const name of names) await press(button(page, typeof name === "number" ? String(name) : name));
}

/** For as long as Python is held back, when no answer can come. */
export async function tapUnanswered(page: Page, ...names: string[]) {
  for (const name of names) await button(page, name).click({ delay: 410 });
}

export const follow = (page: Page, name: string | RegExp) => press(page.getByRole("link", { name }));

/** Send Python only once the function that this returns is called. */
export function holdPython(site: Site) {
  let release = () => {};
  site.pythonHeld = new Promise((resolve) => {
    release = resolve;
  });
  return release;
}

/** Open the page on what the first version of it stored. */
export async function openStored(page: Page, site: Site, place: string) {
  const stored: Record<string, object> = JSON.parse(sample("page-storage.json"));
  await page.goto(`${site.url}icon.svg`);
  await page.evaluate((records) => {
    for (const [key, record] of Object.entries(records)) localStorage.setItem(key, JSON.stringify(record));
  }, stored);
  await page.goto(site.url + place);
}

export async function seat(page: Page, names: readonly string[]) {
  for (const [index, name] of names.entries()) await page.getByLabel(`Player ${index + 1}`, { exact: true }).fill(name);
}

/** Expect these names and totals, from the top down. */
export async function expectStandings(page: Page, totals: [string, number][]) {
  const list = page.getByRole("list", { name: "Standings" });
  await expect(list.locator(".side")).toHaveText(totals.map(([name]) => name));
  await expect(list.locator("b")).toHaveText(totals.map(([, total]) => String(total).replace("-", "−")));
}

export async function download(page: Page, name: string): Promise<string> {
  const [file] = await Promise.all([page.waitForEvent("download"), tap(page, name)]);
  const path = test.info().outputPath(file.suggestedFilename());
  await file.saveAs(path);
  return path;
}

/** Download from the dialog of a game, or of the whole history. */
export async function exported(page: Page, what: "CSV" | "backup"): Promise<string> {
  await tap(page, /or export$/);
  const path = await download(page, `Download ${what}`);
  await tap(page, "Done");
  return path;
}

export const storedGames = (page: Page) =>
  page.evaluate(() => Object.fromEntries(Object.entries(localStorage).filter(([key]) => key.includes(":game:"))));

/** Run the project's command. A status other than 0 fails the test. */
export function skt(...words: string[]) {
  const { status, stdout, stderr } = spawnSync("skt", words, { encoding: "utf8" });
  expect(status, stdout + stderr).toBe(0);
  return stdout;
}
