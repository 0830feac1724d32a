// This browser's side of notices: whether it can take them, subscribing, and following a tap.

import { _ } from "../../language.js";
import { Refusal } from "../commands.js";
import { granted } from "./calls.js";
import { post } from "./network.js";

/** @typedef {{key: string, isOn: boolean, isShared: boolean}} Switch See `web/games/push_switch.py`. */

const TAP_HOLDS_FOR = 30000;

const canSubscribe = () =>
  "PushManager" in self && "Notification" in self && "serviceWorker" in navigator;

// eslint-disable-next-line compat/compat -- canSubscribe() has looked for it.
export const isBlocked = () => canSubscribe() && Notification.permission === "denied";

/** What the player must do first, if this browser can't subscribe. */
export const obstacle = () => {
  if (isBlocked())
    return _(
      "Notices are blocked. A grown-up can allow them in the browser's settings for this site.",
    );
  if (canSubscribe()) return "";
  const agent = navigator.userAgent;
  const isApple = /iPhone|iPad|Macintosh/.test(agent) && navigator.maxTouchPoints > 0;
  if (isApple && matchMedia("(display-mode: standalone)").matches)
    return _("Notices need a newer iPhone: iOS 16.4 or later.");
  // A chat app's own browser doesn't call itself Safari.
  return isApple && /Safari/.test(agent)
    ? _("For notices, tap Share, then “Add to Home Screen”, and play from there.")
    : _("For notices, open this page in Chrome or Safari.");
};

/**
 * All the waiting is done here, since an iPhone lets nothing come between a tap and its question.
 * Null if notices reach this player already.
 * @type {(here: string, server: Switch) => Promise<(() => Promise<void>) | null>}
 */
export const wayToTurnOn = async (here, { key, isOn, isShared }) => {
  const { pushManager } = await navigator.serviceWorker.ready;
  let held = await pushManager.getSubscription();
  if (held && isOn) return null;
  return async () => {
    // One that the server doesn't hold has lapsed.
    if (held && !isShared) await held.unsubscribe();
    held = null;
    const options = { userVisibleOnly: true, applicationServerKey: key };
    const made = await pushManager.subscribe(options).catch(() => {
      throw new Refusal(obstacle() || _("That didn't work. Try again?"));
    });
    const { endpoint, keys } = made.toJSON();
    granted(await post(`${here}push`, { endpoint, ...keys }));
  };
};

/** @param {string} here Whoever opens a game has seen its news. */
export const closeNotices = async (here) => {
  const registration = await navigator.serviceWorker?.getRegistration("/");
  const shown = await registration?.getNotifications?.().catch(() => []);
  for (const notice of shown ?? []) {
    if (notice.data?.path === here) notice.close();
  }
};

/** @returns {Promise<string>} the game of a notice that has just been tapped, if one has */
const takeWish = async () => {
  const cache = await caches.open("notices");
  const wish = await (await cache.match("/tapped"))?.json();
  await cache.delete("/tapped");
  return wish && Date.now() - wish.at < TAP_HOLDS_FOR ? wish.path : "";
};

/** @param {(path: string) => unknown} open See `leaveWish` in `workers/notices.js`. */
export const followNotices = (open) => {
  const follow = async () => {
    const path = document.hidden ? "" : await takeWish().catch(() => "");
    if (path && path !== location.pathname) open(path);
  };
  document.addEventListener("visibilitychange", follow);
  follow();
};
