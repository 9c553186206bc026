// The Replay page.
import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { naiad, named, phone, scratch, shows, visit } from "./support.js";

naiad("watched", ["--text", "--name", "Bo", "--seed", "2"], `${"search\n".repeat(100)}quit\ny\n`);
const folder = join(scratch, "watched/naiad/replays");
const whole = readFileSync(join(folder, readdirSync(folder)[0]));
const file = (buffer) => ({ name: "game.replay", mimeType: "application/octet-stream", buffer });

async function watch(context, bytes, options) {
  const page = await visit(context, "#replay", options);
  await page.getByLabel("Replay file").setInputFiles(file(bytes));
  await shows(page, "Bo the");
  return page;
}

test("the slider seeks while the replay plays, and it plays on from there", async (context) => {
  const page = await watch(context, whole);
  const slider = page.getByRole("slider");
  const { x, y, width, height } = await slider.boundingBox();
  await page.mouse.move(x + 10, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width * 0.7, y + height / 2, { steps: 3 });
  const held = Number(await slider.inputValue());
  await page.waitForTimeout(500);
  assert.ok(held > 0.6 * Number(await slider.getAttribute("max")));
  assert.match(await page.locator("output").innerText(), new RegExp(` ${held}/`));
  await page.mouse.up();
  await page.waitForFunction((held) => document.querySelector("[type=range]").valueAsNumber > held, held);

  await page.keyboard.press(" ");
  await shows(page, "Paused");
});

test("a slow click on a button is not lost to the frames that pass meanwhile", async (context) => {
  const page = await watch(context, whole);
  await named(page, "Pause").click({ delay: 500 });
  await shows(page, "Paused");
  assert.equal(await page.evaluate(() => document.activeElement.textContent), "Play");
});

test("a cut file has a warning, a bad one changes nothing, and another can be opened", async (context) => {
  const page = await watch(context, whole.subarray(0, -3), phone);
  await shows(page, "This replay stops early");
  await page.keyboard.press("End");
  await shows(page, "The rest cannot be replayed");

  await page.getByLabel("Open another").setInputFiles(file(Buffer.from("no")));
  await shows(page, "not a Naiad replay");
  await named(page, "Again").click();
  await shows(page, "Speed 3");

  await page.getByLabel("Open another").setInputFiles(file(whole));
  await page.getByText("This replay stops early").waitFor({ state: "detached" });
  await page.evaluate(() => document.activeElement.blur());
  await page.keyboard.press("End");
  await shows(page, "The end");
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 390);
});
