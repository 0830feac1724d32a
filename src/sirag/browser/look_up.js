// Looking up a word, in a panel over whatever the child was doing.

import { element, fill, form, icon, paragraph } from "./dom.js";
import { _ } from "./language.js";
import { showPanel } from "./panel.js";

/**
 * @typedef {object} Answer
 * @property {string} sentence It names the list.
 * @property {string} word Empty if no list was asked.
 * @property {boolean} known
 */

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

/** @param {(typed: string) => Promise<Answer | null>} ask Null if the list can't be reached. */
export const showLookUp = (ask) => {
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
  let asked = 0;
  const lookUp = async () => {
    const mine = ++asked;
    fill(shown, paragraph(_("Working on it…")));
    const answer = await ask(field.value);
    if (mine !== asked) return;
    const sentence = answer?.sentence ?? _("The words could not be checked just now.");
    fill(
      shown,
      paragraph(sentence, answer?.known ? "good" : "warning"),
      answer?.word && meaningLink(answer.word),
    );
  };
  showPanel(
    _("Look up a word"),
    form(lookUp, element("div", "line", field, element("button", "primary", _("Look up")))),
    shown,
  );
};
