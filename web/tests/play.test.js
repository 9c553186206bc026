// The game by the mouse, by touch and by the keys. These run in Firefox too.
import assert from "node:assert/strict";
import { test } from "node:test";
import { positionOf } from "./squares.js";
import { drawn, named, news, outwaitDoubleClick, phone, phoneOf, question, scene, shows } from "./support.js";
import { isFirefox, start, status, tap, turn, visit } from "./support.js";

const sheet = (page) => page.getByRole("dialog");
const body = (page) => sheet(page).locator(".body");
const manyThings = "apple,orange,pear,melon,banana,carrot,dagger,spear,axe,club,mace,flail,sling,bow,arrow,dart,towel,"
  .concat("leash,mirror,saddle,whistle,bell,bugle,sack,lock pick,tin opener,helmet,low boots,small shield,ring mail")
  .split(",");

async function inScene(context, contents, options) {
  const page = await visit(context, scene(contents), options);
  await drawn(page);
  return page;
}

/** East and south of where the hero began. */
const squareOf = async (page, east, south) => ({ position: await positionOf(page, 40 + east, 10 + south) });
const clickSquare = async (page, east, south, more = {}) =>
  page.locator("canvas.map").click({ ...(await squareOf(page, east, south)), ...more });

/** Whether all of it is in the window, and nothing lies over it. */
const isInSight = (target) =>
  target.evaluate((element) => {
    const { left, top, right, bottom, width, height } = element.getBoundingClientRect();
    const isOnTop = (share) => element.contains(document.elementFromPoint(left + share * width, top + height / 2));
    return left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight && [0.1, 0.5, 0.9].every(isOnTop);
  });

async function assertFits(page) {
  const overflows = (root) =>
    [root, ...root.querySelectorAll("*")].some((each) => each.getBoundingClientRect().right > innerWidth);
  assert.equal(await sheet(page).evaluate(overflows), false);
  assert.ok(await body(page).evaluate(({ scrollWidth, clientWidth }) => scrollWidth <= clientWidth));
  for (const control of await sheet(page).locator(".head button, .foot > *").all()) assert.ok(await isInSight(control));
}

test("a kick and a wand are aimed by clicking a square", async (context) => {
  const place = [
    { at: [0, -1], feature: "locked door" },
    { at: [4, 1], monster: "asleep newt" },
    { at: [-3, 3], monster: "asleep newt" },
  ];
  const page = await inScene(context, { place, hero: { carrying: "wand of death", known: true } });
  await named(page, "kick the door").click();
  assert.match(await question(page), /what direction.*Click a square/s);
  await clickSquare(page, 0, -1);
  assert.match(await news(page), /WHAMM/);
  await named(page, "kick again").click();
  assert.equal(await turn(page), 3);

  await page.getByRole("button", { name: "wand of death" }).click();
  await sheet(page).getByRole("button", { name: "zap" }).click();
  await question(page);
  await clickSquare(page, -3, 2);
  assert.match(await news(page), /You kill the newt/);
});

test("a key in the pack is offered at a door, and deeds that do not fit a phone are one tap away", async (context) => {
  const place = [{ at: [1, 0], feature: "locked door" }];
  const page = await inScene(context, { here: "fountain", place, hero: { carrying: "skeleton key" } }, phone);
  await tap(named(page, "Other deeds…"));
  await outwaitDoubleClick(page);
  await tap(named(sheet(page), "unlock"));
  await outwaitDoubleClick(page);
  await tap(page.locator("canvas.map"), await squareOf(page, 1, 0));
  assert.match(await question(page), /Unlock it/);
});

test("exploring ends with the way to the stairs, and a foe is met by its button", async (context) => {
  const place = [
    { at: [-5, 0], feature: "down stairs" },
    { at: [3, 0], monster: "lichen" },
  ];
  const page = await inScene(context, { place, hero: { level: 20, str: 18, carrying: "wielded +7 long sword" } });
  for (const name of ["approach lichen", "attack lichen", "Explore", "to the stairs down", "go down"]) {
    await named(page, name).press("Enter");
    await drawn(page);
  }
  assert.match(await status(page), /Dlvl:2/);
});

