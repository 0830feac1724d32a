// The child's app: it shows what the address holds, and follows what happens afterwards.

import { loadStyle } from "../dom.js";
import { keptGames, loadCarriers, watchAll } from "./carriers.js";
import { showFailure } from "./failure.js";
import { catchUp, open, refreshHome, route } from "./navigation.js";
import { settle } from "./offline.js";
import { HOME, IS_ON_A_SERVER } from "./site.js";
import { askForPatience, isAwaited, whenHandsAreFree } from "./stage.js";

/** By then a newcomer is not hurrying to a board. */
const SETTLE_AFTER = 2000;

const takeNews = async () => {
  await loadCarriers();
  whenHandsAreFree(catchUp);
};

const comeBack = () => {
  if (document.hidden) return;
  takeNews();
  refreshHome();
};

/**
 * A link to home or to one of its screens needs no new page, and must not keep a seat's address.
 * @param {MouseEvent} event
 */
const followOwnLink = (event) => {
  const anchor = event.target instanceof Element && event.target.closest("a[href]:not([target])");
  const address = anchor ? String(anchor.getAttribute("href")) : "";
  const isOurs = address.startsWith("#") || [HOME, "/"].includes(address);
  if (!isOurs || event.defaultPrevented || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  open(address);
};

const start = async () => {
  askForPatience();
  addEventListener("unhandledrejection", () => isAwaited() && showFailure());
  await loadCarriers();
  watchAll(takeNews);
  addEventListener("popstate", route);
  addEventListener("click", followOwnLink);
  addEventListener("storage", takeNews);
  addEventListener("online", comeBack);
  document.addEventListener("visibilitychange", comeBack);

  // After a first visit the typeface is on the phone already.
  const hasVisited = navigator.serviceWorker?.controller || keptGames().length > 0;
  if (hasVisited) loadStyle("typeface.css");
  setTimeout(settle, hasVisited ? 0 : SETTLE_AFTER);
  await route();
  if (IS_ON_A_SERVER) (await import("../carriers/server/push.js")).followNotices(open);
};

start();
