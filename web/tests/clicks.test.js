// A double click answers no question that its first half has raised.
import assert from "node:assert/strict";
import { test } from "node:test";
import { drawn, outwaitDoubleClick, phone, scene, shows, start, status, visit } from "./support.js";

const named = (page, name) => page.getByRole("button", { name, exact: true });
const message = (page) => drawn(page).then(() => page.getByRole("status").innerText());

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
    await page.locator(".stage[aria-busy=false], .lobby").waitFor();
  }
}

for (const touch of [false, true])
  test(`going up from level 1 waits for its answer, by ${touch ? "touch" : "mouse"}`, async (context) => {
    const page = await start(context, undefined, touch ? phone : {});
    await outwaitDoubleClick(page);
    await clickQuickly(page, named(page, "go up"), { times: 3, touch });
    assert.match(await message(page), /\[yn\]/);
    await outwaitDoubleClick(page);
    await named(page, "Yes").click();
    await shows(page, "possessions identified");
  });

test("one question of a row is answered, though the next has the same buttons", async (context) => {
  const page = await start(context);
  await page.keyboard.type("#quit\ny");
  await shows(page, "possessions identified");
  await clickQuickly(page, named(page, "No"));
  assert.match(await message(page), /attributes/);
});

test("an item's menu stays open", async (context) => {
  const page = await start(context, undefined, phone);
  await outwaitDoubleClick(page);
  await clickQuickly(page, page.getByRole("button", { name: "long sword" }), { touch: true });
  assert.match(await page.getByRole("group", { name: "Menu" }).innerText(), /drop/i);
});

test("a row of a menu stays marked", async (context) => {
  const page = await visit(context, scene({ place: [{ at: [0, 0], items: ["apple", "dagger"] }] }));
  await drawn(page);
  await page.keyboard.type(",");
  await clickQuickly(page, page.getByRole("button", { name: "apple" }));
  assert.match(await page.getByRole("button", { name: "apple" }).innerText(), /\+/);
});

test("a --More-- waits", async (context) => {
  const page = await visit(context, scene({ hero: { hp: 1 }, place: [{ at: [1, 0], monster: "minotaur" }] }));
  await drawn(page);
  await clickQuickly(page, page.locator("canvas"));
  assert.match(await message(page), /--More--/);
});

test("starting a game takes no step in it", async (context) => {
  const page = await visit(context, "#play?seed=1&role=valkyrie");
  await clickQuickly(page, named(page, "Start a new game"));
  assert.match(await message(page), /welcome to Naiad/);
  assert.match(await status(page), /Turn 1\b/);
});

test("quick taps on a button that stays the same all count", async (context) => {
  const page = await visit(context, scene({}), phone);
  await drawn(page);
  await clickQuickly(page, named(page, "search"), { times: 4, touch: true });
  await clickQuickly(page, named(page, "east"), { times: 3, touch: true });
  await clickQuickly(page, named(page, "search"), { times: 2 });
  assert.match(await status(page), /Turn 10\b/);
});
