import assert from "node:assert/strict";
import { test } from "node:test";
import { downloads, drawn, isFirefox, naiad, phone, scene, shows, visit } from "./support.js";

const verdict = (page) => page.locator(".results[aria-busy=false] .verdict").innerText();
const cellsOf = (page, name) => page.getByRole("row", { name }).last().getByRole("cell").allInnerTexts();

test("the odds page has exact fractions, a link for each view, and a scene to try", async (context) => {
  const page = await visit(context, "#odds");
  assert.match(await verdict(page), /you get a wish in the end is 1.88% \(57\/3038\)/);
  await page.getByLabel("What you do").selectOption("sink kick");
  await shows(page, "Klunk!");
  await page.reload();
  await shows(page, "4/135");
  await page.getByRole("link", { name: "Try it" }).click();
  await shows(page, "kick the sink");
});

test("a dip offers Excalibur and every outcome, in plain words", async (context) => {
  const page = await visit(context, "#odds?deed=fountain+dip&level=1&of=wish&tries=one");
  await verdict(page);
  const offered = await page.getByLabel("Chance of").locator("option").allInnerTexts();
  for (const words of ["you get Excalibur", "a water nymph comes", "what you dip is cursed"])
    assert.ok(offered.includes(words), words);
  assert.ok(offered.every((words) => !words.includes("_")));
});

test("two rulesets stand side by side", async (context) => {
  const page = await visit(context, "#odds?deed=sink+drop&versus=xnethack&of=");
  const sides = page.locator("section", { hasText: "Side by side" }).last();
  await sides.waitFor();
  assert.deepEqual(await cellsOf(sides, "The ring is lost"), ["The ring is lost", "76%", "19%"]);
  assert.deepEqual(await cellsOf(sides, "The ring is buried"), ["The ring is buried below", "19%", "76%"]);
});

test("an edition without dipping in sinks says so", async (context) => {
  const page = await visit(context, "#odds?deed=sink+dip");
  await shows(page, "3.6 has no dipping in sinks");
  assert.equal(await page.getByRole("row").count(), 0);
});

test("a link with no item has the same answer as the form", async (context) => {
  const page = await visit(context, "#odds?deed=fountain+dip&of=fountain.dries_up&tries=one&level=1");
  await shows(page, "(1/6)");
  await page.getByLabel("Item").fill("");
  await shows(page, "(1/3)");
  assert.equal(await page.getByLabel("Item").evaluate((item) => item === item.ownerDocument.activeElement), true);
  await page.reload();
  assert.match(await verdict(page), /\(1\/3\)/);
});

test("the charts are those of the command, on a slow processor too", { skip: isFirefox }, async (context) => {
  const page = await visit(context, "#identify");
  const protocol = await page.context().newCDPSession(page);
  await protocol.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await page.getByRole("link", { name: "Odds" }).click();
  const printed = (by) => JSON.parse(naiad("odds", ["odds", "fountain", "quaff", "--by", by, "--json"]));
  const rulesets = page.locator("section", { hasText: "By ruleset" }).last();
  await rulesets.waitFor({ timeout: 90_000 });
  assert.deepEqual(
    await page.locator(".curve circle title").allTextContents(),
    printed("depth").map(({ depth, probability }) => `Level ${depth}: ${probability}`),
  );
  assert.deepEqual(
    await rulesets.locator(".fraction").allInnerTexts(),
    printed("rules").map(({ probability }) => probability),
  );
});

test("a sampled point is marked, with its interval", async (context) => {
  const page = await visit(context, "#odds?deed=fight&item=newt&level=1");
  assert.match(await verdict(page), /you win about/);
  assert.match(await page.locator(".fraction").first().innerText(), /^sampled: [\d.]+% to [\d.]+%$/);
  await page.getByRole("button", { name: "Compare by level" }).click();
  await page.locator(".curve").waitFor({ timeout: 90_000 });
  assert.equal(await page.locator(".curve circle.sampled").count(), 20);
  assert.equal(await page.locator(".curve line.interval").count(), 20);
});

test("the page gives advice, and fits a phone", async (context) => {
  const page = await visit(context, "#odds?deed=advise+fountain&want=attributes", phone);
  assert.match(await verdict(page), /14.29% \(1\/7\)/);
  await shows(page, "Otherwise stop.");
  assert.equal(await page.locator("html").evaluate((html) => html.scrollWidth), 390);
});

test("#scene downloads what the hero knows", { skip: isFirefox }, async (context) => {
  const page = await visit(context, scene({ here: "sink" }));
  await drawn(page);
  const [text] = await downloads(page, { click: () => page.keyboard.type("#scene\n") });
  assert.match(text, /here = "sink"/);
});
