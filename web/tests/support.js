// Serves the built site, and visits it in Chromium, or in Firefox if NAIAD_BROWSER says so.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after } from "node:test";
import { chromium } from "playwright-core";
import { preview } from "vite";

const firstOnPath = (...programs) =>
  execFileSync("sh", ["-c", programs.map((program) => `command -v ${program}`).join(" || ")])
    .toString()
    .trim();

// Vite would compress the engine anew for each visit.
const headers = { "Content-Encoding": "identity" };
const server = await preview({ preview: { host: "127.0.0.1", port: 0, headers }, logLevel: "silent" });
export const site = server.resolvedUrls.local[0];
export const isFirefox = process.env.NAIAD_BROWSER === "firefox";
/** The shell is Chromium without its windows, which take as long to open as a test to run. */
export const executablePath = isFirefox
  ? (process.env.FIREFOX ?? firstOnPath("firefox"))
  : (process.env.CHROMIUM ?? firstOnPath("chromium-headless-shell", "chromium"));

/** Firefox is driven by WebDriver BiDi. Later versions of Playwright send a command that its ESR does not know. */
async function launchFirefox(hasTouch) {
  const { firefox } = await import("playwright-for-firefox");
  const [coarse, fineAndHovering] = [1, 6];
  const capabilities = hasTouch ? coarse : fineAndHovering;
  const firefoxUserPrefs = { "ui.primaryPointerCapabilities": capabilities, "ui.allPointerCapabilities": capabilities };
  return firefox.launch({ channel: "moz-firefox", executablePath, firefoxUserPrefs });
}

export const browser = await (isFirefox ? launchFirefox(false) : chromium.launch({ executablePath }));
/** In Firefox the kind of pointer is the whole browser's. */
let touchBrowser;
export const scratch = mkdtempSync(join(tmpdir(), "naiad-"));
after(async () => {
  await Promise.all([browser.close(), touchBrowser?.close(), server.close()]);
  rmSync(scratch, { recursive: true });
});

export async function visit(context, link, options = {}) {
  const host = isFirefox && options.hasTouch ? (touchBrowser ??= await launchFirefox(true)) : browser;
  const profile = await host.newContext(isFirefox ? { ...options, isMobile: undefined } : options);
  context.after(() => profile.close());
  const page = await profile.newPage();
  page.on("pageerror", (error) => assert.fail(error));
  await page.goto(new URL(link, site).href);
  return page;
}

export async function start(context, link = "#play?seed=1&role=valkyrie&name=Ada", options = {}) {
  const page = await visit(context, link, options);
  await page.getByRole("button", { name: "Start a new game" }).click();
  await shows(page, "welcome to Naiad");
  return page;
}

export const shows = (page, text) => page.getByText(text).first().waitFor();
export const named = (page, name) => page.getByRole("button", { name, exact: true });
export const drawn = (page) => page.locator(".stage[aria-busy=false]").waitFor({ state: "attached" });
export const status = (page) => drawn(page).then(() => page.locator(".status").innerText());
export const turn = async (page) => Number(/Turn (\d+)/.exec(await status(page))[1]);
export const news = (page) => drawn(page).then(() => page.locator(".news").innerText());
export const question = (page) => drawn(page).then(() => page.locator(".question").innerText());
/** Playwright has no finger for Firefox. */
export const tap = (target, options) => (isFirefox ? target.click(options) : target.tap(options));
export const outwaitDoubleClick = (page) => page.waitForTimeout(600);
export const phoneOf = (width, height) => ({ viewport: { width, height }, hasTouch: true, isMobile: true });
export const phone = phoneOf(390, 720);
export const scene = (contents) => `#play?${new URLSearchParams({ scene: JSON.stringify(contents), seed: "1" })}`;

/** The contents of the files that a click gives. */
export async function downloads(page, button, count = 1) {
  const files = [];
  const all = page.waitForEvent("download", (file) => files.push(file) === count);
  await button.click();
  await all;
  return Promise.all(files.map(async (file) => readFileSync(await file.path(), "latin1")));
}

export async function fromMenu(page, name) {
  await named(page, "Menu").click();
  return page.getByRole("dialog").getByText(name, { exact: true });
}

export function naiad(home, words, input = "") {
  const env = { HOME: join(scratch, home), XDG_DATA_HOME: join(scratch, home) };
  return execFileSync(resolve("../build/naiad"), words, { env, input }).toString();
}
