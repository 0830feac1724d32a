// The pocket: which screen an address opens.
//
// The address always holds the open copy, and the tab's history the rest of it. So a reload loses
// nothing even where storage is blocked.

import { fill, loadStyle } from "../dom.js";
import { _ } from "../language.js";
import { codesIn, decode } from "../notation/link.js";
import { closePanel } from "../panel.js";
import { copyOf, isSameGame } from "./copy.js";
import { today } from "../days.js";
import { gameScreen, statusOf } from "./game.js";
import { homeScreen, whoScreen } from "./home.js";
import { namesIn } from "./sending.js";
import * as shelf from "./shelf.js";
import { fetchWords } from "./words.js";

/**
 * @import { Copy } from "./copy.js"
 * @import { Table } from "./sending.js"
 */

const LESSON = "#learn";
const page = /** @type {HTMLElement} */ (document.getElementById("pocket"));
/** @type {Copy | null} */
let shown = null;
let screens = 0;
let isAtGame = false;
let hasSettled = false;
// Under a running Sirag, that one's worker may be the one in control.
const isKeptOffline = navigator.serviceWorker?.controller?.scriptURL.endsWith("/worker.js");

/** @param {number} wait The rest is fetched once a board stands, or when nobody hurries to one. */
const settleIn = (wait) =>
  setTimeout(() => {
    if (hasSettled) return;
    hasSettled = true;
    const workers = navigator.serviceWorker;
    if (isKeptOffline) workers.oncontrollerchange = () => location.reload();
    workers?.register("worker.js").catch(() => {});
    fetchWords(page.dataset.words ?? "");
    loadStyle("later.css");
    import("./later.js");
  }, wait);

/** @type {(title: string, screen: HTMLElement[] | Promise<HTMLElement[]>) => Promise<void>} */
const present = async (title, screen) => {
  const mine = ++screens;
  const parts = await screen;
  if (mine !== screens) return;
  document.title = `${title} · Șirag`;
  isAtGame = ![LESSON, ""].includes(location.hash);
  page.className = shown || location.hash === LESSON ? "screen" : "";
  fill(page, ...parts);
  scrollTo(0, 0);
};

/** @type {(copy: Copy, notice?: string, isNewEntry?: boolean) => Table} */
const open = (copy, notice = "", isNewEntry = false) => {
  copy = shown = { ...copy, edition: shelf.editionOf(copy.id) + 1 };
  const packed = shelf.packed(copy);
  shelf.keep(packed);
  const state = { copy: packed, isUnsaved: shelf.isUnsaved(copy.id) };
  history[isNewEntry ? "pushState" : "replaceState"](state, "", `#${packed.link}`);
  const [names, { id, edition }] = [namesIn(copy.link), copy];
  /** @type {Table["update"]} */
  const update = (after, said) => {
    const newer = shelf.editionOf(id) > edition && shelf.kept(id);
    if (!newer || shelf.packed(newer).link === packed.link) return open(after, said);
    closePanel();
    open(newer, _("The game has changed meanwhile. Look at it again."));
    return null;
  };
  const table = { copy, names, update };
  present(statusOf(copy, names).text, gameScreen(table, notice)).then(() => {
    settleIn(0);
    setTimeout(async () => (await import("../motion.js")).countScores());
  });
  return table;
};

const showHome = (notice = "") => {
  shown = null;
  present(
    _("My games"),
    homeScreen(shelf.allKept(), (copy) => open(copy, "", true), notice),
  );
};

/** @param {boolean} hasWayBack */
const showLesson = async (hasWayBack) => {
  shown = null;
  present(_("The lesson"), (await import("./lesson.js")).pocketLesson(hasWayBack, open));
};

/** @param {string} text */
const openLink = async (text) => {
  const link = decode(codesIn(text)[0] ?? "");
  if (link === "damaged")
    return showHome(_("This link is cut short or changed; ask for it to be sent again."));
  if (link === "newer")
    return showHome(_("This link is from a newer Șirag. Open it again when you have a signal."));
  const held = shelf.allKept().find((copy) => isSameGame(copy.link, link));
  if (!held) {
    shown = null;
    navigator.storage?.persist?.();
    if (link.sender === "B" && link.seats.B.name && !link.seats.A.name)
      return present(_("Invitation"), (await import("./starting.js")).guestScreen(link, open));
    return present(
      _("Who are you?"),
      whoScreen(link, (me) => open(copyOf(link, me, today()))),
    );
  }
  const [{ receive }, { remarkOnLink }] = await Promise.all([
    import("./receiving.js"),
    import("./outcomes.js"),
  ]);
  const { copy, outcome } = receive(held, link, today());
  return open(copy, remarkOnLink(copy, link, outcome));
};

const route = () => {
  closePanel();
  /** @type {{copy: shelf.Packed, isUnsaved: boolean} | null} */
  const visited = history.state;
  if (visited?.isUnsaved && visited.copy.edition > shelf.editionOf(visited.copy.id))
    shelf.keep(visited.copy);
  const copy = visited && shelf.kept(visited.copy.id);
  if (copy) open(copy);
  else if (location.hash === LESSON) showLesson(isAtGame);
  else if (location.hash && !visited) openLink(location.hash);
  else showHome();
};

// Each link from a chat opens a tab of its own, so an older tab may hold an older copy.
const catchUp = () => {
  const newer =
    shown && !document.hidden && shelf.editionOf(shown.id) > shown.edition && shelf.kept(shown.id);
  if (shown && newer && shelf.packed(newer).link !== shelf.packed(shown).link) route();
};

addEventListener("popstate", route);
addEventListener("storage", catchUp);
document.addEventListener("visibilitychange", catchUp);
// After a first visit the typeface is on the phone already.
if (isKeptOffline || shelf.allKept().length) loadStyle("later.css");
route();
settleIn(isKeptOffline ? 0 : 2000);
