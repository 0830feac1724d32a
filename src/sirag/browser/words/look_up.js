// Looking up a word, in a panel over whatever the child was doing.

import { element, fill, form, icon, paragraph } from "../dom.js";
import { _ } from "../language.js";
import { showPanel } from "../panel.js";
import { plain } from "../rules/tiles.js";
import { admittedIn, mayLookUpIn, unknownAmong } from "./doubts.js";
import { graphAt, pageWords } from "./shelf.js";
import { liveGames } from "./live_games.js";

/**
 * @import { Snapshot, WordList } from "../carriers/snapshot.js"
 * @import { Child } from "../dom.js"
 */

const WAIT_FOR_THE_LIST = 10000;

/** @param {string} word */
const meaningLink = (word) =>
  element(
    "a",
    {
      class: "button wide",
      href: `https://dexonline.ro/definitie/${word.toLowerCase()}`,
      target: "_blank",
      rel: "noreferrer",
    },
    icon("book"),
    _("What does it mean? See dexonline"),
  );

/** @type {(list: WordList, word: string, isListed: boolean) => string} */
const verdict = ({ isStrict }, word, isListed) => {
  if (isStrict && isListed) return _("Yes, %(word)s may be played.", { word });
  if (isStrict) return _("No, %(word)s may not be played.", { word });
  if (isListed) return _("%(word)s is in Sirag's list.", { word });
  return _("%(word)s is not in Sirag's list.", { word });
};

/** @type {(typed: string, list: WordList, admitted: string[]) => Promise<Child[]>} */
const answerTo = async (typed, list, admitted) => {
  const word = plain(typed).trim().toUpperCase();
  if (!/^[A-Z]{2,15}$/.test(word)) return [paragraph(_("A word has 2 to 15 letters."), "warning")];
  if (admitted.includes(word)) {
    return [
      paragraph(_("%(word)s is admitted in this game.", { word }), "good"),
      meaningLink(word),
    ];
  }
  const unknown = await unknownAmong(list, [word], WAIT_FOR_THE_LIST);
  if (!unknown) return [paragraph(_("The words could not be checked just now."), "warning")];
  const isListed = !unknown.length;
  return [
    paragraph(verdict(list, word, isListed), isListed ? "good" : "warning"),
    meaningLink(word),
  ];
};

/** @param {WordList} list */
export const aboutList = ({ name, isStrict }) =>
  isStrict
    ? _("The words are those of the list %(name)s.", { name })
    : _("Sirag's list is not the official one, so it can be wrong.");

/**
 * One game that forbids look-ups forbids them on the whole phone, or another screen would do.
 * @param {Snapshot | null} snapshot
 */
export const forbiddenNote = (snapshot) =>
  [...(snapshot ? [snapshot] : []), ...liveGames().filter(({ me }) => me)].some(
    (game) => !mayLookUpIn(game),
  ) &&
  paragraph(
    _("Your contest allows no look-ups, so this waits until your game is over."),
    "warning",
  );

/** @param {Snapshot | null} snapshot With none, the word is looked up in the page's list. */
export const showLookUp = (snapshot) => {
  const title = _("Look up a word");
  const forbidden = forbiddenNote(snapshot);
  if (forbidden) return showPanel(title, forbidden);
  const list = snapshot?.words ?? pageWords();
  const admitted = snapshot ? admittedIn(snapshot) : [];
  // It comes while the child types.
  graphAt(list.graph);

  const field = element("input", {
    class: "tiles",
    required: true,
    maxlength: 30,
    autofocus: true,
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
    "aria-label": _("word"),
  });
  const shown = element("div", { role: "status" });
  let timesAsked = 0;
  const lookUp = async () => {
    const thisTime = ++timesAsked;
    fill(shown, paragraph(_("Working on it…")));
    const answer = await answerTo(field.value, list, admitted);
    if (thisTime === timesAsked) fill(shown, ...answer);
  };
  return showPanel(
    title,
    form(lookUp, element("div", "line", field, element("button", "primary", _("Look up")))),
    shown,
    paragraph(element("small", {}, aboutList(list))),
    !snapshot &&
      element(
        "a",
        { class: "button link wide", href: "#words" },
        _("Two-letter words, anagrams and hooks"),
      ),
  );
};
