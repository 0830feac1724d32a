// A running Sirag's service worker: a player's pages open as they were last seen, with no signal
// and while the server is away, and notices are shown.

const worker = /** @type {ServiceWorkerGlobalScope & {VERSION: string, FILES: string[]}} */ (
  /** @type {unknown} */ (self)
);
const [PAGES, FILES] = ["pages", "files "];
const KEPT_PAGE = /^\/((help|learn|new|practice|(g|p|links|standings)\/.+)\/)?$/;
const KEPT_FILE = /^\/(static|pocket)\/[0-9a-f]{8}\//;
const [MOST_PAGES, MOST_WAIT] = [300, 6000];
const [BEDTIME, MORNING] = [21, 8];
const ANY = { ignoreVary: true };

/** @param {string} address A query that only adds a remark to a page is left out. */
const keyOf = (address) => address.replace(/#.*/, "").replace(/\?(sent|back=.*)$/, "");

/** @param {Request} request */
const fetchAndKeep = async (request) => {
  const response = await fetch(request);
  const keep = async () => {
    const copy = response.clone();
    const [pages, key] = [await caches.open(PAGES), keyOf(request.url)];
    const kept = await pages.keys();
    // A link that was replaced or erased takes its subpages along.
    const gone =
      copy.status === 404
        ? kept.filter(({ url }) => url.startsWith(key))
        : kept.slice(0, -MOST_PAGES);
    for (const page of gone) await pages.delete(page, ANY);
    if (copy.ok && !copy.redirected) await pages.put(key, copy);
  };
  await keep().catch(() => {});
  return response;
};

/** @param {FetchEvent} event */
const freshOrKept = async (event) => {
  const fresh = fetchAndKeep(event.request).catch(() => Response.error());
  event.waitUntil(fresh);
  /** @type {Response | undefined} */
  const answer = await Promise.race([
    fresh,
    new Promise((resolve) => setTimeout(resolve, MOST_WAIT)),
  ]);
  if (answer && answer.type !== "error" && answer.status < 500) return answer;
  const kept = await caches.match(keyOf(event.request.url), { cacheName: PAGES, ...ANY });
  if (!kept) return fresh;
  const page = (await kept.text()).replace('id="offline" hidden', 'id="offline"');
  const headers = new Headers(kept.headers);
  for (const name of ["Content-Length", "Content-Encoding"]) headers.delete(name);
  return new Response(page, { headers });
};

/** An older version's files stay for as long as a kept page needs them. */
const dropUnusedFiles = async () => {
  const responses = await (await caches.open(PAGES)).matchAll();
  const pages = (await Promise.all(responses.map((page) => page.text()))).join("");
  for (const name of await caches.keys()) {
    if (name === FILES + worker.VERSION || !name.startsWith(FILES)) continue;
    const files = await (await caches.open(name)).keys();
    const isUsed = files.some(
      ({ url }) => /\.js$/.test(url) && pages.includes(new URL(url).pathname),
    );
    if (!isUsed) await caches.delete(name);
  }
};

/** @param {PushMessageData | null} data An iPhone ends a subscription whose push shows nothing. */
const noticeIn = (data) => {
  try {
    return data?.json() ?? {};
  } catch {
    return {};
  }
};

/** @param {string} path Whoever opens a game has seen its news. */
const closeNoticesOf = async (path) => {
  for (const notice of await worker.registration.getNotifications())
    if (notice.data === path) notice.close();
};

/** @param {string} path In the tab that has it, if one does. */
const openGame = async (path) => {
  const tabs = await worker.clients.matchAll({ type: "window" });
  const tab = tabs.find(({ url }) => new URL(url).pathname === path);
  if (!tab) return worker.clients.openWindow(path);
  await tab.focus().catch(() => {});
  return tab.navigate(path).catch(() => worker.clients.openWindow(path));
};

worker.addEventListener("push", (event) => {
  const { title = "Șirag", body = "", path = "/", tag = "sirag" } = noticeIn(event.data);
  const hour = new Date().getHours();
  const silent = hour >= BEDTIME || hour < MORNING;
  const icon = worker.FILES.find((file) => file.endsWith("icon-192.png"));
  const options = { body, icon, tag, renotify: true, silent, data: path };
  event.waitUntil(worker.registration.showNotification(title, options));
});

worker.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(openGame(event.notification.data));
});

worker.addEventListener("install", (event) => {
  worker.skipWaiting();
  // The lesson opens with no signal, even the first time.
  event.waitUntil(fetchAndKeep(new Request("/learn/")).catch(() => {}));
  event.waitUntil(caches.open(FILES + worker.VERSION).then((cache) => cache.addAll(worker.FILES)));
});

worker.addEventListener("activate", (event) => {
  event.waitUntil(dropUnusedFiles().finally(() => worker.clients.claim()));
});

worker.addEventListener("message", (event) => {
  if (KEPT_PAGE.test(new URL(event.data).pathname))
    event.waitUntil(fetchAndKeep(new Request(event.data)));
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const { pathname } = new URL(request.url);
  if (request.method !== "GET") return;
  if (request.mode === "navigate" && KEPT_PAGE.test(pathname)) {
    event.respondWith(freshOrKept(event));
    event.waitUntil(closeNoticesOf(pathname).catch(() => {}));
  } else if (KEPT_FILE.test(pathname)) {
    event.respondWith(caches.match(request, ANY).then((kept) => kept ?? fetch(request)));
  }
});
