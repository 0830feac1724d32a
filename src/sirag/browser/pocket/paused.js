// The game when no move can be made: a correction waits for its answer, or the game is over.

import { changesBetween } from "../board/changes.js";
import { stillBoard } from "../board/grid.js";
import { button, element, paragraph, row } from "../dom.js";
import { _, points } from "../language.js";
import { checkCode } from "../notation/check_code.js";
import { showPanel } from "../panel.js";
import { resignerOf, resultOf, totals } from "../rules/ending.js";
import { partnerOf, PLAYERS } from "../rules/turn.js";
import { shareBox } from "../sharing.js";
import { answered, proposal, withSeat } from "./copy.js";
import { showTurnChoice } from "./correcting.js";
import { today } from "./days.js";
import { showInbox } from "./inbox.js";
import { showPicture } from "./picture.js";
import { rulingsIn } from "./record.js";
import { addressFor, showSending, tell } from "./sending.js";

/**
 * @import { Child } from "../dom.js"
 * @import { Result } from "../rules/ending.js"
 * @import { Game } from "../rules/game.js"
 * @import { Table } from "./sending.js"
 */

/** @param {Table} table */
const messageButtons = (table) =>
  row(
    button(
      table.copy.isSent ? _("Send again") : _("Send the message"),
      () => showSending(table),
      table.copy.isSent ? "" : "primary",
    ),
    button(_("I got a message"), () => showInbox(table)),
  );

/** @type {(table: Table, proposed: Game) => Child[]} */
const question = (table, proposed) => {
  const { copy, names } = table;
  const { link, offer, me } = copy;
  const name = names[partnerOf(me)];
  /** @type {(agrees: boolean, message: string) => () => void} */
  const answer = (agrees, message) => () => tell(table, answered(copy, agrees, today()), message);
  const changes = changesBetween(link.game, proposed, names);
  if (!offer && link.request?.asker === me) {
    return [
      element("h2", {}, _("You have asked for a correction")),
      messageButtons(table),
      changes,
      button(
        _("%(name)s told me yes", { name }),
        answer(true, _("The correction is made.")),
        "wide",
      ),
      button(_("Leave it as it was"), answer(false, _("Let's leave it as it was.")), "wide"),
    ];
  }
  const known = rulingsIn(link, names);
  const rulings = offer ? rulingsIn(offer, names) : known;
  return [
    element(
      "h2",
      {},
      offer ? _("This link differs from your game") : _("%(name)s asks for a correction", { name }),
    ),
    ...rulings.filter((one, at) => one !== known[at]).map((one) => paragraph(one, "warning")),
    ...known
      .filter((one) => !rulings.includes(one))
      .map((one) => paragraph(element("del", {}, one), "warning")),
    changes,
    element(
      "div",
      "actions",
      button(_("I don't agree"), answer(false, _("I don't agree. Let's leave it as it was."))),
      button(_("I agree"), answer(true, _("I agree to the correction.")), "main primary"),
    ),
  ];
};

/** @type {(table: Table, result: Result) => string[]} */
const reasons = (
  {
    copy: {
      link: { game },
    },
    names,
  },
  { ending, final },
) => {
  const resigner = resignerOf(game);
  if (resigner) return [_("%(name)s resigned.", { name: names[resigner] })];
  if (ending === "ruled") return [_("The arbiter ended the game.")];
  const leftovers = PLAYERS.map((player) => {
    const [name, tiles] = [names[player], game.racks[player]];
    const closing = points(Math.abs(final[player] - totals(game)[player]));
    return tiles
      ? _("%(name)s is left with %(tiles)s and loses %(points)s.", { name, tiles, points: closing })
      : _("%(name)s put down the last tile and gains %(points)s.", { name, points: closing });
  });
  return ending === "passes" ? [_("There were six passes in a row."), ...leftovers] : leftovers;
};

/** @type {(table: Table, result: Result) => Child[]} */
const confirming = (table, { final }) => {
  const { copy, names } = table;
  const [{ seats, game }, { me }] = [copy.link, copy];
  const partner = partnerOf(me);
  const [name, scores] = [
    names[partner],
    PLAYERS.map((one) => `${names[one]} ${final[one]}`).join(" – "),
  ];
  if (!seats[me].hasConfirmed) {
    const confirm = () =>
      tell(
        table,
        withSeat(copy, me, { hasConfirmed: true }),
        _("I confirm the scores: %(scores)s.", { scores }),
      );
    return [
      button(_("The scores are right"), confirm, "primary main wide"),
      !copy.isSent && button(_("Send the message"), () => showSending(table), "wide"),
      game.turns.length > 0 && button(_("Something is wrong"), () => showTurnChoice(table), "wide"),
    ];
  }
  if (!seats[partner].hasConfirmed) {
    const report = () => table.update(withSeat(copy, partner, { hasConfirmed: true }));
    const waiting = paragraph(_("Now %(name)s must confirm the scores too.", { name }));
    return [
      waiting,
      messageButtons(table),
      button(_("%(name)s told me yes", { name }), report, "wide"),
    ];
  }
  const result = `${scores}. ${_("Check code")} ${checkCode(game)}`;
  const handIn = () =>
    showPanel(_("Send the result to the arbiter"), shareBox(result, addressFor(copy, null)));
  return [
    paragraph(_("You have both confirmed the scores.")),
    !copy.isSent && button(_("Send the message"), () => showSending(table), "primary wide"),
    button(_("Send the result to the arbiter"), handIn, copy.isSent ? "primary wide" : "wide"),
    button(_("The sheet as a picture"), () => showPicture(table), "wide"),
  ];
};

/** @param {Table} table */
export const pausedGame = (table) => {
  const { copy, names } = table;
  const [proposed, result] = [proposal(copy), resultOf(copy.link.game)];
  if (proposed || !result)
    return element("section", "card", ...question(table, proposed ?? copy.link.game));
  const { winner } = result;
  const won =
    winner === copy.me
      ? _("You have won!")
      : winner && _("%(name)s has won. Well played!", { name: names[winner] });
  const why = reasons(table, result).map((reason) => paragraph(element("small", {}, reason)));
  const card = element(
    "section",
    "card ending",
    element("h2", {}, won ?? _("It is a draw.")),
    ...why,
    ...confirming(table, result),
  );
  return element("div", {}, card, stillBoard(copy.link.game, _("The board")));
};
