// The service worker. The build puts in front `version`, the page's `script`, and `assets`, whose names change with
// their contents. A site is served only once all of it is kept, so that no page can lack a file.
const store = `naiad ${version}`;
const address = (name) => new URL(name, location).href;

async function install() {
  // The HTTP cache may hold the page of an older site, and so may a host that is half way through a deployment.
  const page = await fetch("./", { cache: "reload" });
  if (!page.ok || !(await page.clone().text()).includes(script)) throw new Error("The page is of another version.");
  const cache = await caches.open(store);
  await cache.addAll(assets.map((name) => new Request(name, { cache: "no-cache" })));
  await cache.put("./", page);
  await skipWaiting();
}

async function respond(request) {
  const isPage = [address("./"), address("index.html")].includes(request.url.replace(/[?#].*/, ""));
  // An open tab of an older site finds its assets in that site's store.
  const kept = isPage ? caches.match("./", { cacheName: store }) : caches.match(request, { ignoreVary: true });
  return (await kept) ?? fetch(request);
}

/** Each page tells the address of its script. Older sites are dropped when the only page is of this one. */
async function meet(page, itsScript) {
  if (!(await caches.match("./", { cacheName: store }))) return;
  if (itsScript !== address(script)) return page.postMessage("outdated");
  const names = await caches.keys();
  const pages = await clients.matchAll({ includeUncontrolled: true });
  if (pages.length > 1 || registration.installing || registration.waiting) return;
  for (const name of names) if (name.startsWith("naiad ") && name !== store) await caches.delete(name);
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(clients.claim()));
addEventListener("fetch", (event) => event.respondWith(respond(event.request)));
addEventListener("message", (event) => event.waitUntil(meet(event.source, event.data)));
