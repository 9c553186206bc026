// No game is lost: to a crash, to a storage that fails, or to another version.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { chromium } from "playwright-core";
import { downloads, drawn, executablePath, fromMenu, named, news, scene, scratch, shows, site } from "./support.js";
import { start, status, turn, visit } from "./support.js";

/** What version 0.1 left in the local storage, and showed. It is never made anew. */
const sample = JSON.parse(readFileSync("tests/format_1_storage.json", "utf8"));
const localKeys = (page) => page.evaluate(() => Object.keys(localStorage).sort());
const store = (page, items) => page.evaluate((items) => void Object.assign(localStorage, items), items);

/** The page has been laid out anew since, so only the words and the figures are compared. */
const wordsOf = (text) => text.replace("HP", "").split(/\s+/).toSorted().join(" ");
const assertSampleStatus = async (page) => assert.equal(wordsOf(await status(page)), wordsOf(sample.status));

async function withLocalStorage(context, items, prepare = async () => {}) {
  const page = await visit(context, "#replay");
  await store(page, items);
  await prepare(page);
  await page.goto(`${site}#play`);
  return page;
}

async function savedGames(page) {
  await page.goto(`${site}#play?lobby`);
  await shows(page, "Start a new game");
  return page.getByRole("list", { name: "Saved games" }).getByRole("listitem").allInnerTexts();
}

/** Fails the writes from the `first` to the `last`, counted from 1: at once, or with the whole transaction. */
function failWrites(page, first, last, atOnce = true) {
  const sabotage = ([first, last, atOnce]) => {
    window.writes = 0;
    for (const name of ["put", "delete"]) {
      const write = IDBObjectStore.prototype[name];
      IDBObjectStore.prototype[name] = function (...values) {
        const fails = ++window.writes >= first && window.writes <= last;
        if (fails && atOnce) throw new DOMException("", "QuotaExceededError");
        const request = write.apply(this, values);
        if (fails) this.transaction.abort();
        return request;
      };
    }
  };
  return page.evaluate(sabotage, [first, last, atOnce]);
}

/** Of the only game. `replacement` takes the place of its journal. */
function journalSize(page, replacement) {
  return page.evaluate(async (replacement) => {
    const result = (request) => new Promise((done) => (request.onsuccess = () => done(request.result)));
    const database = await result(indexedDB.open("naiad"));
    const journal = await result(database.transaction("journal", "readwrite").objectStore("journal").openCursor());
    if (replacement) await result(journal.update(new Uint8Array(replacement)));
    await new Promise((committed) => (journal.request.transaction.oncomplete = committed));
    return journal.value.length;
  }, replacement);
}

async function atFatalBlow(context) {
  const doomed = await visit(context, scene({ hero: { hp: 1 }, place: [{ at: [1, 0], monster: "minotaur" }] }));
  const [save] = await downloads(doomed, await fromMenu(doomed, "Download the save"));
  const page = await withLocalStorage(context, { "naiad.save": save });
  await drawn(page);
  await page.keyboard.type("s");
  await named(page, "More").waitFor();
  return page;
}

