// The part of a server's worker that shows notices, and opens the game of one that is tapped.

{
  const worker = /** @type {ServiceWorkerGlobalScope & {FILES: string[], PAGE_PATHS: string}} */ (
    /** @type {unknown} */ (self)
  );
  const APP_PATH = new RegExp(`^/(?:${worker.PAGE_PATHS})$`);
  const BEDTIME = 21;
  const MORNING = 8;

  /** @param {PushMessageData | null} data An iPhone ends a subscription whose push shows nothing. */
  const noticeIn = (data) => {
    try {
      return data?.json() ?? {};
    } catch {
      return {};
    }
  };

  /** @param {{title?: string, body?: string, path?: string, tag?: string}} notice */
  const show = async ({ title = "Șirag", body = "", path = "/", tag = "sirag" }) => {
    // An iPhone ignores `tag`, and would pile up notices that a newer one has replaced.
    for (const older of await worker.registration.getNotifications().catch(() => [])) {
      if (older.data?.tag === tag) older.close();
    }
    const hour = new Date().getHours();
    const options = {
      body,
      icon: worker.FILES.find((file) => file.endsWith("icon-192.png")),
      tag,
      renotify: true,
      silent: hour >= BEDTIME || hour < MORNING,
      data: { path, tag },
    };
    await worker.registration.showNotification(title, options);
  };

  /**
   * An iPhone opens a closed app at its start page, whatever it is asked for. The page finds the
   * wish here: see `carriers/server/push.js`.
   * @param {string} path
   */
  const leaveWish = async (path) => {
    const cache = await caches.open("notices");
    await cache.put("/tapped", new Response(JSON.stringify({ path, at: Date.now() })));
  };

  /** @param {string} path In a tab that has the app, which tells only where it was first opened. */
  const openGame = async (path) => {
    await leaveWish(path).catch(() => {});
    const tabs = await worker.clients.matchAll({ type: "window" });
    const tab = tabs.find(({ url }) => APP_PATH.test(new URL(url).pathname));
    if (!tab) return worker.clients.openWindow(path);
    await tab.focus().catch(() => {});
    return tab.navigate(path).catch(() => worker.clients.openWindow(path));
  };

  worker.addEventListener("push", (event) => event.waitUntil(show(noticeIn(event.data))));

  worker.addEventListener("notificationclick", (event) => {
    const { data } = event.notification;
    event.notification.close();
    // A notice that an earlier release showed holds only its path.
    event.waitUntil(openGame(data.path ?? data));
  });
}
