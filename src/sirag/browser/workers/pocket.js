// The pocket's service worker: after one visit, all of it opens with no signal.

const worker = /** @type {ServiceWorkerGlobalScope & {VERSION: string, FILES: string[]}} */ (
  /** @type {unknown} */ (self)
);
// One host may have several pockets, and they share its caches.
const PREFIX = `pocket ${worker.registration.scope} `;
const PAGE = new URL("index.html", worker.registration.scope).href;

worker.addEventListener("install", (event) => {
  const install = async () => {
    const cache = await caches.open(PREFIX + worker.VERSION);
    await cache.addAll(worker.FILES);
    // Only the page has the same address in every version. A host may redirect it to its folder.
    const page = await fetch(PAGE, { cache: "reload" });
    const text = await page.text();
    if (!worker.VERSION.split(" ").every((part) => text.includes(part)))
      throw new Error("The folder is only half uploaded.");
    await cache.put(PAGE, new Response(text, { headers: { "Content-Type": "text/html" } }));
    await worker.skipWaiting();
  };
  event.waitUntil(install());
});

worker.addEventListener("activate", (event) => {
  const takeOver = async () => {
    for (const name of await caches.keys()) {
      if (name.startsWith(PREFIX) && name !== PREFIX + worker.VERSION) await caches.delete(name);
    }
    await worker.clients.claim();
  };
  event.waitUntil(takeOver());
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const [address] = request.url.split(/[?#]/);
  const wanted = address === worker.registration.scope ? PAGE : address;
  const options = { cacheName: PREFIX + worker.VERSION, ignoreVary: true };
  event.respondWith(caches.match(wanted, options).then((kept) => kept ?? fetch(request)));
});
