// How soon the built site is playable, and how long a key takes. Usage, in web/: node bench/timing.js
import { execFileSync } from "node:child_process";
import { chromium } from "playwright-core";
import { preview } from "vite";

const visits = 7;
const keys = 600;

const server = await preview({ preview: { host: "127.0.0.1", port: 0 }, logLevel: "silent" });
const executablePath = process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"]).toString().trim();
const browser = await chromium.launch({ executablePath });

const quantile = (times, share) => times.toSorted((a, b) => a - b)[Math.floor(share * (times.length - 1))].toFixed(1);

/** With an empty cache each time. */
async function startGame() {
  const page = await (await browser.newContext()).newPage();
  await page.goto(`${server.resolvedUrls.local[0]}#play?seed=1&role=valkyrie&name=Ada`);
  const button = page.getByRole("button", { name: "Start a new game" });
  await button.click();
  const milliseconds = await page
    .getByText("welcome to Naiad")
    .first()
    .evaluate(() => performance.now());
  return { page, milliseconds };
}

/** The stage is busy until the key is played, on the disk and drawn. Reading a height makes the layout count too. */
async function timeKeys(count) {
  const stage = document.querySelector(".stage");
  let drawn;
  new MutationObserver(() => stage.ariaBusy === "false" && drawn()).observe(stage, { attributeFilter: ["aria-busy"] });
  const times = [];
  for (let index = 0; index < count; ++index) {
    const start = performance.now();
    const key = new KeyboardEvent("keydown", { key: "hjslks"[index % 6], bubbles: true });
    document.activeElement.dispatchEvent(key);
    await new Promise((resolve) => (drawn = resolve));
    if (document.body.offsetHeight > 0) times.push(performance.now() - start);
    await new Promise(requestAnimationFrame);
  }
  return times;
}

const starts = [];
for (let visit = 0; visit < visits; ++visit) {
  const { page, milliseconds } = await startGame();
  starts.push(milliseconds);
  await page.context().close();
}
console.log(`Playable after a median of ${quantile(starts, 0.5)} ms`);

const { page } = await startGame();
const devtools = await page.context().newCDPSession(page);
await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
const times = await page.evaluate(timeKeys, keys);
const { metrics } = await devtools.send("Performance.getMetrics");
const work = (1000 * metrics.find(({ name }) => name === "TaskDuration").value) / keys;
console.log(`A key: median ${quantile(times, 0.5)} ms, 99th percentile ${quantile(times, 0.99)} ms`);
console.log(`The page's own processor time, painting included: ${work.toFixed(1)} ms a key`);
console.log((await page.locator(".status").innerText()).replaceAll("\n", " "));
await browser.close();
await server.close();
