// No help in a live game: in one that this phone holds, or one that its server knows of.

import { keptGames } from "../app/carriers.js";
import { IS_ON_A_SERVER } from "../app/site.js";
import { Refusal } from "../carriers/commands.js";
import { gameJson } from "../game_json.js";
import { _ } from "../language.js";
import { isInItsDays, isLive } from "../words/live_games.js";
import { moveHelps, reviewHelps } from "./likeness.js";

/**
 * @import { Snapshot } from "../carriers/snapshot.js"
 * @import { Game } from "../rules/game.js"
 * @typedef {"move" | "review"} Help A good move where the game stands, or at each of its turns.
 */

// The coach works with no signal, so it doesn't wait long for a weak one either.
const MOST_WAIT = 2000;

/** @param {Snapshot} snapshot */
const othersPlayItsString = (snapshot) => snapshot.contest?.sharesString && isInItsDays(snapshot);

/** The phone's own live games, and its finished ones whose string others still play. */
export const gamesNotToHelp = () =>
  keptGames().filter((snapshot) => isLive(snapshot) || othersPlayItsString(snapshot));

/** @type {(help: Help, game: Game) => boolean} */
const wouldHelpHere = (help, game) =>
  gamesNotToHelp().some((live) => (help === "move" ? moveHelps : reviewHelps)(game, live.game));

/** @type {(help: Help, game: Game) => Promise<boolean>} */
const wouldHelpOnTheServer = async (help, game) => {
  const { post } = await import("../carriers/server/network.js");
  /** @type {Promise<null>} */
  const tooLate = new Promise((resolve) => setTimeout(resolve, MOST_WAIT, null));
  const reply = await Promise.race([post("/app/help", { help, game: gameJson(game) }), tooLate]);
  return reply?.body.isLive === true;
};

/** @type {(help: Help, game: Game) => Promise<boolean>} */
export const wouldHelp = async (help, game) =>
  wouldHelpHere(help, game) || (IS_ON_A_SERVER && wouldHelpOnTheServer(help, game));

export const noHelp = () =>
  new Refusal(
    _("Two people are still playing with these tiles, so Sirag gives no help with them."),
  );
