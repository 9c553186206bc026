// The built site in Chromium.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { positionOf } from "./squares.js";
import {
  drawn,
  fromMenu,
  naiad,
  outwaitDoubleClick,
  phone,
  scene,
  scratch,
  shows,
  site,
  start,
  status,
  visit,
} from "./support.js";

test("a game is started, played, and goes on after a reload, even at a question", async (context) => {
  const page = await start(context);
  const first = await status(page);
  await page.keyboard.type("hjkl5s");
  const played = await status(page);
  assert.notEqual(played, first);
  await page.keyboard.type("d");
  await drawn(page);
  await page.reload();
  await shows(page, "What do you want to drop?");
  assert.equal(await status(page), played);
});

test("a drink from a fountain, by the buttons of a phone", async (context) => {
  const page = await visit(context, scene({ place: [{ at: [1, 0], feature: "fountain" }] }), phone);
  for (const name of ["east", "drink from it", "Yes"]) {
    await page.getByRole("button", { name, exact: true }).tap();
    await outwaitDoubleClick(page);
  }
  assert.match(await status(page), /Turn 3/);
  assert.notEqual(await page.getByRole("status").innerText(), "");
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 390);
});

test("hovering looks, a click travels, and an item has a menu", async (context) => {
  const page = await visit(context, scene({ place: [{ at: [3, 0], items: "apple" }], hero: { carrying: "dagger" } }));
  const position = await positionOf(page, 43, 10);
  await page.locator("canvas").hover({ position });
  await shows(page, "an apple");
  await page.locator("canvas").click({ position });
  await shows(page, "Turn 4");
  await page.getByRole("button", { name: "dagger" }).click();
  await page.getByRole("button", { name: "wield" }).click();
  await shows(page, "weapon in hand");
});

test("a save passes from the page to the terminal and back", async (context) => {
  const page = await start(context);
  await page.keyboard.type("sss");
  const downloading = page.waitForEvent("download");
  await (await fromMenu(page, "Download the save")).click();
  naiad("both", ["import", await (await downloading).path()]);
  const told = naiad("both", ["--text", "--name", "Ada"], "status\nsearch\nstatus\n");
  assert.match(told, /turn 4\.[^]*turn 5\./);

  await outwaitDoubleClick(page);
  await (await fromMenu(page, "Another game")).click();
  await page.getByLabel("save file").setInputFiles(join(scratch, "both/naiad/+ada.save"));
  await shows(page, "Turn 5");
});

test("a ray is drawn on its way, and a key ends that without being lost", async (context) => {
  const page = await visit(context, scene({ room: [61, 3], hero: { carrying: "wand of cold" } }));
  await drawn(page);
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  const picture = () => page.locator("canvas").evaluate((canvas) => canvas.toDataURL());
  await page.keyboard.type("zal");
  const pictures = new Set();
  for (let tick = 0; tick < 4; ++tick) {
    pictures.add(await picture());
    await page.clock.runFor(40);
  }
  assert.equal(pictures.size, 4);
  assert.equal(await page.locator(".stage").getAttribute("aria-busy"), "true");
  await page.keyboard.type("s");
  assert.match(await status(page), /Turn 3/);
});

test("a replay from the terminal plays to its end", async (context) => {
  naiad("replay", ["--text", "--name", "Bo", "--seed", "2"], "search\nsearch\nquit\ny\n");
  const folder = join(scratch, "replay/naiad/replays");
  const page = await visit(context, "#replay");
  await page.getByLabel("Replay file").setInputFiles(join(folder, readdirSync(folder)[0]));
  await shows(page, "The end");
});

test("a bad file or link is explained, and harms no save", async (context) => {
  const page = await start(context);
  await page.keyboard.type("ss");
  await page.goto(`${site}#play?seed=many`);
  await page.getByRole("button", { name: "Start a new game" }).click();
  await shows(page, "A seed is a whole number");
  await page.getByLabel("save file").setInputFiles({ name: "x", mimeType: "text/plain", buffer: Buffer.from("no") });
  await shows(page, "not a Naiad save");
  await page.goto(site + scene({ hear: "sink" }));
  await shows(page, 'the nearest is "here"');
  await page.goto(`${site}#play`);
  await shows(page, "Turn 3");
});

test("a name is text", async (context) => {
  const name = "<img src=x onerror=alert(1)>";
  const page = await start(context, `#play?${new URLSearchParams({ name })}`);
  assert.ok((await status(page)).includes(name));
  assert.equal(await page.locator("img").count(), 0);
});

test("identify and the spoilers answer from the engine", async (context) => {
  const page = await visit(context, "#identify?what=wand&engrave=bugs+stop");
  await shows(page, "90.9%");
  await page.goto(`${site}#spoilers?topic=monsters`);
  await page.getByLabel("Search").fill("water demon");
  assert.equal(await page.getByRole("cell", { name: "jackal" }).count(), 0);
  await shows(page, "water demon");
});

test("games come out in WebAssembly as they do natively", () => {
  assert.doesNotThrow(() => execFileSync(process.execPath, ["../build-web/signature.js"]));
});

test("the site is under 2.5 MB compressed", () => {
  const files = readdirSync("dist", { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const size = files.reduce((sum, file) => sum + gzipSync(readFileSync(join(file.parentPath, file.name))).length, 0);
  assert.ok(size < 2_500_000, `${size} bytes`);
});
