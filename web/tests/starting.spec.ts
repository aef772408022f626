/** What the page says when Python cannot start. Most of these fail early, and so are quick. */
import { expect, type Page } from "@playwright/test";
import { button, holdPython, tapUnanswered, test } from "./site.ts";

test.use({ serviceWorkers: "block" });

const WORKER = /worker-[^/]*\.js$/;
const banner = (page: Page) => page.getByRole("complementary", { name: "Notices" }).getByRole("alert");
const first = (script: string) => ({ ending: WORKER, type: "text/javascript", content: (own: string) => script + own });
const webPage = (ending: RegExp) => ({ ending, type: "text/html", content: () => "<!doctype html><p>Sign in" });

const FAILURES = {
  "no WebAssembly": [first("delete self.WebAssembly;"), "WebAssembly is missing"],
  "no memory": [
    first("WebAssembly.instantiateStreaming = async () => { throw new RangeError('Out of memory') };"),
    "refused the memory",
  ],
  "a web page for the WebAssembly": [webPage(/\.wasm$/), "pyodide.asm.wasm: HTML"],
  "a web page for the standard library": [webPage(/\.zip$/), "python_stdlib.zip: HTML"],
  "a web page for Pyodide's script": [webPage(/pyodide\.js$/), "pyodide.js: HTML"],
  "a web page for the worker": [webPage(WORKER), "sent a web page"],
  "damaged WebAssembly": [{ ending: /\.wasm$/, type: "application/wasm", content: () => "\0asm" }, "Safari 16.4"],
} as const;

for (const [name, [replaced, words]] of Object.entries(FAILURES)) {
  test(`the cause is given for ${name}`, async ({ page, site }) => {
    site.replaced = replaced;
    await page.goto(site.url);
    await expect(banner(page)).toContainText(words);
  });
}

test("a download that breaks off frees a waiting button, and trying again keeps the cards", async ({ page, site }) => {
  const release = holdPython(site);
  await page.goto(`${site.url}#/ruling`);
  await tapUnanswered(page, "green 5", "green 9", "Rules: Basic", "Save");
  await expect(button(page, "Save")).toBeDisabled();
  site.down = true;
  release();
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("Check the connection");
  await expect(button(page, "Save")).toBeEnabled();
  site.down = false;
  await tapUnanswered(page, "Close", "Try again");
  await expect(button(page, "green 9, wins, take back")).toBeVisible();
});

test("a download that hangs is reported, fast typing spares the history, and licences wait", async ({ page, site }) => {
  holdPython(site);
  const asked: string[] = [];
  page.on("request", (request) => asked.push(request.url()));
  await page.clock.install();
  await page.addInitScript(() => {
    const replaceState = history.replaceState.bind(history);
    let calls = 0;
    history.replaceState = (...given) => {
      if (++calls > 100) throw new DOMException("Too many calls, as WebKit counts them", "SecurityError");
      replaceState(...given);
    };
  });
  await page.goto(`${site.url}#/rules`);
  await page.getByRole("searchbox").evaluate((box: HTMLInputElement) => {
    for (let length = 1; length <= 150; length++) {
      box.value = "a".repeat(length);
      box.dispatchEvent(new Event("input"));
    }
  });
  await expect(page).toHaveURL(/q=a{150}$/);

  await expect(async () => {
    await page.clock.fastForward("01:01");
    await expect(banner(page)).toContainText("the download is stuck", { timeout: 1000 });
  }).toPass();

  await page.getByRole("link", { name: "Score", exact: true }).click();
  const address = await page.getByRole("link", { name: "Licences" }).getAttribute("href");
  expect(asked.filter((url) => url.includes("licences"))).toEqual([]);
  expect(await (await page.request.get(`${site.url}sw.js`)).text()).not.toContain("licences");
  const notices = await (await page.request.get(site.url + address)).text();
  for (const words of [
    "Mozilla Public",
    "Python Software Foundation",
    "hiwire",
    "Pierre Curto",
    "preact",
    "valibot",
    "figtree",
    "workbox-window",
  ]) {
    expect(notices).toContain(words);
  }
});
