// What the coach's screens share.

import { Refusal } from "../carriers/commands.js";
import { element, iconButton, loadStyle } from "../dom.js";
import { _ } from "../language.js";

/** @import { Child } from "../dom.js" */

export const loadStyles = () =>
  Promise.all(["typeface.css", "pointer.css", "coach.css"].map(loadStyle));

/** @type {(title: string, goBack: () => unknown, ...buttons: Child[]) => HTMLElement} */
export const bar = (title, goBack, ...buttons) =>
  element(
    "div",
    "bar",
    iconButton("back", _("Back"), goBack),
    element("h1", "turn", title),
    ...buttons,
  );

/** @type {(heading: HTMLElement, move: (step: number) => void) => HTMLElement} */
export const steppingBar = (heading, move) =>
  element(
    "div",
    "stepping",
    iconButton("back", _("The move before"), () => move(-1)),
    heading,
    iconButton("next", _("The next move"), () => move(1)),
  );

/** @param {import("../carriers/snapshot.js").Snapshot | null} snapshot */
export const lookUpButton = (snapshot) =>
  iconButton("search", _("Look up a word"), async () =>
    (await import("../words/look_up.js")).showLookUp(snapshot),
  );

/** @param {string} word */
export const wordTiles = (word) =>
  element(
    "p",
    { class: "word", role: "img", "aria-label": word.toUpperCase() },
    ...[...word].map((letter) =>
      element("b", /[a-z]/.test(letter) ? "tile joker" : "tile", letter.toUpperCase()),
    ),
  );

/** @type {(tag: string, attributes: Record<string, string | number>) => Element} */
export const shape = (tag, attributes) => {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  return made;
};

/**
 * Any other error is a fault, and goes on.
 * @param {unknown} error
 */
export const sentenceOf = (error) => {
  if (error instanceof Refusal) return error.message;
  throw error;
};
