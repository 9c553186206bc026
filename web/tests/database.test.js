// What format 2 left in IndexedDB: a game in progress, a finished one, a ghost level, a setting and an options file.
// It is never made anew.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { downloads, drawn, named, outwaitDoubleClick, shows, site, turn, visit } from "./support.js";

const sample = JSON.parse(readFileSync("tests/format_2_database.json", "utf8"));

async function restore({ version, stores }) {
  const opening = indexedDB.open("naiad", version);
  opening.onupgradeneeded = () => {
    for (const [name, rows] of Object.entries(stores)) {
      const store = opening.result.createObjectStore(name);
      for (const { key, value, base64 } of rows)
        store.put(value ?? Uint8Array.from(atob(base64), (character) => character.charCodeAt(0)), key);
    }
  };
  await new Promise((opened) => (opening.onsuccess = opened));
  opening.result.close();
}

/** It is filled from an empty page, since the site would open it in its own version first. */
async function lobbyOfSample(context) {
  const page = await visit(context, "about:blank");
  await page.route("**/empty", (route) => route.fulfill({ contentType: "text/html", body: "" }));
  await page.goto(`${site}empty`);
  await page.evaluate(restore, sample);
  await page.goto(`${site}#play?lobby`);
  return page;
}

test("a game of format 2 plays on, with its options", async (context) => {
  const page = await lobbyOfSample(context);
  await named(page, "Continue").click();
  assert.equal(await turn(page), sample.turn);
  assert.equal(await page.getByText("long sword").evaluate(({ style }) => style.color), "rgb(240, 98, 92)");
  await page.keyboard.type("s");
  assert.equal(await turn(page), sample.turn + 1);
  await page.keyboard.type("O");
  await drawn(page);
  assert.ok(await page.getByRole("checkbox", { name: /^autodig/ }).isChecked());
});

test("a finished game of format 2 keeps its score, its write-up and its replay", async (context) => {
  const page = await lobbyOfSample(context);
  assert.match(await page.getByRole("row", { name: "Bo" }).first().innerText(), /Bo\s+Val-.*quit/);
  const finished = page.getByRole("listitem").filter({ hasText: "quit" });
  const [dump] = await downloads(page, named(finished, "Download the write-up"));
  assert.match(dump, /Bo the .*quit.*long sword/s);
  await outwaitDoubleClick(page);
  await finished.getByRole("link", { name: "Watch" }).click();
  await shows(page, "The end");
  await shows(page, "Turn 4");
});
