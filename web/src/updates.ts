// The page's side of offline.js.

/** A newer site takes this page's place as soon as all of it is here, unless the visitor has begun to use this one. */
export function stayUpToDate() {
  const { serviceWorker } = navigator;
  if (!serviceWorker) return;
  const untouched = new AbortController();
  for (const type of ["keydown", "pointerdown", "click"]) addEventListener(type, () => untouched.abort(), true);
  serviceWorker.addEventListener("message", () => location.reload(), { signal: untouched.signal });
  serviceWorker.startMessages();

  const introduce = () => serviceWorker.controller?.postMessage(import.meta.url);
  serviceWorker.addEventListener("controllerchange", introduce);
  introduce();
  // Offline this fails, and the site that is kept goes on.
  serviceWorker
    .register("./offline.js")
    .then((registration) => registration.update())
    .catch(() => {});
}
