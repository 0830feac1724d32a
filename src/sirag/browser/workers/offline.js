// The service worker of a pocket and of a server alike: after one visit, the app opens with no signal.
//
// `pocket/site.py` puts the settings before it. A server adds `notices.js`, so each is a block.

/**
 * @typedef {object} Settings
 * @property {string} VERSION The folder of the scripts.
 * @property {string} EDITION It changes with any file and with the page.
 * @property {string} FOLDER Where the versions' folders lie.
 * @property {string} BUNDLE The file in each of those that holds all its scripts and stylesheets.
 * @property {string[]} FILES The icons and typefaces.
 * @property {string} PAGE
 * @property {string} PAGE_PATHS A pattern of the paths, below the scope, at which the app opens.
 * @property {string[]} FORMER_CACHES How the names of an earlier release's caches begin.
 */

{
  const worker = /** @type {ServiceWorkerGlobalScope & Settings} */ (/** @type {unknown} */ (self));
  const { scope } = worker.registration;
  // One host may have several pockets, and they share its caches.
  const PREFIX = `sirag ${scope} `;
  const CACHE = PREFIX + worker.EDITION;
  const PAGE = new URL(worker.PAGE, scope).href;
  const FILES = worker.FILES.map((file) => new URL(file, scope).href);
  const FOLDER = new URL(worker.FOLDER, scope).href;
  const IN_A_VERSION = /\/([0-9a-f]{8})\/(?:ro|en|styles|fonts)\/.*/;
  const MOST_WAIT = 3000;

  /** @type {Map<string, Promise<Record<string, string> | undefined>>} By version. */
  const bundles = new Map();

  /** @param {string} version */
  const bundleAddress = (version) => `${FOLDER}${version}/${worker.BUNDLE}`;

  /**
   * A host may refuse a kind of file, and the rest must work without it. A lost signal throws.
   * @type {(cache: Cache, file: string) => Promise<void>}
   */
  const keepFile = async (cache, file) => {
    if (await cache.match(file)) return;
    const response = await fetch(file);
    if (response.status >= 500) throw new Error(`${file} is not served just now.`);
    if (response.ok) await cache.put(file, response);
  };

  /** @param {Cache} cache */
  const keepPage = async (cache) => {
    const response = await fetch(PAGE, { cache: "reload" });
    const text = await response.text();
    if (!text.includes(worker.VERSION)) throw new Error("The folder is only half uploaded.");
    // A host may redirect the page to its folder, and no browser opens a kept redirection.
    const headers = new Headers(response.headers);
    for (const name of ["Content-Length", "Content-Encoding", "Vary"]) headers.delete(name);
    await cache.put(PAGE, new Response(text, { headers }));
  };

  /** @param {Cache} cache */
  const keepBundle = async (cache) => {
    const address = bundleAddress(worker.VERSION);
    // A host may answer with its own page, or have only a part of the file so far.
    const texts = await (await fetch(address, { cache: "reload" })).json();
    await cache.put(address, new Response(JSON.stringify(texts)));
  };

  const install = async () => {
    const cache = await caches.open(CACHE);
    await keepPage(cache);
    await keepBundle(cache);
    await Promise.all(FILES.map((file) => keepFile(cache, file)));
    await worker.skipWaiting();
  };

  /** The edition before this one stays, for a tab that still runs it. */
  const takeOver = async () => {
    const names = await caches.keys();
    const older = names.filter((name) => name.startsWith(PREFIX) && name !== CACHE).slice(0, -1);
    const formerBeginnings = [`pocket ${scope} `, ...worker.FORMER_CACHES];
    const former = names.filter((name) => formerBeginnings.some((one) => name.startsWith(one)));
    await Promise.all([...older, ...former].map((name) => caches.delete(name)));
    await worker.clients.claim();
  };

  /**
   * The newest page, if it comes soon: a partner's link may need it, and so may the server.
   * @param {Request} request
   */
  const freshOrKeptPage = async (request) => {
    // A browser may go on using its copy of a plain host's page for days, unless told to ask.
    const fresh = fetch(request, { cache: "no-cache" }).catch(() => Response.error());
    /** @type {Promise<undefined>} */
    const tooLate = new Promise((resolve) => setTimeout(resolve, MOST_WAIT));
    const answer = await Promise.race([fresh, tooLate]);
    if (answer && answer.type !== "error" && answer.status < 400) return answer;
    return (await caches.match(PAGE, { cacheName: CACHE })) ?? fresh;
  };

  /** @param {string} address */
  const bundledFile = async (address) => {
    const [path, version] = IN_A_VERSION.exec(address) ?? [];
    if (!path || !version) return undefined;
    if (!bundles.has(version)) {
      const texts = caches.match(bundleAddress(version)).then((kept) => kept?.json());
      bundles.set(version, texts);
    }
    const text = (await bundles.get(version))?.[path.slice(1)];
    if (text === undefined) return undefined;
    const kind = path.endsWith(".css") ? "css" : "javascript";
    return new Response(text, { headers: { "Content-Type": `text/${kind}; charset=utf-8` } });
  };

  /** @param {Request} request */
  const keptOrFreshFile = async (request) => {
    const kept =
      (await bundledFile(request.url)) ?? (await caches.match(request, { ignoreVary: true }));
    if (kept) return kept;
    const response = await fetch(request);
    // It was missing when the others were kept.
    if (response.ok && FILES.includes(request.url)) {
      await (await caches.open(CACHE)).put(request, response.clone()).catch(() => {});
    }
    return response;
  };

  /** @param {URL} address The app itself adds `?arbiter`, for a page that only the server has. */
  const opensTheApp = ({ origin, pathname, searchParams }) =>
    new RegExp(`^(${worker.PAGE_PATHS})$`).test((origin + pathname).slice(scope.length)) &&
    !searchParams.has("arbiter");

  worker.addEventListener("install", (event) => event.waitUntil(install()));

  worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));

  worker.addEventListener("fetch", (event) => {
    const { request } = event;
    if (request.method !== "GET") return;
    if (request.mode === "navigate") {
      if (opensTheApp(new URL(request.url))) event.respondWith(freshOrKeptPage(request));
    } else if (FILES.includes(request.url) || IN_A_VERSION.test(request.url)) {
      event.respondWith(keptOrFreshFile(request));
    }
  });
}