test("a square offers what can be done about it", async (context) => {
  const place = [{ at: [3, 0], monster: "asleep newt" }];
  const page = await inScene(context, { place, hero: { carrying: "wand of death", known: true } });
  await clickSquare(page, 3, 0, { button: "right" });
  assert.match(await sheet(page).innerText(), /newt.*level 0, speed 6/is);
  await outwaitDoubleClick(page);
  await named(sheet(page), "zap").click();
  await outwaitDoubleClick(page);
  await sheet(page).getByRole("button", { name: "wand of death" }).click();
  assert.match(await news(page), /You kill the newt/);
});

test("the help teaches the pointer at hand first, and leads to the tutorial", async (context) => {
  for (const [options, first] of [
    [{}, "With a mouse"],
    [phone, "By touch"],
  ]) {
    const page = await inScene(context, {}, options);
    await named(page, "Help").click();
    assert.equal(await sheet(page).locator("h3").first().innerText(), first);
    assert.doesNotMatch(await sheet(page).innerText(), /\^Z|Ctrl\+Z|shell/);
    await outwaitDoubleClick(page);
    await page.getByRole("link", { name: "Take the tutorial" }).click();
    await shows(page, "Lesson 1 of 5");
  }
});

test("a lesson is passed by the mouse, and the next follows", async (context) => {
  const page = await visit(context, "#play?lesson=4");
  await named(page, "Begin").click();
  await page.getByRole("button", { name: "wand" }).click();
  await sheet(page).getByRole("button", { name: "engrave with it" }).click();
  await sheet(page).getByRole("textbox").fill("hello");
  await named(page, "OK").click();
  await shows(page, "Well done");
  assert.match(await sheet(page).innerText(), /bugs on the ground stop moving/);
  await page.keyboard.press("Escape");
  await shows(page, "Lesson 5 of 5");
});

for (const [width, height] of [
  [390, 720],
  [844, 340],
  [667, 331],
]) {
  const screen = phoneOf(width, height);

  test(`at ${width}×${height} the map is playable, and troubles hide no figure`, async (context) => {
    const place = [{ at: [0, 0], items: ["chest", "apple"] }];
    const hero = { nutrition: 1900, has: ["confusion", "stunned", "hallucination"], carrying: "3 loadstones" };
    const page = await inScene(context, { here: "fountain", place, hero }, screen);
    assert.match(await page.locator(".troubles").innerText(), /Satiated/);
    const controls = page.locator(
      ".gauge, .figures:not(.attributes), .pad button, .tool:visible, .offered button:visible, .open-menu",
    );
    for (const control of await controls.all()) assert.ok(await isInSight(control), await control.innerText());
    const map = await page.locator("canvas.map").boundingBox();
    const [here, next] = [await positionOf(page, 40, 10), await positionOf(page, 41, 11)];
    const side = next.x - here.x;
    assert.ok(side >= 28 && map.height >= 8 * side && map.width >= 10 * side, JSON.stringify({ side, map }));
  });

  test(`at ${width}×${height} the help, the commands, the odds and the pack fit`, async (context) => {
    const page = await inScene(context, { here: "fountain", hero: { carrying: manyThings } }, screen);
    for (const name of ["Help", "Commands", "see the odds", "Pack"]) {
      await tap(named(page, name));
      await drawn(page);
      await assertFits(page);
      if (name === "see the odds") {
        await tap(page.getByText("Drink from the fountain: you get a wish"));
        assert.match(await page.getByRole("dialog").getByRole("row").nth(1).innerText(), /^[\d.]+%\s+\S/);
        await assertFits(page);
      }
      await page.keyboard.press("Escape");
    }
  });
}

