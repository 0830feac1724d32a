// The two-letter words, to learn and to print.

import { ALL, EVERYDAY } from "../coach/engine/vocabularies.js";
import { button, element, icon, paragraph } from "../dom.js";
import { _ } from "../language.js";
import { worth } from "../rules/tiles.js";
import { holds } from "./graph.js";
import { twoLetterWords } from "./study.js";

/** @param {Uint32Array} edges The coach's file. */
export const twoLetterParts = (edges) => {
  /** @param {string} word */
  const item = (word) =>
    element(
      "li",
      {},
      element(holds(edges, word, EVERYDAY) ? "span" : "mark", {}, word),
      element("small", {}, ` ${worth(word)}`),
    );
  const rows = twoLetterWords(edges, ALL).map((words) => element("ul", {}, ...words.map(item)));
  return [
    element("h2", "printed", _("Two-letter words")),
    paragraph(_("The yellow ones may be new to you. The small number is the word's points.")),
    element("div", "two-letters", ...rows),
    button([icon("paper"), _("Print the list")], () => print(), "wide"),
  ];
};
