// Putting a screen on the page.

import { fill } from "../dom.js";
import { _ } from "../language.js";

/**
 * @typedef {object} Screen
 * @property {string} title
 * @property {HTMLElement[] | Promise<HTMLElement[]>} parts
 * @property {boolean} [hasBoard] It then fills the phone's screen.
 * @property {boolean} [isRedrawn] The same screen stood before, so the child keeps her place on it.
 */

const STILL_AFTER_A_TOUCH = 1200;
const PATIENCE = 5000;
const LOOK_AGAIN_AFTER = 200;

const page = /** @type {HTMLElement} */ (document.getElementById("pocket"));
let screensAskedFor = 0;
let hasShownOne = false;
let isPressed = false;
let touchedAt = -Infinity;
let timer = 0;

/** @param {Element} control */
const identityOf = (control) => control.getAttribute("data-square") ?? control.textContent;

/** @param {Element} former */
const focusTwinOf = (former) => {
  const twins = [...page.querySelectorAll(former.tagName)];
  const twin = twins.find((one) => identityOf(one) === identityOf(former));
  if (twin instanceof HTMLElement) twin.focus({ preventScroll: true });
};

/**
 * Says whether it stands. It doesn't if another was asked for while its parts were made.
 * @param {Screen} screen
 */
export const present = async ({ title, parts, hasBoard, isRedrawn }) => {
  const number = ++screensAskedFor;
  const made = await parts;
  if (number !== screensAskedFor) return false;
  const focused = document.activeElement;
  const hadFocus = focused && page.contains(focused);
  document.title = `${title} · Șirag`;
  page.className = hasBoard ? "screen" : "";
  fill(page, ...made);
  hasShownOne = true;
  if (!isRedrawn) scrollTo(0, 0);
  else if (hadFocus) focusTwinOf(focused);
  return true;
};

/** Whether the child is waiting for something: the first screen, or what she has just tapped. */
export const isAwaited = () => !hasShownOne || performance.now() - touchedAt < PATIENCE;

/** The page's own sentence is for a browser that can't run this. It shows only after a while. */
export const askForPatience = () => {
  for (const line of page.querySelectorAll(".patience")) fill(line, _("One moment…"));
};

const areHandsBusy = () =>
  isPressed ||
  performance.now() - touchedAt < STILL_AFTER_A_TOUCH ||
  Boolean(document.querySelector(".veil:not([hidden]), textarea:focus, input:focus"));

/**
 * News must not pull a board or a panel from under a finger. Only the last work given is done.
 * @param {() => unknown} work
 */
export const whenHandsAreFree = (work) => {
  clearTimeout(timer);
  const attempt = () => (areHandsBusy() ? whenHandsAreFree(work) : work());
  timer = setTimeout(attempt, areHandsBusy() ? LOOK_AGAIN_AFTER : 0);
};

/** @param {Event} event */
const noteTouch = ({ type }) => {
  isPressed = type === "pointerdown";
  touchedAt = performance.now();
};

for (const type of ["pointerdown", "pointerup", "pointercancel", "keydown"]) {
  addEventListener(type, noteTouch, { capture: true, passive: true });
}