test("Page Down and Space skip no row of a long menu", async (context) => {
  const place = [manyThings, manyThings.map((name) => `cursed ${name}`)].map((items) => ({ at: [0, 0], items }));
  const page = await inScene(context, { place });
  await page.keyboard.type(",");
  await drawn(page);
  const rows = await page.getByRole("checkbox").count();
  assert.equal(rows, 60);
  const rowsInSight = (list) => {
    const frame = list.getBoundingClientRect();
    const isWhole = ({ top, bottom }) => top >= frame.top - 1 && bottom <= frame.bottom + 1;
    return [...list.querySelectorAll("button")].flatMap((row, index) =>
      isWhole(row.getBoundingClientRect()) ? [index] : [],
    );
  };
  const seen = new Set(await body(page).evaluate(rowsInSight));
  for (let pages = 0; !seen.has(rows - 1) && pages < rows; ++pages) {
    await page.keyboard.press(pages % 2 ? "Space" : "PageDown");
    for (const row of await body(page).evaluate(rowsInSight)) seen.add(row);
  }
  assert.equal(seen.size, rows);

  // It is beyond the last letter.
  await page.getByRole("checkbox").last().click();
  await named(page, "Done").click();
  assert.match(await news(page), /^a - /);
});

test("a part of a stack is picked", async (context) => {
  const page = await inScene(context, { place: [{ at: [0, 0], items: ["20 darts", "apple"] }] });
  await named(page, "pick up").click();
  await page.getByRole("checkbox", { name: "darts" }).click();
  await page.getByLabel("How many").fill("7");
  await named(page, "Done").click();
  assert.match(await news(page), /7 darts/);
});

test("every command is listed, closing the list costs no turn, and a search finds one", async (context) => {
  const page = await inScene(context, {});
  await named(page, "Commands").click();
  const names = await sheet(page).locator(".entry small").allInnerTexts();
  assert.ok(names.length >= 95, `${names.length} commands`);
  assert.deepEqual([names[0], names.at(-1)], ["#wait", "#exploremode"]);
  await named(page, "Close").click();
  assert.equal(await turn(page), 1);
  await page.keyboard.type("#?\nsit down\n");
  assert.equal(await turn(page), 2);
});

test("#numberpad and @ are kept", async (context) => {
  const page = await start(context);
  await page.keyboard.type("#numberpad\n@");
  await drawn(page);
  await page.reload();
  await drawn(page);
  await page.keyboard.type("n3s");
  assert.equal(await turn(page), 4);
  await page.keyboard.type("O");
  assert.equal(await page.getByRole("checkbox", { name: /^autopickup/ }).isChecked(), false);
});

test("a mistyped wish keeps its text, and offers what may be meant", async (context) => {
  const page = await inScene(context, { hero: { carrying: "wand of wishing", known: true } });
  const field = sheet(page).getByRole("textbox");
  await page.keyboard.type("zablessed +1 long swrodde\n");
  assert.match(await news(page), /Nothing fitting.*long sword/s);
  assert.equal(await field.inputValue(), "blessed +1 long swrodde");
  await named(page, "blessed +1 long sword").click();
  await named(page, "OK").click();
  assert.match(await news(page), /b - a long sword/);
});

test("a click that spans a redraw counts, and the focus stays", async (context) => {
  const page = await inScene(context, { hero: { carrying: ["dagger", "apple"] } });
  const apple = page.getByRole("button", { name: "apple" });
  await apple.focus();
  await apple.hover();
  await page.mouse.down();
  await page.keyboard.type("wa");
  assert.match(await news(page), /weapon in hand/);
  assert.ok(await apple.evaluate((row) => row === document.activeElement));
  await page.mouse.up();
  await sheet(page).getByRole("button", { name: "eat" }).waitFor();
});

test("the arrows walk a menu, and the focus comes back to the game", async (context) => {
  const page = await inScene(context, { hero: { carrying: ["dagger", "apple"] } });
  await page.keyboard.type("d");
  await drawn(page);
  assert.equal(await sheet(page).getByRole("heading").innerText(), "What do you want to drop?");
  for (const key of ["ArrowDown", "ArrowDown", "Enter"]) await page.keyboard.press(key);
  assert.match(await news(page), /You drop an apple/);
  assert.equal(await page.evaluate(() => document.activeElement.role), "application");
});

