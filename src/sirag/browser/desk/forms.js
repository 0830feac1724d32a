// The desk with scripts: long work shows its progress, and typed moves are refereed at once.

import { element } from "../dom.js";
import { freshPage } from "./fresh_page.js";

const [BETWEEN_LOOKS, AFTER_TYPING, DOUBLE_CLICK] = [1000, 300, 1500];

// A reload would cancel the way to the next page.
let isLeaving = false;
addEventListener("beforeunload", () => void (isLeaving = true));

/** Only what has changed is replaced, so that the page stays where the arbiter has scrolled it. */
async function followProgress() {
  const page = await freshPage();
  for (const part of page ? document.querySelectorAll("[data-live]") : []) {
    const fresh = page?.getElementById(part.id);
    if (!fresh) return isLeaving || location.reload();
    if (!fresh.isEqualNode(part)) part.replaceWith(fresh);
  }
  watchProgress();
}

function watchProgress() {
  if (document.querySelector("[data-unfinished]")) setTimeout(followProgress, BETWEEN_LOOKS);
}

/** @param {HTMLTextAreaElement} moves */
function refereeAsTyped(moves) {
  let [timer, asked] = [0, 0];
  const referee = async () => {
    const [mine, body] = [++asked, new FormData(moves.form ?? undefined)];
    body.set("live", "");
    const page = await freshPage({ method: "POST", body });
    const fresh = page?.getElementById("refereed");
    if (fresh && mine === asked)
      document.getElementById("refereed")?.replaceChildren(...fresh.childNodes);
  };
  moves.addEventListener("input", () => {
    clearTimeout(timer);
    timer = setTimeout(referee, AFTER_TYPING);
  });
}

/**
 * A browser in English shows 1 September as 09/01.
 * @param {HTMLInputElement} field
 */
function spellOutDay(field) {
  const options = /** @type {const} */ ({ dateStyle: "long", timeZone: "UTC" });
  const words = element("small");
  const spell = () => {
    words.textContent =
      field.valueAsDate?.toLocaleDateString(document.documentElement.lang, options) ?? "";
  };
  field.after(words);
  field.addEventListener("input", spell);
  spell();
}

/** The second click would be answered with "already done", and the first answer never seen. */
function ignoreDoubleClicks() {
  /** @type {{ by?: HTMLElement | null, at: number }} */
  let last = { at: -Infinity };
  addEventListener("submit", (event) => {
    const isRepeat = event.submitter === last.by && event.timeStamp - last.at < DOUBLE_CLICK;
    if (isRepeat) event.preventDefault();
    else last = { by: event.submitter, at: event.timeStamp };
  });
}

const moves = document.getElementById("moves");
if (moves instanceof HTMLTextAreaElement) refereeAsTyped(moves);
for (const field of document.querySelectorAll("input"))
  if (field.type === "date") spellOutDay(field);
// On a long page, the field that stopped her may be out of sight.
const wrong = document.querySelector("[aria-invalid=true]");
if (wrong instanceof HTMLElement) wrong.focus();
for (const button of document.querySelectorAll("[data-print]")) {
  button.removeAttribute("hidden");
  button.addEventListener("click", () => print());
}
ignoreDoubleClicks();
watchProgress();
