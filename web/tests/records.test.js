// What a finished game leaves in the browser: a score, a replay, a write-up and a ghost level.
import assert from "node:assert/strict";
import { test } from "node:test";
import { zstdDecompressSync } from "node:zlib";
import { downloads, drawn, fromMenu, named, outwaitDoubleClick, shows, site, start, turn, visit } from "./support.js";

async function giveUp(page) {
  await page.keyboard.type("#quit\ny");
  await page.getByRole("link", { name: "Play again" }).waitFor();
  await drawn(page);
}

test("a game leaves its score, its write-up, and a replay of all its sittings", async (context) => {
  const page = await start(context);
  await page.keyboard.type("ss");
  await drawn(page);
  await page.reload();
  await drawn(page);
  await page.keyboard.type("s");
  assert.equal(await turn(page), 4);
  await giveUp(page);
  assert.match(await page.getByRole("row", { name: "Ada" }).innerText(), /^1\s+0\s+Ada\s+Val-.*\s4\s+3\.6\s+quit/);

  await page.getByRole("link", { name: "Play again" }).click();
  await page.getByRole("row", { name: "Ada" }).waitFor();
  await outwaitDoubleClick(page);
  const [dump] = await downloads(page, named(page, "Download the write-up"));
  assert.match(dump, /Ada the .*quit.*welcome to Naiad.*long sword/s);
  await outwaitDoubleClick(page);
  await page.getByRole("link", { name: "Watch" }).click();
  await shows(page, "The end");
  await shows(page, "Turn 4");
  assert.equal(await page.getByText("stops early").count(), 0);
});

test("deleting a finished game leaves its score", async (context) => {
  const page = await start(context);
  await giveUp(page);
  await page.goto(`${site}#play?lobby`);
  page.once("dialog", (dialog) => dialog.accept());
  await named(page, "Delete").click();
  await page.getByRole("link", { name: "Watch" }).waitFor({ state: "detached" });
  assert.equal(await page.getByRole("row", { name: "Ada" }).count(), 1);
});

test("a dead hero's level is offered to later games, unless their seed is chosen", async (context) => {
  const page = await visit(context, "#play");
  await page.getByLabel("save file").setInputFiles("tests/fallen.save");
  await drawn(page);
  // Fresh seeds are 1, 2, 3 and so on. One game in three meets the level.
  await page.evaluate(() => {
    let seed = 0;
    crypto.getRandomValues = (numbers) => numbers.fill(numbers instanceof Uint32Array ? ++seed : 0);
  });
  const holdsTheGrave = async (link) => {
    await page.evaluate((link) => (location.hash = link), link);
    await named(page, "Start a new game").press("Enter");
    await drawn(page);
    const [save] = await downloads(page, await fromMenu(page, "Download the save"));
    return zstdDecompressSync(Buffer.from(save.slice("Naiad save\n".length), "latin1")).includes("death ray");
  };
  let seed = 1;
  while (!(await holdsTheGrave("play?lobby"))) assert.ok(++seed < 12);
  assert.equal(await holdsTheGrave(`play?seed=${seed}`), false);
});
