// Anagrams and hooks of the letters that a child types.

import { ALL, isObscene } from "../coach/engine/vocabularies.js";
import { gamesNotToHelp } from "../coach/guard.js";
import { element, fill, form, paragraph } from "../dom.js";
import { _ } from "../language.js";
import { JOKER, plain } from "../rules/tiles.js";
import { hooksOf, longestWords } from "./study.js";

/** @import { Child } from "../dom.js" */

const MOST_JOKERS = 2;

/**
 * The whole string is open, so any letters may be a rack to come, or a rack with a letter of the
 * board. No test of the letters could tell, and so one live game closes this for all of them.
 */
const closedNote = () =>
  gamesNotToHelp().length > 0 &&
  paragraph(
    _(
      "Anagrams and hooks would find moves for you, so they open when no game between two people is being played on this phone.",
    ),
    "warning",
  );

/** @type {(title: string, items: Child[][]) => Child[]} */
const group = (title, items) =>
  items.length
    ? [
        element("h2", {}, title),
        element("ul", "found", ...items.map((parts) => element("li", {}, ...parts))),
      ]
    : [];

/** @param {string} letter */
const marked = (letter) => element("mark", {}, letter.toUpperCase());

/** @param {string} word */
const withJokersMarked = (word) => [...word].map((one) => (/[a-z]/.test(one) ? marked(one) : one));

/** @type {(edges: Uint32Array, tiles: string) => Child[]} */
const answerTo = (edges, tiles) => {
  if (!/^[A-Z?]{2,15}$/.test(tiles) || tiles.split(JOKER).length - 1 > MOST_JOKERS) {
    return [paragraph(_("Write 2 to 15 letters. Two of them may be jokers: ?"), "warning")];
  }
  if (isObscene(edges, tiles)) return [paragraph(_("Let's look for another word."), "warning")];
  const words = longestWords(edges, ALL, tiles);
  const { front, back } = hooksOf(edges, ALL, tiles);
  const usesAll = words[0]?.length === tiles.length;
  const groups = [
    ...group(
      usesAll ? _("With all the letters") : _("The longest words from these letters"),
      words.map(withJokersMarked),
    ),
    ...group(
      _("Hooks: one more letter, in front or at the end"),
      front
        .map((word) => [marked(word[0]), tiles])
        .concat(back.map((word) => [tiles, marked(word[tiles.length])])),
    ),
  ];
  return groups.length ? groups : [paragraph(_("I found no word with these letters."), "warning")];
};

/** @type {(edges: Uint32Array) => Child[]} It takes the coach's file. */
export const anagramParts = (edges) => {
  const closed = closedNote();
  if (closed) return [closed];
  const field = element("input", {
    id: "letters",
    class: "tiles",
    required: true,
    maxlength: 40,
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
  });
  const shown = element("div", { role: "status" });
  const search = () => {
    const tiles = plain(field.value).replace(/[\s+]/g, "").toUpperCase();
    // A game may have begun in another tab.
    const closedSince = closedNote();
    fill(shown, ...(closedSince ? [closedSince] : answerTo(edges, tiles)));
  };
  return [
    form(
      search,
      element("label", { for: "letters" }, _("A word or some letters (? is a joker)")),
      element("div", "line", field, element("button", "primary", _("Find words"))),
    ),
    shown,
  ];
};
