// The Spoilers and Identify pages.
import assert from "node:assert/strict";
import { test } from "node:test";
import { phone, shows, visit } from "./support.js";

const words = async (locator) => (await locator.innerText()).replace(/\s+/g, " ");

test("a search gives the whole card on a phone, while the topic is still being worked out", async (context) => {
  const page = await visit(context, "#identify", phone);
  await shows(page, "It may be");
  await page.evaluate(() => (Worker.prototype.postMessage = () => {}));
  await page.getByRole("link", { name: "Spoilers" }).click();
  const card = page.getByRole("article");

  await page.getByLabel("Search").pressSequentially("wand of wishing");
  assert.match(await words(card), /^Wand of wishing .*Probability 5 .*Cost 500 /);
  assert.equal(await page.getByLabel("Search").evaluate((field) => field === document.activeElement), true);

  await page.getByLabel("Search").fill("floating eye");
  assert.match(await words(card), /Speed 1 AC 9 .*Attacks passive paralyse 0d70 .*Traits amphibious/);
  assert.equal(await card.locator(".tile").getAttribute("data-tile"), "monster/floating-eye");
  const { x, width } = await card.boundingBox();
  assert.ok(x + width <= 390);
});

test("no column is hidden on a phone, a search narrows the rows, and a row leads to its card", async (context) => {
  const page = await visit(context, "#spoilers?topic=weapons&search=silver", phone);
  const row = page.locator("tr", { hasText: "silver saber" });
  await row.scrollIntoViewIfNeeded();
  const edges = await row
    .locator("td:not(:empty)")
    .evaluateAll((cells) => cells.map((cell) => cell.getBoundingClientRect().right));
  assert.equal(edges.length, 9);
  assert.ok(edges.every((right) => right > 0 && right <= 390));
  assert.equal(await page.locator("tr", { hasText: "long sword" }).isVisible(), false);
  await row.getByRole("link").click();
  await page.getByRole("heading", { name: "Silver saber" }).waitFor();
});

test("a slip is offered the nearest name, and a place has its maps", async (context) => {
  const page = await visit(context, "#spoilers?topic=rings&search=oracel");
  await page.getByRole("link", { name: "oracle" }).click();
  await page.getByRole("link", { name: "Its maps" }).click();
  assert.match(await page.locator("pre").textContent(), /\{\.\{/);
});

test("identify takes the game's whole line, and knows the item by it", async (context) => {
  const page = await visit(context, "#identify");
  const candidates = () =>
    page
      .getByRole("listitem")
      .allInnerTexts()
      .then((all) => all.join().replace(/\s+/g, " "));
  await page.getByLabel("Engraving").fill("A lit field surrounds you!");
  assert.equal(await candidates(), "wand of light costs 100 100.0%");

  const bouncing = "You hear the ring bouncing down the drainpipe.";
  await page
    .getByLabel("The sink")
    .fill(`You drop a ruby ring down the drain.  The sink glows white for a moment.  ${bouncing}`);
  assert.equal(await candidates(), "ring of warning costs 100 100.0%");
  await page.getByLabel("The sink").fill("zebra");
  await shows(page, "No sink says that");

  await page.getByLabel("The sink").fill(bouncing);
  await shows(page, "If you were blind");
  await page.getByLabel("I was blind").check();
  await page.reload();
  await shows(page, "ring of invisibility");
  assert.doesNotMatch(await candidates(), /conflict|100\.0%/);
});
