// Serves the built site, and visits it in Chromium.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after } from "node:test";
import { chromium } from "playwright-core";
import { preview } from "vite";

const server = await preview({ preview: { host: "127.0.0.1", port: 0 }, logLevel: "silent" });
export const site = server.resolvedUrls.local[0];
export const executablePath =
  process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"]).toString().trim();
export const browser = await chromium.launch({ executablePath });
export const scratch = mkdtempSync(join(tmpdir(), "naiad-"));
after(async () => {
  await browser.close();
  await server.close();
  rmSync(scratch, { recursive: true });
});

export async function visit(context, link, options = {}) {
  const profile = await browser.newContext(options);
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
export const drawn = (page) => page.locator(".stage[aria-busy=false]").waitFor();
export const status = (page) => drawn(page).then(() => page.locator(".status").innerText());
export const outwaitDoubleClick = (page) => page.waitForTimeout(600);
export const phone = { viewport: { width: 390, height: 780 }, hasTouch: true, isMobile: true };
export const scene = (contents) => `#play?${new URLSearchParams({ scene: JSON.stringify(contents), seed: "1" })}`;

export function naiad(home, words, input = "") {
  const env = { HOME: join(scratch, home), XDG_DATA_HOME: join(scratch, home) };
  return execFileSync(resolve("../build/naiad"), words, { env, input }).toString();
}
