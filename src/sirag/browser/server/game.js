// A server game's page: the board takes the place of the form that works without scripts.

import { createBoard } from "../board/board.js";
import { stillBoard } from "../board/grid.js";
import { showLastLook } from "../board/last_look.js";
import { wordsOf } from "../board/remarks.js";
import { button, element, fill, paragraph, row } from "../dom.js";
import { _ } from "../language.js";
import { stopOffering } from "../lesson/offer.js";
import { turnOf } from "../rules/game.js";
import { positionName } from "../rules/position.js";
import { messageOf, PASS } from "../rules/turn.js";
import { doubtsAt, opinionOn } from "./doubts.js";
import { ANSWERED, deliver, hold, isUnsaved, waitingAt } from "./outbox.js";
import { gameOf } from "./snapshot.js";

/**
 * @import { Player, Turn } from "../rules/turn.js"
 * @import { Waiting } from "./outbox.js"
 *
 * @typedef {object} Seat
 * @property {import("./snapshot.js").Snapshot} game
 * @property {Player} player
 * @property {Record<Player, string>} names
 * @property {string} here
 * @property {number} version
 * @property {boolean} mayMove
 * @property {string} phone The partner's, if they have given it.
 * @property {boolean} isPractice
 */

const place = /** @type {HTMLElement} */ (document.getElementById("scratch"));
/** @type {Seat} */
const {
  game: snapshot,
  player,
  names,
  here,
  version,
  mayMove,
  phone,
  isPractice,
} = JSON.parse(place.dataset.seat ?? "");
const game = gameOf(snapshot);
const doubts = doubtsAt(here);
const keptButtons = [...place.querySelectorAll("[data-kept]")];
const hintLink = /** @type {HTMLElement | null} */ (place.querySelector(".hint"));
const hints =
  hintLink &&
  import("../coach/practice.js").then(
    ({ practiceHints }) => practiceHints(hintLink, version),
    () => null,
  );

/** @param {Turn} turn */
const send = async (turn) => {
  const { position, word } = turn.move;
  const fields = {
    position: position ? positionName(position) : "",
    word,
    version: String(version),
  };
  const letters = [...(turn.placement?.placed ?? [])];
  const move = { fields, letters, index: game.turns.length, message: messageOf(turn) };
  stopOffering();
  hold(here, move);
  showWaiting(move, true);
  if (!(await deliver(here))) showWaiting(move);
};

/** @param {Turn} turn */
const run = async (turn) => {
  const opinion = turn.placement
    ? await opinionOn(here, wordsOf(turn))
    : { unknown: [], needs_check: false };
  // That page can ask the partner to admit a word.
  if (opinion?.needs_check)
    location.assign(`${here}check/?${new URLSearchParams({ message: messageOf(turn) })}`);
  // A practice move can be taken back, so it stops only for a warning or a cheer.
  else if (isPractice && turn.placement && !turn.score.bonus && !opinion?.unknown.length)
    send(turn);
  else
    showLastLook(
      game,
      turn,
      isPractice ? "" : names[player],
      async () => opinion?.unknown ?? null,
      () => send(turn),
    );
};

/** @type {(move: Waiting, isUnderWay?: boolean) => void} */
const showWaiting = ({ message, letters }, isUnderWay = false) => {
  const sms = `sms:${phone}?&body=${encodeURIComponent(message)}`;
  const cancel = () => {
    hold(here, null);
    show();
  };
  const waiting = [
    element("h2", {}, _("No signal, so your move waits here.")),
    paragraph(
      isUnsaved(here)
        ? _("Keep this page open until it has gone.")
        : _("It goes by itself when you have a signal and Șirag is open."),
    ),
    paragraph(message, "message"),
    row(
      element("a", { class: "button primary", href: sms }, _("Send it by SMS too")),
      button(_("Don't send it"), cancel),
    ),
  ];
  const card = element(
    "section",
    { class: "step warning", role: "status" },
    ...(isUnderWay ? [_("Sending…")] : waiting),
  );
  const board = stillBoard(game, _("The board"), { tried: new Map(letters) });
  fill(place, element("div", "still", board), card);
};

const show = () => {
  const waiting = waitingAt(here);
  if (waiting && !waiting.refusal) return showWaiting(waiting);
  const board = createBoard({
    game,
    player,
    names,
    doubts,
    action: mayMove ? { label: _("Play"), run } : null,
    buttons: [mayMove && button(_("Pass"), () => run(turnOf(game, player, PASS))), ...keptButtons],
    draftKey: `sirag:draft:${here}`,
    letters: waiting?.letters,
    // On a slow line a move can be typed before this script arrives.
    typed: place.querySelector("input")?.value,
    onReady: (parts) => hints?.then((ready) => ready?.attach(parts)),
    onChange: (scratch) => hints?.then((ready) => ready?.follow(scratch)),
  });
  fill(place, board);
};

addEventListener(ANSWERED, () => waitingAt(here) && show());
show();
// Without HTTPS no worker keeps these, and the signal may go before they are wanted.
setTimeout(() =>
  Promise.all([
    import("../board/ideas.js"),
    import("../board/necklace.js"),
    import("../board/typing.js"),
  ]).catch(() => {}),
);