test("a phone shows the earlier messages", async (context) => {
  const page = await start(context, undefined, phone);
  await page.keyboard.type("dadb::::::");
  await drawn(page);
  await tap(named(page, "Earlier messages"));
  assert.match(await sheet(page).innerText(), /welcome to Naiad.*You drop.*dagger/s);
});

test("a step onto a pile opens nothing", async (context) => {
  const page = await inScene(context, { place: [{ at: [1, 0], items: ["apple", "dagger"] }] }, phone);
  await tap(page.locator("canvas.map"), await squareOf(page, 1, 0));
  assert.match(await news(page), /^Things that are here: .*apple/);
  assert.equal(await sheet(page).count(), 0);
});

test("an options file is picked or pasted, with its patterns and its faults, and is kept", async (context) => {
  const page = await start(context);
  const text = '\ufeffOPTIONS=!time,nonsense\r\nMSGTYPE=hide "You drop*"\r\nMENUCOLOR="(a+)+b|sw.rd"=red\r\n';
  await page.keyboard.type("O");
  await page.getByText("An options file").click();
  const file = { name: "rc", mimeType: "text/plain", buffer: Buffer.from(text, "utf16le") };
  await page.getByLabel("Pick the file").setInputFiles(file);
  await shows(page, /Line 1: .*nonsense/);
  const pasted = page.getByLabel("Or paste its text");
  await pasted.fill(`${await pasted.inputValue()}\nBIND=Y:drop`);
  await named(page, "Use this text").click();
  await page.keyboard.press("Escape");
  await drawn(page);
  await page.reload();
  assert.doesNotMatch(await status(page), /Turn/);
  assert.equal(await page.getByText("long sword").evaluate(({ style }) => style.color), "rgb(240, 98, 92)");
  await page.keyboard.type("Yb");
  assert.equal(await news(page), "");
  assert.equal(await page.getByRole("button", { name: "dagger" }).count(), 0);
});

test("the lobby offers only heroes that can be", async (context) => {
  const page = await visit(context, "#play?seed=1&race=elf");
  await page.getByRole("radio", { name: "Valkyrie" }).check();
  assert.ok(await page.getByRole("radio", { name: "elf" }).isDisabled());
  await page.getByRole("radio", { name: "dwarf" }).check();
  await named(page, "Start a new game").click();
  await shows(page, "dwarven Valkyrie");
});

test("a finger that is held on a square asks about it, and takes no step", { skip: isFirefox }, async (context) => {
  const page = await inScene(context, { place: [{ at: [2, 0], items: "apple" }] }, phone);
  const [box, { position }] = [await page.locator("canvas.map").boundingBox(), await squareOf(page, 2, 0)];
  const devtools = await page.context().newCDPSession(page);
  const touchPoints = [{ x: box.x + position.x, y: box.y + position.y }];
  await devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
  await sheet(page).getByRole("heading", { name: "an apple" }).waitFor();
  await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await outwaitDoubleClick(page);
  assert.ok(await named(page, "go there").isVisible());
  assert.equal(await turn(page), 1);
});

test("a page with columns is a table, and a question for any key offers the likely ones", async (context) => {
  const page = await inScene(context, { hero: { carrying: ["dagger", "apple"] } });
  await page.keyboard.type("#enhance\n");
  await drawn(page);
  const cells = await sheet(page).getByRole("row", { name: "bare handed" }).getByRole("cell").allInnerTexts();
  assert.deepEqual(cells, ["bare handed combat", "[Unskilled]", "of Skilled"]);
  await page.keyboard.type("qI");
  await named(page, "%").click();
  await drawn(page);
  assert.match(await body(page).innerText(), /^Comestibles\s+b\s+an apple\s*$/);
});
