// Looking up a word in the list that the phone keeps.

import { _ } from "../language.js";
import { showLookUp as showPanel } from "../look_up.js";
import { plain } from "../rules/tiles.js";
import { admittedIn, unknownAmong } from "./words.js";

const WAIT_FOR_THE_LIST = 10000;

/** @param {import("./sending.js").Table | null} table */
export const showLookUp = (table) =>
  showPanel(async (typed) => {
    const word = plain(typed).trim().toUpperCase();
    if (!/^[A-Z]{2,15}$/.test(word))
      return { sentence: _("A word has 2 to 15 letters."), word: "", known: false };
    if (table && admittedIn(table.copy.link).includes(word))
      return { sentence: _("%(word)s is admitted in this game.", { word }), word, known: true };
    const unknown = await unknownAmong([word], WAIT_FOR_THE_LIST);
    if (!unknown) return null;
    const sentence = unknown.length
      ? _("%(word)s is not in Sirag's list, but that is not the official one.", { word })
      : _("%(word)s is in Sirag's list, but that is not the official one.", { word });
    return { sentence, word, known: !unknown.length };
  });
