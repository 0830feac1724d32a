// What a server gives at `/pocket/worker.js`. An earlier release had a worker there, which would
// show its own pocket for ever. That pocket reloads when this one takes over, and so gets the app.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const retire = async () => {
  for (const name of await caches.keys()) {
    if (name.startsWith(`pocket ${worker.registration.scope} `)) await caches.delete(name);
  }
  await worker.registration.unregister();
};

worker.addEventListener("install", () => worker.skipWaiting());

worker.addEventListener("activate", (event) => event.waitUntil(retire()));
