/** The page's start and size, side by side with a bare Pyodide. Every visit is a first one, over loopback. */
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { cpus, loadavg } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { type Browser, type Page, test } from "@playwright/test";
import sirv from "sirv";
import { beside } from "./site.ts";

const RUNS = 7;
const BARE_WORKER = `import { loadPyodide } from "./pyodide.mjs"; (await loadPyodide()).runPython("1"); postMessage(0);`;
const BARE_PAGE = `<script>new Worker("bare.js", { type: "module" }).onmessage = () => document.body.className = "up"</script><body>`;

/** Milliseconds from navigation until each of the selectors first matches. */
async function visit(browser: Browser, url: string, selectors: string[]): Promise<number[]> {
  const page: Page = await browser.newPage();
  await page.addInitScript((selectors) => {
    const seen = (selector: string) =>
      new Promise((resolve) => {
        const look = () => document.querySelector(selector) && resolve(performance.now());
        new MutationObserver(look).observe(document, { subtree: true, childList: true, attributes: true });
      });
    Object.assign(window, { times: Promise.all(selectors.map(seen)) });
  }, selectors);
  await page.goto(url);
  const times = await page.evaluate<number[]>("times");
  await page.close();
  return times;
}

function summary(values: number[], digits = 0) {
  const sorted = values.toSorted((a, b) => a - b).map((value) => value.toFixed(digits));
  return `${sorted[sorted.length >> 1]} (${sorted[0]} to ${sorted.at(-1)})`;
}

test("start and size", async ({ browser }) => {
  test.setTimeout(0);
  const pyodide = sirv(beside("../node_modules/pyodide"));
  const page = sirv(beside("../dist"), { onNoMatch: pyodide });
  const server = createServer((request, response) => {
    if (request.url === "/bare") response.setHeader("content-type", "text/html").end(BARE_PAGE);
    else if (request.url === "/bare.js") response.setHeader("content-type", "text/javascript").end(BARE_WORKER);
    else page(request, response);
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

  const runs = [];
  for (let run = 0; run < RUNS; run++) {
    const [bare = 0] = await visit(browser, `${origin}/bare`, [".up"]);
    const ruling = `${origin}/#/ruling/skull-king/trick?cards=pirate+skull-king+mermaid`;
    const [tappable = 0, answered = 0] = await visit(browser, ruling, [".deck button", ".verdict"]);
    runs.push({ bare, tappable, answered });
    console.log(
      `Run ${run + 1}: bare ${bare.toFixed()}, tappable ${tappable.toFixed()}, answered ${answered.toFixed()} ms`,
    );
  }
  server.close();

  const bytes = readdirSync(beside("../dist"), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && entry.name !== "licences.html")
    .filter((entry) => !(entry.name.startsWith("play-") && entry.parentPath.endsWith("assets"))) // play.bench.ts counts these
    .reduce((sum, entry) => sum + gzipSync(readFileSync(join(entry.parentPath, entry.name))).length, 0);
  console.log(`Chromium ${browser.version()}, ${cpus().length} × ${cpus()[0]?.model}, load ${loadavg()[0]}`);
  console.log(`The median of ${RUNS} runs, and their range:`);
  console.table({
    "can be tapped, ms": summary(runs.map((run) => run.tappable)),
    "first answer, ms": summary(runs.map((run) => run.answered)),
    "bare Pyodide, ms": summary(runs.map((run) => run.bare)),
    "first answer / bare": summary(
      runs.map((run) => run.answered / run.bare),
      2,
    ),
    "download, MB gzipped": (bytes / 1e6).toFixed(2),
  });
});
