// The service worker. The build puts `files` in front, whose names change with their contents.
const store = `naiad ${files.join(" ")}`;

addEventListener("install", (event) => event.waitUntil(caches.open(store).then((cache) => cache.addAll(files))));

addEventListener("activate", (event) => {
  const isOld = (name) => name.startsWith("naiad ") && name !== store;
  event.waitUntil(caches.keys().then((names) => Promise.all(names.filter(isOld).map((name) => caches.delete(name)))));
});

addEventListener("fetch", (event) => {
  const kept = caches.match(event.request, { cacheName: store, ignoreSearch: true, ignoreVary: true });
  event.respondWith(kept.then((response) => response ?? fetch(event.request)));
});
