// What every page of a running Sirag gets: it sends what waits, and keeps itself up to date.

import "./buttons.js";
import "./drawers.js";

import { button, element, paragraph } from "../dom.js";
import { _ } from "../language.js";
import { countScores } from "../motion.js";
import { keysFrom, save } from "../storage.js";
import { reach } from "./network.js";
import { allWaiting, ANSWERED, deliver, hold, isUnsaved, waitingAt } from "./outbox.js";

const [LONGEST_WAIT, LEAVING] = [30000, 10000];
const offline = /** @type {HTMLElement} */ (document.getElementById("offline"));
/** @type {DOMStringMap} */
const { here, stamp, soon } =
  /** @type {HTMLElement | null} */ (document.querySelector("[data-stamp]"))?.dataset ?? {};

let wait = soon === undefined ? 2000 : 400;
let timer = 0;
// On a slow line the next page may still be on its way, and a reload would cancel it.
let leavingUntil = 0;
const leave = () => (leavingUntil = Date.now() + LEAVING);
addEventListener("submit", (event) => event.defaultPrevented || leave());
addEventListener("beforeunload", () => void leave());

const isBusy = () =>
  Date.now() < leavingUntil ||
  (here && (isUnsaved(here) || allWaiting().includes(here))) ||
  document.querySelector(".veil, .drawer:not([hidden]), details[open], textarea:focus");

/** @type {() => Promise<string | undefined>} Where the page should go, if it is out of date. */
const newerPage = async () => {
  for (const game of allWaiting()) await deliver(game);
  if (!here) return undefined;
  const answer = await reach(`${here}stamp`, 10);
  offline.hidden = Boolean(answer);
  return answer?.ok && (await answer.text()) !== stamp ? here : undefined;
};

const look = async () => {
  clearTimeout(timer);
  if (document.hidden && !allWaiting().length) return;
  const address = await newerPage();
  if (address && !isBusy()) location.replace(address);
  wait = Math.min(wait * 1.2, LONGEST_WAIT);
  clearTimeout(timer);
  timer = setTimeout(look, wait);
};

/** It stays until the player has seen it. */
const tellOfRefusal = (game = here ?? "") => {
  const { message = "", refusal } = waitingAt(game) ?? {};
  if (!refusal) return;
  const dismiss = () => {
    hold(game, null);
    note.remove();
  };
  const said = [_("Your move was not sent: %(message)s", { message }), refusal].map((text) =>
    paragraph(text),
  );
  const note = element(
    "section",
    { class: "note problem", role: "alert" },
    element("div", {}, ...said),
    button(_("I see"), dismiss),
  );
  offline.after(note);
};

addEventListener(ANSWERED, (event) => {
  const game = /** @type {CustomEvent<string>} */ (event).detail;
  if (location.pathname === "/" && !waitingAt(game)) return location.reload();
  // A reload would lose a refusal that storage didn't take.
  if (game !== here || isUnsaved(game)) return tellOfRefusal(game);
  leave();
  location.replace(waitingAt(game) ? game : `${game}?sent`);
});

/** The home page lists the phone's games. What is kept of any other goes. */
const forgetOtherGames = async () => {
  const tokens = [...document.querySelectorAll("[data-token]")].map((game) =>
    game.getAttribute("data-token"),
  );
  const isForgotten = (name = "") =>
    name.includes("/g/") && !tokens.some((token) => name.includes(`/${token}/`));
  for (const key of keysFrom("sirag:draft:").filter(isForgotten)) save(key, null);
  const pages = await self.caches?.open("pages");
  for (const request of (await pages?.keys()) ?? [])
    if (isForgotten(request.url)) pages.delete(request);
};

const workOffline = async () => {
  const workers = navigator.serviceWorker;
  const { installing, waiting, active } = await workers.register("/service-worker.js");
  // This page was loaded without the worker, which so has not kept it.
  if (!workers.controller) (installing ?? waiting ?? active)?.postMessage(location.href);
};

countScores();
tellOfRefusal();
timer = setTimeout(look, allWaiting().length ? 0 : wait);
addEventListener("online", look);
document.addEventListener("visibilitychange", look);
if (document.querySelector("[data-waiting]")) setTimeout(() => location.reload(), 1500);
if (document.getElementById("my-games") && offline.hidden) forgetOtherGames().catch(() => {});
addEventListener("load", () => workOffline().catch(() => {}));
