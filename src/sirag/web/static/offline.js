// The service worker: with no connection, a game's page opens as it was last seen.

const KEPT_PAGE = /^\/(g\/\w+\/)?$/;
const FILES = ["sirag.css", "dark.css", "icon.svg", "page.js", "drafts.js", "scratch.js", "grid.js", "drag.js"];

self.addEventListener("install", (event) => {
  self.skipWaiting();
  event.waitUntil(caches.open(self.STATIC).then((cache) => cache.addAll(FILES.map((name) => self.STATIC + name))));
});

self.addEventListener("activate", (event) => {
  async function takeOver() {
    for (const name of await caches.keys()) {
      if (name !== self.STATIC && name !== "pages") await caches.delete(name);
    }
    await self.clients.claim();
    // The page that installed this worker was loaded without it.
    for (const { url } of await self.clients.matchAll()) {
      const { pathname } = new URL(url);
      if (KEPT_PAGE.test(pathname)) await freshOrKept(new Request(pathname), pathname);
    }
  }
  event.waitUntil(takeOver());
});

async function freshOrKept(request, path) {
  const pages = await caches.open("pages");
  try {
    const response = await fetch(request);
    if (response.ok) await pages.put(path, response.clone());
    if (response.status === 404) await pages.delete(path);
    return response;
  } catch {
    return (await pages.match(path, { ignoreVary: true })) ?? Response.error();
  }
}

self.addEventListener("fetch", (event) => {
  const { request } = event;
  const { pathname } = new URL(request.url);
  if (request.method !== "GET") return;
  if (KEPT_PAGE.test(pathname)) {
    event.respondWith(freshOrKept(request, pathname));
  } else if (pathname.startsWith(self.STATIC)) {
    event.respondWith(caches.match(request, { ignoreVary: true }).then((kept) => kept ?? fetch(request)));
  }
});
