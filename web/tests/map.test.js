// The map: its tiles, its letters, and moving it about.
import assert from "node:assert/strict";
import { test } from "node:test";
import { positionOf } from "./squares.js";
import { drawn, isFirefox, named, phone, scene, turn, visit } from "./support.js";

const onlyInChromium = { skip: isFirefox };
const kennel = scene({
  room: [61, 9],
  place: ["dog", "wolf", "jackal"].map((name, index) => ({ at: [2, index - 1], monster: `asleep ${name}` })),
});

const canvasOf = (page) => page.locator("canvas.map");
const frameOf = async (page) => (await canvasOf(page).getAttribute("data-frame")).split(" ").map(Number);

/** As rows of the screen's own pixels. */
function pixelsOf(page, x, y) {
  return canvasOf(page).evaluate(
    (canvas, [x, y]) => {
      const [left, top, width, height] = canvas.dataset.frame
        .split(" ")
        .map((size) => Math.round(size * devicePixelRatio));
      const { data } = canvas.getContext("2d").getImageData(left + x * width, top + y * height, width, height);
      const all = new Uint32Array(data.buffer);
      return Array.from({ length: height }, (_, row) => [...all.subarray(row * width, (row + 1) * width)]);
    },
    [x, y],
  );
}

async function open(context, link, options) {
  const page = await visit(context, link, options);
  await drawn(page);
  while ((await pixelsOf(page, 40, 10)).flat().filter(Boolean).length < 200) await page.waitForTimeout(20);
  return page;
}

test("tiles are the default, and the choice of letters is kept", async (context) => {
  const page = await open(context, kennel);
  const beasts = await Promise.all([9, 10, 11].map((y) => pixelsOf(page, 42, y).then((rows) => rows.flat())));
  for (const [index, beast] of beasts.entries()) {
    const differing = beast.filter((pixel, place) => pixel !== beasts.at(index - 1)[place]);
    assert.ok(differing.length > beast.length / 3);
  }
  assert.deepEqual((await frameOf(page)).slice(2), [32, 32]);

  await named(page, "Show letters").click();
  await page.keyboard.type("s");
  assert.equal(await turn(page), 2);
  await page.reload();
  await named(page, "Show tiles").waitFor();
  const [, , width, height] = await frameOf(page);
  assert.ok(height > width);
});

for (const deviceScaleFactor of [1.25, 2.625]) {
  test(`each pixel of the art is a whole block at a ratio of ${deviceScaleFactor}`, onlyInChromium, async (context) => {
    const page = await open(context, kennel, { ...phone, deviceScaleFactor });
    const rows = await pixelsOf(page, 42, 10);
    const block = rows.length / 16;
    assert.ok(Number.isInteger(block) && rows.length / deviceScaleFactor >= 30);
    assert.ok(rows.every((row, y) => row.every((pixel, x) => pixel === rows[y - (y % block)][x - (x % block)])));
  });
}

test("the map follows the hero, and a tap finds its square", async (context) => {
  const page = await open(context, scene({ room: [61, 9] }), phone);
  await page.keyboard.type("h".repeat(20));
  assert.equal(await turn(page), 21);
  const hero = await positionOf(page, 20, 10);
  assert.ok(hero.x > 100 && hero.x < 290, `${hero.x}`);
  // A tap makes no click in a Firefox that is driven from outside.
  await canvasOf(page)[isFirefox ? "click" : "tap"]({ position: await positionOf(page, 17, 10) });
  await page.getByText("Turn 24").waitFor();
});

test("a drag moves the map and not the hero, until the next step; the wheel zooms", async (context) => {
  const page = await open(context, kennel);
  const [left] = await frameOf(page);
  await page.mouse.move(200, 200);
  await page.mouse.down();
  await page.mouse.move(600, 200, { steps: 4 });
  await page.mouse.up();
  assert.equal((await frameOf(page))[0], left + 400);
  assert.equal(await turn(page), 1);
  await page.keyboard.type("h");
  assert.equal(await turn(page), 2);
  assert.ok((await frameOf(page))[0] < left + 200);

  await page.mouse.wheel(0, -300);
  await page.locator("canvas.map[data-frame$=' 64 64']").waitFor();
  await named(page, "Zoom out").click();
  assert.equal((await frameOf(page))[2], 48);
});

test("a pinch zooms out to the whole level, and takes no turn", onlyInChromium, async (context) => {
  const page = await open(context, kennel, phone);
  const screen = await page.context().newCDPSession(page);
  const y = (await canvasOf(page).boundingBox()).y + 100;
  const fingers = (apart) => [195 - apart, 195 + apart].map((x, id) => ({ x, y, id }));
  await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: fingers(180) });
  for (const apart of [120, 60, 20])
    await screen.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: fingers(apart) });
  await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await page.locator("canvas.map[data-frame$=' 4 4']").waitFor();
  assert.equal(await turn(page), 1);
});