test("a browser that is killed has lost nothing that was seen", async (context) => {
  const launch = () => chromium.launchPersistentContext(join(scratch, "profile"), { executablePath });
  const doomed = await launch();
  const page = await doomed.newPage();
  const { processInfo } = await (await doomed.browser().newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
  await page.goto(`${site}#play?seed=1&role=valkyrie`);
  await named(page, "Start a new game").click();
  await drawn(page);
  await page.keyboard.type("s ".repeat(25));
  const seen = await status(page);
  const closed = doomed.waitForEvent("close");
  for (const { id } of processInfo) process.kill(id, "SIGKILL");
  await closed;

  const next = await launch();
  context.after(() => next.close());
  const again = await next.newPage();
  await again.goto(site);
  assert.match(seen, /Turn 26/);
  assert.equal(await status(again), seen);
});

test("nothing is drawn before it is kept, and keys typed meanwhile count in order", async (context) => {
  const page = await start(context);
  await page.evaluate(async () => {
    const database = await new Promise(
      (opened) => (indexedDB.open("naiad").onsuccess = (e) => opened(e.target.result)),
    );
    const cards = database.transaction("cards", "readwrite").objectStore("cards");
    const block = () => window.isFree || (cards.count().onsuccess = block);
    block();
  });
  await page.keyboard.type("ss#sea\t\ndd");
  assert.match(await page.locator(".status").innerText(), /Turn 1\b/);
  await page.evaluate(() => (window.isFree = true));
  assert.equal(await turn(page), 5);
  await page.reload();
  assert.equal(await turn(page), 5);
  await shows(page, "You drop");
});

test("a write that fails is told, harms no save, and is made up for", async (context) => {
  const writesOfAKey = 4;
  const page = await start(context);
  for (let write = 1; write <= writesOfAKey; ++write)
    for (const [atOnce, nextKey] of [
      [true, ""],
      [false, "s"],
    ]) {
      const before = await turn(page);
      await failWrites(page, write, write, atOnce);
      await page.keyboard.type("s");
      await shows(page, "The game is not saved");
      await page.keyboard.type(nextKey);
      await drawn(page);
      await page.reload();
      assert.equal(await turn(page), nextKey ? before + 2 : before);
    }
  await failWrites(page, 0, 0);
  await page.keyboard.type("s");
  await drawn(page);
  assert.equal(await page.evaluate(() => window.writes), writesOfAKey);
});

test("the local storage of format 1 opens whole, and plays on", async (context) => {
  const page = await withLocalStorage(context, sample.storage);
  await assertSampleStatus(page);
  const rows = await page.locator(".pack .entry").allInnerTexts();
  assert.deepEqual([...rows, `f\n${await page.locator(".monsters .entry").innerText()}`], sample.rows);
  assert.deepEqual(await localKeys(page), []);
  await page.keyboard.type("s");
  assert.equal(await turn(page), sample.turn + 1);

  await savedGames(page);
  await named(page, "Start a new game").click();
  await drawn(page);
  await page.keyboard.type("O");
  assert.ok(await page.getByRole("checkbox", { name: /^autodig/ }).isChecked());
  assert.equal(await page.getByRole("textbox", { name: /^fruit/ }).inputValue(), "kumquat");
});

test("taking it over loses nothing, whichever write fails", async (context) => {
  for (const write of [1, 2, 3, 4, 5]) {
    const page = await withLocalStorage(context, sample.storage, (page) => failWrites(page, write, Infinity));
    await assertSampleStatus(page);
    await shows(page, "The game is not saved");
    await page.reload();
    await assertSampleStatus(page);
    assert.deepEqual(await localKeys(page), []);
    assert.equal((await savedGames(page)).length, 1);
    await page.context().close();
  }
});

test("a local storage that a crash brings back does not take the game back", async (context) => {
  const page = await withLocalStorage(context, sample.storage);
  await drawn(page);
  await page.keyboard.type("s");
  await drawn(page);
  await store(page, sample.storage);
  await page.reload();
  assert.equal(await turn(page), sample.turn + 1);
  assert.equal((await savedGames(page)).length, 1);
});

test("a game that an older page leaves later is offered beside the other", async (context) => {
  const page = await start(context);
  await store(page, sample.storage);
  await page.reload();
  await named(page, "Continue").first().click();
  await assertSampleStatus(page);
  assert.equal((await savedGames(page)).length, 2);
  await named(page, "Continue").last().click();
  assert.equal(await turn(page), 1);
});

test("a journal that stops agreeing is kept as it was", async (context) => {
  // An entry ends with its check.
  const sound = sample.storage["naiad.journal"];
  const journal = sound.slice(0, -1) + String.fromCharCode(sound.charCodeAt(sound.length - 1) ^ 1);
  const page = await withLocalStorage(context, { ...sample.storage, "naiad.journal": journal });
  assert.equal(await turn(page), sample.turn - 1);
  assert.equal((await savedGames(page)).length, 2);
  const outdated = page.getByRole("listitem").filter({ hasText: "another version" });
  const [save, replay] = await downloads(page, named(outdated, "Download"), 2);
  assert.equal(save, sample.storage["naiad.save"]);
  assert.ok(replay.endsWith(save + journal));
});

test("a save that does not open can be taken away", async (context) => {
  const page = await withLocalStorage(context, { "naiad.save": "of a later version" });
  await shows(page, "not a Naiad save");
  assert.deepEqual(await downloads(page, named(page, "Download")), ["of a later version"]);
});

test("a new game leaves the old one, which only a yes deletes", async (context) => {
  const page = await start(context);
  await savedGames(page);
  await named(page, "Start a new game").click();
  await drawn(page);
  assert.equal((await savedGames(page)).length, 2);
  const ada = page.getByRole("listitem").filter({ hasText: "Ada" });
  page.once("dialog", (dialog) => dialog.dismiss());
  await named(ada, "Delete").click();
  await page.reload();
  page.once("dialog", (dialog) => dialog.accept());
  await named(ada, "Delete").click();
  await ada.waitFor({ state: "detached" });
  assert.match(String(await savedGames(page)), /^Adventurer/);
});

test("a death is shown until its ending has been seen, and is final", async (context) => {
  const page = await atFatalBlow(context);
  for (let reloads = 0; reloads < 2; ++reloads) {
    await page.reload();
    await drawn(page);
    assert.match(await news(page), /minotaur/);
    assert.ok(await named(page, "More").isVisible());
  }
  for (let keys = 0; keys < 5; ++keys) await page.keyboard.press("Escape");
  await drawn(page);
  assert.match(await page.locator(".ending").innerText(), /minotaur/);
  await page.reload();
  assert.deepEqual(await savedGames(page), []);
});

test("a death holds though the journal that led to it does not", async (context) => {
  const page = await atFatalBlow(context);
  await journalSize(page, [0]);
  await page.reload();
  await drawn(page);
  assert.match(await page.locator(".ending").innerText(), /minotaur/);
});

test("a short game is saved whole at each key", async (context) => {
  const page = await start(context);
  await page.keyboard.type("s");
  assert.equal(await turn(page), 2);
  assert.equal(await journalSize(page), 0);
});

test("a long game keeps a journal, and is saved whole at a pause", async (context) => {
  const page = await visit(context, "#play");
  await page.getByLabel("save file").setInputFiles("tests/25_levels.save");
  await page.clock.pauseAt(Date.now() + 60_000);
  for (const interrupt of [() => page.clock.runFor(1000), () => page.reload()]) {
    const before = await turn(page);
    await page.keyboard.type("s");
    await drawn(page);
    assert.ok((await journalSize(page)) > 0);
    await interrupt();
    assert.equal(await turn(page), before + 1);
    assert.equal(await journalSize(page), 0);
  }
});

test("a second tab cannot fork the game", async (context) => {
  const second = await (await start(context)).context().newPage();
  await second.goto(site);
  await shows(second, "open in another tab");
  assert.equal(await second.locator("canvas").count(), 0);
});
