// A pasted message with no move to write: what else it says, or what is wrong with it.

import { button, element, loadStyle, paragraph } from "../dom.js";
import { _ } from "../language.js";
import { refusalAbout } from "../messages/sentences.js";
import { closePanel, showPanel } from "../panel.js";
import { scoresOf } from "../rules/ending.js";
import { onTurn } from "../rules/game.js";
import { messageOf } from "../rules/turn.js";
import { shareBox } from "../sharing.js";
import { partnerIn } from "./names.js";
import { cannotEnter, quoteOf } from "./pasted_move.js";
import { scoreLine } from "./sayings.js";

/**
 * @import { Table } from "../app/table.js"
 * @import { Command } from "../carriers/commands.js"
 * @import { Child } from "../dom.js"
 * @import { Statement } from "../messages/statements.js"
 * @import { Understanding } from "../messages/understanding.js"
 * @import { Pasted } from "./paste.js"
 */

/**
 * The game can't go on until the partner answers, so this reply can't wait for the next move.
 * @type {(table: Table, sentence: string, reply: string) => Child[]}
 */
const showQuestion = ({ snapshot }, sentence, reply) => {
  const { name, phone } = partnerIn(snapshot);
  showPanel(
    _("Ask %(name)s", { name }),
    paragraph(sentence, "warning"),
    shareBox(reply, "", undefined, phone),
  );
  return [];
};

/** @type {(table: Table, sentence: string, reply: string) => Child[]} The text may be mended first. */
const withQuestion = (table, sentence, reply) => [
  paragraph(sentence),
  button(
    _("Ask %(name)s", { name: partnerIn(table.snapshot).name }),
    () => showQuestion(table, sentence, reply),
    "wide",
  ),
];

/** @type {(table: Table, understanding: Understanding) => Child[]} */
export const problemWith = (table, understanding) => {
  const { name, player: partner } = partnerIn(table.snapshot);
  const again = _("Could you check your move, and send it again?");
  switch (understanding.kind) {
    case "illegal": {
      const sentence = refusalAbout(understanding.error, name);
      if (understanding.error.kind === "GameOver") return [sentence];
      return withQuestion(table, sentence, `${refusalAbout(understanding.error, "")}\n${again}`);
    }
    case "missing": {
      const { player, number } = understanding;
      if (player !== partner) return [_("Your own turn %(number)d comes first.", { number })];
      const sentence = _("Turn %(number)d of %(player)s is missing.", { number, player: name });
      const reply = _("I didn't get your turn %(number)d. Could you send it again?", { number });
      return withQuestion(table, sentence, reply);
    }
    case "unreadable": {
      const sentence = _(
        "I can't read this move. Write the position and the word, like this: H4 VENIT.",
      );
      return withQuestion(table, sentence, sentence);
    }
    case "played":
      return [_("This move is on the board already.")];
    case "too_long":
      return [_("This is too long. Paste only the last message.")];
    default:
      return [_("There is no move here; one looks like “Tur 1. H4 VENIT 40”.")];
  }
};

/**
 * @typedef {object} Offer
 * @property {string} title
 * @property {string} detail
 * @property {string} label
 * @property {Command} command
 */

/** @type {(table: Table, statement: Statement) => Offer | null} */
const offerFor = ({ snapshot }, { kind }) => {
  const { name, player } = partnerIn(snapshot);
  if (kind === "resignation") {
    return {
      title: _("Does %(name)s resign?", { name }),
      detail: _("The game ends, and you win it."),
      label: _("Yes, %(name)s resigns", { name }),
      command: { kind: "resign" },
    };
  }
  if (kind === "confirmation") {
    return {
      title: _("Does %(name)s confirm the scores?", { name }),
      detail: scoreLine(snapshot),
      label: _("Yes, %(name)s confirms", { name }),
      command: { kind: "confirm" },
    };
  }
  const index = snapshot.game.turns.map((turn) => turn.player).lastIndexOf(player);
  if (index < 0) return null;
  return {
    title: _("Does %(name)s take this move back?", { name }),
    detail: messageOf(snapshot.game.turns[index]),
    label: _("See what would change"),
    command: { kind: "correct", index, move: null },
  };
};

/** @type {(table: Table, said: number[]) => Child[] | null} Null if the scores are ours. */
const disputeOver = (table, said) => {
  const { game } = table.snapshot;
  const { A, B } = scoresOf(game);
  if (onTurn(game)) return [_("The game is not over yet. Is a move missing?")];
  if (!said.length || [`${A},${B}`, `${B},${A}`].includes(String(said))) return null;
  const facts = { scores: scoreLine(table.snapshot), said: said.join(" – ") };
  const sentence = _("The final scores are %(scores)s, not %(said)s.", facts);
  return showQuestion(table, sentence, `${sentence}\n${_("Could you add them up again?")}`);
};

/** @type {(pasted: Pasted, statement: Statement) => Promise<Child[]>} */
export const showStatement = async (pasted, statement) => {
  const { table } = pasted;
  const { name, confirmation } = partnerIn(table.snapshot);
  if (statement.kind === "confirmation") {
    const dispute = disputeOver(table, statement.scores);
    if (dispute) return dispute;
    if (confirmation !== "no") return [_("%(name)s has confirmed already.", { name })];
  }
  const offer = offerFor(table, statement);
  if (!offer) return problemWith(table, { kind: "nothing" });
  if (!table.snapshot.mayReport.includes(offer.command.kind)) return [cannotEnter(table)];
  const enter = () => {
    closePanel();
    table.send({ ...offer.command, forPartner: true });
  };
  await loadStyle("pasted.css");
  showPanel(
    offer.title,
    quoteOf(pasted),
    !statement.isSure && paragraph(_("Ask %(name)s, if you can't tell.", { name }), "warning"),
    paragraph(offer.detail),
    element(
      "div",
      "actions",
      button(_("Not yet"), pasted.goBack),
      button(offer.label, enter, statement.isSure ? "main primary" : ""),
    ),
  ).classList.add("pasted");
  return [];
};
