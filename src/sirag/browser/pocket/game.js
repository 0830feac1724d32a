// A game's screen: whose turn it is, the scores, and the one thing to do.

import { bead } from "../board/beads.js";
import { createBoard } from "../board/board.js";
import { doubtAbout, wordsOf } from "../board/remarks.js";
import { button, element, iconButton, paragraph } from "../dom.js";
import { _ } from "../language.js";
import { scoresOf } from "../rules/ending.js";
import { lastTurn, onTurn, play, turnOf } from "../rules/game.js";
import { messageOf, partnerOf, PASS, PLAYERS } from "../rules/turn.js";
import { proposal, withGame } from "./copy.js";
import { today } from "../days.js";
import { adviceOn, paceOf } from "./pace.js";
import { showSending, tell } from "./sending.js";
import { draftKey, isUnsaved } from "./shelf.js";
import { doubtsIn } from "./words.js";

/**
 * @import { Turn } from "../rules/turn.js"
 * @import { Copy } from "./copy.js"
 * @import { Table } from "./sending.js"
 */

/** @type {(copy: Copy, names: Table["names"]) => {text: string, isMine: boolean}} */
export const statusOf = ({ link, me, offer, isSent }, names) => {
  const [player, { request, seats }] = [onTurn(link.game), link];
  if (offer || (request && request.asker !== me)) return { text: _("Do you agree?"), isMine: true };
  if (player === me && !request) {
    return { text: _("Your turn, %(name)s!", { name: names[me] }), isMine: true };
  }
  if (!isSent) return { text: _("Not sent yet"), isMine: true };
  if (!player && !request) return { text: _("The game is over."), isMine: !seats[me].hasConfirmed };
  return { text: _("Waiting for %(name)s", { name: names[partnerOf(me)] }), isMine: false };
};

/** @param {Table} table */
const scoreboard = ({
  copy: {
    link: { game },
  },
  names,
}) => {
  const last = lastTurn(game);
  const sides = PLAYERS.map((player) =>
    element(
      "p",
      `${player} ${player === onTurn(game) ? "on-turn" : ""}`,
      bead([...names[player]][0]),
      element("span", "name", names[player]),
      element("small", {}, game.racks[player]),
      element(
        "b",
        {
          class: "total",
          "data-from": last?.player === player && scoresOf(game)[player] - last.score.points,
        },
        String(scoresOf(game)[player]),
      ),
    ),
  );
  return element("div", "scores", ...sides);
};

/** @param {Table} table */
const playing = (table) => {
  const { copy, names } = table;
  const [{ game }, { me }, doubts] = [copy.link, copy, doubtsIn(copy.link)];
  /** @param {Turn} turn */
  const run = async (turn) => {
    const send = () => tell(table, withGame(copy, play(game, turn.move), today()), messageOf(turn));
    (await import("../board/last_look.js")).showLastLook(game, turn, names[me], doubts, send);
  };
  const paste = async () => (await import("./inbox.js")).showInbox(table);
  const send = () => showSending(table);
  const isMine = onTurn(game) === me;
  const buttons = isMine
    ? [button(_("Pass"), () => run(turnOf(game, me, PASS)))]
    : copy.isSent
      ? [button(_("Send again"), send), button(_("I got a message"), paste, "main primary")]
      : [button(_("I got a message"), paste), button(_("Send the message"), send, "main primary")];
  const action = isMine ? { label: _("Play"), run } : null;
  return createBoard({
    game,
    player: me,
    names,
    doubts,
    action,
    buttons,
    draftKey: draftKey(copy),
  });
};

/** @type {(table: Table, notice: string) => Promise<HTMLElement[]>} */
export const gameScreen = async (table, notice) => {
  const { copy, names } = table;
  const { game } = copy.link;
  const isPlaying = onTurn(game) && !proposal(copy);
  const unsaved =
    isUnsaved(copy.id) &&
    _("This phone can't keep the game. Play on from the links, and don't delete them.");
  const notes = element(
    "div",
    "notes",
    notice && element("p", { class: "note", role: "alert" }, notice),
    ...[unsaved, adviceOn(copy, names[partnerOf(copy.me)])].map(
      (text) => text && paragraph(text, "note"),
    ),
    isPlaying &&
      !copy.isSent &&
      onTurn(game) === copy.me &&
      button(_("Send the message"), () => showSending(table), "wide"),
  );
  const last = lastTurn(game);
  if (last && last.player !== copy.me) {
    doubtsIn(copy.link)(wordsOf(last)).then((unknown) => {
      if (unknown?.length) notes.append(paragraph(doubtAbout(unknown), "note"));
    });
  }
  const header = element(
    "div",
    "bar",
    iconButton("back", _("My games"), () => location.assign("#")),
    element("h1", "turn", statusOf(copy, names).text, element("small", {}, paceOf(copy))),
    iconButton("list", _("Moves"), async () => (await import("./record.js")).showRecord(table)),
    iconButton("search", _("Look up a word"), async () =>
      (await import("./look_up.js")).showLookUp(table),
    ),
    iconButton("menu", _("More"), async () => (await import("./menu.js")).showMenu(table)),
  );
  const body = isPlaying ? [playing(table)] : await (await import("./paused.js")).pausedGame(table);
  return [element("main", {}, header, scoreboard(table), notes, ...body)];
};
