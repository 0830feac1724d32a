// The rack, the line that scores what is being tried, and the question that a joker asks.

import { button, element, fill } from "../dom.js";
import { _ } from "../language.js";
import { closePanel, showPanel } from "../panel.js";
import { squareName } from "../rules/position.js";
import { ALPHABET, JOKER, plain, valueOf } from "../rules/tiles.js";
import { isLaid } from "./state.js";

/** @import { Scratch } from "./state.js" */

/**
 * Buttons stay in their places and change their faces, so the keyboard's focus is never lost.
 * @type {(rack: HTMLElement, scratch: Scratch) => void}
 */
export const drawRack = (rack, { tiles, chosen }) => {
  if (rack.children.length !== tiles.length) {
    fill(rack, ...tiles.map(() => element("button", { type: "button" })));
  }
  tiles.forEach((tile, at) => {
    const [place, { face }] = [rack.children[at], tile];
    const name = face === JOKER ? `? ${_("joker")}` : `${face}, ${valueOf(face)}`;
    const attributes = {
      class: isLaid(tile) ? "tile used" : "tile",
      "data-value": String(valueOf(face)),
      "aria-pressed": String(tile === chosen),
      "aria-label": isLaid(tile) ? `${name}, ${squareName(tile.square)}` : name,
    };
    if (place.textContent !== face) place.textContent = face;
    for (const [key, value] of Object.entries(attributes)) {
      if (place.getAttribute(key) !== value) place.setAttribute(key, value);
    }
  });
};

/** @param {import("../rules/scoring.js").Score} score */
export const sumOf = ({ words, bonus, points: all }) => {
  const parts = words.map((one) => `${one.word.toUpperCase()} ${one.points}`);
  if (bonus) parts.push(_("bonus %(bonus)d", { bonus }));
  return `${parts.length > 1 ? parts.join(" + ") : words[0].word.toUpperCase()} = ${all}\u00a0p`;
};

/** @param {(letter: string) => void} onLetter It is given in lower case. */
export const askJoker = (onLetter) => {
  const choose = (letter = "") => {
    closePanel();
    onLetter(letter.toLowerCase());
  };
  const letters = [...ALPHABET].map((letter) => button(letter, () => choose(letter), "tile"));
  const panel = showPanel(_("Which letter is the joker?"), element("div", "alphabet", ...letters));
  panel.addEventListener("keydown", ({ key, ctrlKey, metaKey }) => {
    if (/^[a-z]$/i.test(plain(key)) && !ctrlKey && !metaKey) choose(plain(key));
  });
};
