// A double click answers no question that its first half has raised.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  drawn,
  named,
  news,
  outwaitDoubleClick,
  phone,
  question,
  scene,
  shows,
  start,
  status,
  visit,
} from "./support.js";

/** Each click comes when the last is drawn. They say when they were made, so that a slow machine changes nothing. */
async function clickQuickly(page, target, { times = 2, touch = false } = {}) {
  const box = await target.boundingBox();
  const point = { x: box.x + box.width / 2 + 2, y: box.y + box.height / 2 };
  const devtools = await page.context().newCDPSession(page);
  const first = Date.now() / 1000;
  for (let count = 1; count <= times; ++count) {
    const timestamp = first + count * 0.1;
    const mouse = (type) =>
      devtools.send("Input.dispatchMouseEvent", { type, ...point, button: "left", clickCount: count, timestamp });
    const finger = (type, touchPoints) => devtools.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
    await (touch ? finger("touchStart", [point]) : mouse("mousePressed"));
    await (touch ? finger("touchEnd", []) : mouse("mouseReleased"));
    await page.waitForTimeout(100);
    await page.locator(".stage[aria-busy=false], .foyer").waitFor();
  }
}

for (const touch of [false, true])
  test(`going up from level 1 waits for its answer, by ${touch ? "touch" : "mouse"}`, async (context) => {
    const page = await start(context, undefined, touch ? phone : {});
    await outwaitDoubleClick(page);
    await clickQuickly(page, named(page, "go up"), { times: 3, touch });
    assert.ok(await named(page, "No").isVisible());
    await outwaitDoubleClick(page);
    await named(page, "Yes").click();
    await shows(page, "Play again");
  });

test("one question of a row is answered, though the next has the same buttons", async (context) => {
  const page = await visit(context, scene({ place: [{ at: [0, 0], items: ["newt corpse", "jackal corpse"] }] }));
  await drawn(page);
  await page.keyboard.type("e");
  const first = await question(page);
  await clickQuickly(page, named(page, "No"));
  assert.match(await question(page), /corpse/);
  assert.notEqual(await question(page), first);
});

test("an item's menu stays open", async (context) => {
  const page = await start(context, undefined, phone);
  await page.keyboard.type("i");
  await clickQuickly(page, page.getByRole("button", { name: "long sword" }), { touch: true });
  assert.match(await page.getByRole("dialog").innerText(), /drop/i);
});

test("a row of a menu stays marked", async (context) => {
  const page = await visit(context, scene({ place: [{ at: [0, 0], items: ["apple", "dagger"] }] }));
  await drawn(page);
  await page.keyboard.type(",");
  await clickQuickly(page, page.getByRole("checkbox", { name: "apple" }));
  assert.ok(await page.getByRole("checkbox", { name: "apple" }).isChecked());
});

test("a --More-- waits", async (context) => {
  const page = await visit(context, scene({ hero: { hp: 1 }, place: [{ at: [1, 0], monster: "minotaur" }] }));
  await drawn(page);
  await clickQuickly(page, page.locator("canvas"));
  assert.ok(await named(page, "More").isVisible());
});

test("starting a game takes no step in it", async (context) => {
  const page = await visit(context, "#play?seed=1&role=valkyrie");
  await clickQuickly(page, named(page, "Start a new game"));
  assert.match(await news(page), /welcome to Naiad/);
  assert.match(await status(page), /Turn 1\b/);
});

test("quick taps on a button that stays the same all count", async (context) => {
  const page = await visit(context, scene({}), phone);
  await drawn(page);
  await clickQuickly(page, named(page, "Search"), { times: 4, touch: true });
  await clickQuickly(page, named(page, "east"), { times: 3, touch: true });
  await clickQuickly(page, named(page, "Search"), { times: 2 });
  assert.match(await status(page), /Turn 10\b/);
});
