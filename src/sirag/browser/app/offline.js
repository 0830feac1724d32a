// Getting ready for days with no signal.

import { loadStyle } from "../dom.js";
import { load, save } from "../storage.js";
import { HOME, IS_ON_A_SERVER } from "./site.js";

const ASKED_TO_KEEP = "sirag:asked-to-keep";

let hasSettled = false;

/** A release had a worker for `/pocket/`, which would hide ours. It updates to `retired.js`. */
const retirePocketWorker = async () => {
  await navigator.serviceWorker.ready;
  for (const registration of await navigator.serviceWorker.getRegistrations()) {
    if (registration.scope === `${HOME}pocket/`) await registration.update();
  }
};

const registerWorker = async () => {
  const script = IS_ON_A_SERVER ? "/service-worker.js" : "worker.js";
  const registration = await navigator.serviceWorker.register(script);
  // WebKit doesn't look for a newer worker on a visit.
  if (registration.active) await registration.update();
  if (IS_ON_A_SERVER) await retirePocketWorker();
};

/** Fetches all that a first move doesn't need. */
export const settle = () => {
  if (hasSettled) return;
  hasSettled = true;
  loadStyle("typeface.css");
  // There is no worker over plain HTTP, in some apps' browsers, or with no signal.
  registerWorker().catch(() => {});
  import("./later.js").catch(() => {});
};

/** Firefox puts this to the child as a question, so it waits until she has something to lose. */
export const askToKeepStorage = () => {
  if (!load(ASKED_TO_KEEP) && save(ASKED_TO_KEEP, true)) navigator.storage?.persist?.();
};
