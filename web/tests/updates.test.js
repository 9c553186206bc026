// A new site is deployed over an old one, on a host that lets browsers keep every file for an hour.
import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { createServer } from "node:http";
import { extname } from "node:path";
import { test } from "node:test";
import { drawn, shows, start, status } from "./support.js";

const types = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".wasm": "application/wasm" };

/** The built site, with a title of its own, and other names for all its assets. */
function edition(title) {
  const assets = readdirSync("dist/assets");
  const renamed = (text) => assets.reduce((so, name) => so.replaceAll(name, `${title}-${name}`), text);
  const contentsOf = (path) =>
    renamed(readFileSync(`dist/${path}`, "latin1"))
      .replace("<title>Naiad", `<title>${title}`)
      .replace('"version":"', `"version":"${title}`);
  const paths = ["index.html", "offline.js", ...assets.map((name) => `assets/${name}`)];
  return new Map(paths.map((path) => [renamed(path), Buffer.from(contentsOf(path), "latin1")]));
}

async function playOnOldSite(context) {
  const host = { files: edition("old") };
  const server = createServer((request, response) => {
    if (host.isDown) return request.destroy();
    const path = request.url.slice(1) || "index.html";
    if (!host.files.has(path)) return response.writeHead(404).end();
    response.writeHead(200, { "Content-Type": types[extname(path)] ?? "font/woff2", "Cache-Control": "max-age=3600" });
    response.end(host.files.get(path));
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  context.after(() => server.close().closeAllConnections());
  host.address = `http://127.0.0.1:${server.address().port}/`;
  const page = await start(context, `${host.address}#play?seed=1&role=valkyrie`);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.keyboard.type("sss");
  return { host, page, seen: await status(page) };
}

/** Until the new worker has taken over, or has given up. */
const lookForUpdate = (page) =>
  page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    while (!["activated", "redundant"].includes(installing.state))
      await new Promise((changed) => (installing.onstatechange = changed));
    return installing.state;
  });

test("one reload gives the new site and the same game, and then it works offline", async (context) => {
  const { host, page, seen } = await playOnOldSite(context);
  host.files = edition("new");
  await page.reload();
  await page.waitForFunction(() => document.title === "new");
  assert.equal(await status(page), seen);
  while ((await page.evaluate(() => caches.keys())).length > 1) await page.reload().then(() => drawn(page));

  host.isDown = true;
  await page.context().setOffline(true);
  await page.goto(`${host.address}index.html`);
  assert.equal(await status(page), seen);
  assert.equal(await page.title(), "new");
});

test("a tab that is in use keeps working", async (context) => {
  const { host, page } = await playOnOldSite(context);
  host.files = edition("new");
  assert.equal(await lookForUpdate(page), "activated");
  const other = await page.context().newPage();
  await other.goto(`${host.address}#replay`);
  await shows(other, "Watch a game again");
  await page.keyboard.type("s");
  assert.match(await status(page), /Turn 5/);
  await page.getByRole("link", { name: "Odds" }).click();
  await shows(page, "57/3038");
  assert.deepEqual([await page.title(), await other.title()], ["old", "new"]);
});

test("a deployment that is half done leaves the old site whole", async (context) => {
  const { host, page, seen } = await playOnOldSite(context);
  const [old, next] = [host.files, edition("new")];
  const lacksEngine = new Map([...next].filter(([path]) => !path.endsWith(".wasm")));
  const hasOldPage = new Map([...next, ["index.html", old.get("index.html")]]);
  for (host.files of [lacksEngine, hasOldPage]) {
    assert.equal(await lookForUpdate(page), "redundant");
    host.files = old;
    await page.reload();
    assert.equal(await status(page), seen);
    assert.equal(await page.title(), "old");
  }
});
