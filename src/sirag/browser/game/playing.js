// The board: to play on, or to try words on while waiting.

import { createBoard } from "../board/board.js";
import { button, icon } from "../dom.js";
import { _ } from "../language.js";
import { turnOf } from "../rules/game.js";
import { PASS } from "../rules/turn.js";
import { doubtsFor } from "../words/doubts.js";
import { panelButton } from "./panels.js";
import { owesMessage, troubleOf } from "./stage.js";
import { attempt, IllegalMove } from "../rules/errors.js";

/**
 * @import { Table } from "../app/table.js"
 * @import { Options } from "../board/board.js"
 * @import { Snapshot } from "../carriers/snapshot.js"
 * @import { Turn } from "../rules/turn.js"
 */

/** @param {Snapshot} snapshot A move that the server refused goes back on the board, if it fits. */
const refusedLetters = (snapshot) => {
  const refused = troubleOf(snapshot, "refused");
  const turn = refused && attempt(() => turnOf(snapshot.game, snapshot.me ?? "A", refused.move));
  return turn instanceof IllegalMove ? undefined : turn?.placement?.placed;
};

/** @type {(table: Table, action: Options["action"], buttons: Options["buttons"]) => HTMLElement} */
const boardOf = ({ snapshot, names }, action, buttons) =>
  createBoard({
    game: snapshot.game,
    player: snapshot.me ?? "A",
    names,
    doubts: doubtsFor(snapshot),
    action,
    buttons,
    draftKey: `sirag:draft:${snapshot.id}`,
    letters: refusedLetters(snapshot),
  });

/** @param {Table} table */
export const myTurn = (table) => {
  const { game, me } = table.snapshot;
  /** @param {Turn} turn */
  const run = async (turn) => (await import("./move.js")).offerMove(table, turn);
  const pass = button(_("Pass"), () => run(turnOf(game, me ?? "A", PASS)));
  return [boardOf(table, { label: _("Play"), run }, [pass])];
};

/**
 * The two buttons of a player who waits. The main one sends what is owed, or takes in the answer.
 * @param {Table} table
 */
export const messageButtons = (table) => {
  const { untold, may, mayReport } = table.snapshot;
  const sending = untold.length ? _("Send the message") : _("Send again");
  const takesMessages = mayReport.length > 0;
  if (owesMessage(table.snapshot)) {
    return [
      takesMessages && panelButton(table, "paste", _("I got a message")),
      panelButton(table, "message", sending, "main primary"),
    ];
  }
  return [
    panelButton(table, "message", sending),
    takesMessages
      ? panelButton(table, "paste", _("I got a message"), "main primary")
      : may.includes("say") &&
        panelButton(table, "phrases", [icon("chat"), _("Say something")], "main"),
  ];
};

/** @param {Table} table */
export const waiting = (table) => [boardOf(table, null, messageButtons(table))];
