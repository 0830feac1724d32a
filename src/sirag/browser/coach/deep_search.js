// Looking far ahead from one turn of a finished game. A server does it: see `web/coach/searches.py`.

import { element, paragraph } from "../dom.js";
import { gameJson, moveOf } from "../game_json.js";
import { _ } from "../language.js";
import { play } from "../rules/game.js";
import { partnerOf } from "../rules/turn.js";

/**
 * @import { MoveJson } from "../game_json.js"
 * @import { Game } from "../rules/game.js"
 * @import { Player } from "../rules/turn.js"
 * @import { Step } from "./engine/review.js"
 *
 * @typedef {object} Found
 * @property {MoveJson[]} line The best play of both.
 * @property {number | null} bestLead The mover's at the end, if the search saw every line.
 * @property {number | null} playedLead The same after the move that was played.
 *
 * @typedef {{percent: number} | {problem: string} | {found: Found}} Progress
 */

const BETWEEN_QUESTIONS = 1000;

/**
 * @param {{game: Game, turn: number, seat: string}} question A seat's token names the word list.
 * @param {(progress: Progress) => boolean} tell It says whether anyone still looks.
 */
export const search = async ({ game, ...facts }, tell) => {
  const { post } = await import("../carriers/server/network.js");
  for (let isFirst = true; ; isFirst = false) {
    const reply = await post("/app/search", { game: gameJson(game), isFirst, ...facts });
    const problem = reply?.body.detail ?? _("This needs a signal. Try again when you have one.");
    const progress = reply?.status === 200 ? reply.body : { problem };
    if (!tell(progress) || !("percent" in progress)) return;
    await new Promise((resolve) => setTimeout(resolve, BETWEEN_QUESTIONS));
  }
};

/**
 * The game after each move of the best play.
 * @type {(step: Step, found: Found) => Game[]}
 */
export const gamesAlong = ({ before }, { line }) => {
  let game = before;
  return line.map((move) => (game = play(game, moveOf(move))));
};

/** @type {(step: Step, found: Found, names: Record<Player, string>) => HTMLElement[]} */
export const verdictOf = ({ played: { player } }, { bestLead, playedLead }, names) => {
  if (bestLead === null) {
    const caveat = _("This is the best play that I found in the time. I could not see every line.");
    return [element("h2", {}, _("Looking ahead")), paragraph(element("small", {}, caveat))];
  }
  /** @param {number} lead */
  const endingWith = (lead) => {
    const winner = names[lead > 0 ? player : partnerOf(player)];
    return { ending: lead ? `${winner}\u00a0+${Math.abs(lead)}` : _("a draw") };
  };
  const lines = [_("With the best play of both: %(ending)s.", endingWith(bestLead))];
  if (playedLead === bestLead) lines.push(_("The move that was played is as good."));
  else if (playedLead !== null) {
    lines.push(_("After the move that was played: %(ending)s.", endingWith(playedLead)));
  }
  return [element("h2", {}, _("The exact endgame")), ...lines.map((line) => paragraph(line))];
};
