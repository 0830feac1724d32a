// Starting a game: an invitation, or a game with a partner whom the child names.

import { keptGames } from "../app/carriers.js";
import { childrenOf } from "../app/holder.js";
import { IS_ON_A_SERVER } from "../app/site.js";
import { Refusal } from "../carriers/commands.js";
import { element, fill, form, icon } from "../dom.js";
import { openPanel } from "../game/panels.js";
import { _ } from "../language.js";
import { tidy } from "../notation/link_fields.js";
import { showPanel } from "../panel.js";
import { nameField, ownNameField, problemLine, problemWithNames } from "./front.js";
import { problemWithString, tilesIn } from "./typed_string.js";

/**
 * @import { NewGame } from "../carriers/carrier.js"
 * @import { Ways } from "./home.js"
 */

/**
 * @typedef {object} Answers
 * @property {string} own
 * @property {string} partners
 * @property {string} typedString
 * @property {boolean} partnerOnPaper
 * @property {boolean} partnerStarts
 */

/** @type {(answers: Answers) => NewGame} It throws a `Refusal` for answers that make no game. */
const newGameOf = ({ own, partners, typedString, partnerOnPaper, partnerStarts }) => {
  const string = typedString ? tilesIn(typedString) : undefined;
  // A contest may give its string to many pairs, and only the names tell their games apart.
  const lacksPartner = !partners && (typedString || partnerOnPaper);
  const fault =
    problemWithNames(own, partners) ||
    (lacksPartner && _("Write both names.")) ||
    (string !== undefined && problemWithString(string));
  if (fault) throw new Refusal(fault);
  // A guest starts, so that an invitation opens on a move to make.
  if (partnerStarts || !partners) {
    return { names: { A: partners, B: own }, me: "B", string, partnerOnPaper };
  }
  return { names: { A: own, B: partners }, me: "A", string, partnerOnPaper };
};

/**
 * What the partner needs before the game can begin, if anything.
 * @param {NewGame} game
 */
const firstPanelOf = ({ names, me, string, partnerOnPaper }) => {
  if (!names.A) return "invitation";
  if (partnerOnPaper) return string ? null : "string";
  return me === "B" ? "message" : null;
};

/** @param {Ways} ways */
export const showNewGame = (ways) => {
  const own = ownNameField(childrenOf(keptGames()));
  const partners = nameField();
  const string = element("textarea", {
    class: "tiles",
    rows: 3,
    maxlength: 1000,
    spellcheck: "false",
  });
  const onPaper = element("input", { type: "checkbox" });
  const partnerStarts = element("input", { type: "checkbox" });
  const { problem, attempt } = problemLine();

  const begin = async () => {
    const game = newGameOf({
      own: tidy(own.value),
      partners: tidy(partners.value),
      typedString: string.value.trim(),
      partnerOnPaper: onPaper.checked,
      partnerStarts: partnerStarts.checked,
    });
    const table = await ways.startGame(game);
    const panel = table.snapshot.game.turns.length === 0 && firstPanelOf(game);
    if (panel) await openPanel(table, panel);
  };

  const main = element("button", "primary main wide", icon("send"), _("Invite"));
  partners.addEventListener("input", () => {
    if (partners.value.trim()) fill(main, _("Start the game"));
    else fill(main, icon("send"), _("Invite"));
  });
  const forOthers = element("a", { href: "/new/" }, _("Set up a game for two other players"));
  showPanel(
    _("Play a friend"),
    form(
      () => attempt(begin),
      element("label", "naming", _("What is your name?"), own),
      element(
        "details",
        {},
        element("summary", {}, _("I have a string from the arbiter, or a partner on paper")),
        element("label", {}, _("Who do you play with?"), partners),
        element("label", {}, _("The tile string, if you have one"), string),
        element("label", "tick", onPaper, _("My partner plays on paper")),
        element("label", "tick", partnerStarts, _("My partner starts")),
        IS_ON_A_SERVER && element("p", {}, forOthers),
      ),
      problem,
      main,
    ),
  );
};
