// Beginning a practice game, and all that can be done in one.

import { CARRIERS, keptGames } from "../app/carriers.js";
import { isSameChild } from "../app/holder.js";
import { Refusal } from "../carriers/commands.js";
import { keepPractice, keptPractice, snapshotOf } from "../carriers/practice.js";
import { gameJson } from "../game_json.js";
import { _ } from "../language.js";
import { resign, resignerOf, resultOf } from "../rules/ending.js";
import { attempt, IllegalMove } from "../rules/errors.js";
import { onTurn, play, rewound, start } from "../rules/game.js";
import { freshString } from "../rules/tile_string.js";
import { partnerOf } from "../rules/turn.js";
import { explain } from "../wording.js";
import { pageWords } from "../words/shelf.js";
import { noHelp, wouldHelp } from "./guard.js";
import { EASY, FOLLOWING } from "./levels.js";
import { ask } from "./thread.js";

/**
 * @import { NewGame } from "../carriers/carrier.js"
 * @import { Command } from "../carriers/commands.js"
 * @import { Practice } from "../carriers/practice.js"
 * @import { Snapshot } from "../carriers/snapshot.js"
 * @import { Game } from "../rules/game.js"
 * @import { Player } from "../rules/turn.js"
 */

/** @param {Practice} stored */
const keep = (stored) => {
  keepPractice(stored);
  return snapshotOf(stored);
};

/** @param {string} id */
export const forgetOnServer = async (id) => {
  if (CARRIERS.server?.kept().some((game) => game.id === id)) await CARRIERS.server.forget(id);
};

/**
 * The child may have made a move that never reached the server.
 * @param {Snapshot} snapshot
 */
const withHeldMove = ({ game, me, troubles }) => {
  const [move] = troubles.flatMap((trouble) => ("move" in trouble ? trouble.move : []));
  const after = move && onTurn(game) === me ? attempt(() => play(game, move)) : game;
  return after instanceof IllegalMove ? game : after;
};

/**
 * A server plays no practice games, so one that it has stored goes on here, under the same id.
 * @param {Snapshot} snapshot
 */
export const takeOver = (snapshot) => {
  const { id, seats, admitted, level = FOLLOWING } = snapshot;
  const me = snapshot.me ?? "A";
  const kept = keptPractice(id);
  if (kept) return kept;
  const game = gameJson(withHeldMove(snapshot));
  const stored = { id, game, me, name: seats[me].name, level, admitted };
  if (keepPractice(stored)) forgetOnServer(id);
  return stored;
};

/**
 * Șirag resigns only when its moves would help in a live game.
 * @param {Snapshot} snapshot
 */
export const partnerHadToStop = ({ game, me }) => ![null, me].includes(resignerOf(game));

/**
 * Games that were played with no name are anybody's.
 * @param {string} name
 */
const practisedBy = (name) =>
  keptGames().filter(
    ({ carrier, me, seats }) =>
      carrier === "practice" &&
      me &&
      (seats[me].name === _("Me") || isSameChild(seats[me].name, name || _("Me"))),
  );

/** @type {(name: string, me: Player, level: number) => Promise<string>} */
const stringFor = async (name, me, level) => {
  const hasWon = practisedBy(name).some(
    (one) => resultOf(one.game)?.winner === one.me && !partnerHadToStop(one),
  );
  const isBeginner = [FOLLOWING, EASY].includes(level) && !hasWon;
  const string = isBeginner ? await ask(pageWords(), "kindString", me) : freshString();
  // Chance may have made it like a live one.
  return (await wouldHelp("move", start(string))) ? stringFor(name, me, level) : string;
};

/**
 * Going in and out of the door would otherwise fill the home page with empty games.
 * @type {(name: string, me: Player, level: number) => Snapshot | undefined}
 */
const unplayedGame = (name, me, level) =>
  practisedBy(name).find(
    (one) =>
      one.me === me &&
      one.seats[me].name === (name || _("Me")) &&
      one.level === level &&
      one.phase === "playing" &&
      !one.game.turns.some(({ player }) => player === me),
  );

/** @type {(time?: number) => string} */
const newId = (time = Date.now()) => (keptPractice(String(time)) ? newId(time + 1) : String(time));

/** @type {(game: NewGame) => Promise<Snapshot>} */
export const begin = async ({ names, me, string: given, level = FOLLOWING }) => {
  const name = names[me];
  if (given && (await wouldHelp("move", start(given)))) throw noHelp();
  const string = given || (await stringFor(name, me, level));
  // It is looked for last, so that a second tap finds the game of the first.
  const unplayed = !given && unplayedGame(name, me, level);
  const game = gameJson(start(string));
  return unplayed || keep({ id: newId(), game, me, name, level, admitted: [] });
};

/** @type {(snapshot: Snapshot, stored: Practice) => Promise<Game>} */
const afterThePartner = async ({ game, words }, { me, level }) => {
  const [isLive, move] = await Promise.all([
    wouldHelp("move", game),
    ask(words, "partnersMove", game, level),
  ]);
  return isLive ? resign(game, partnerOf(me)) : play(game, move);
};

/**
 * The child's last move, and the answer to it.
 * @type {(game: Game, me: Player) => Game}
 */
const takenBack = (game, me) =>
  rewound(game, game.turns.map((turn) => turn.player).lastIndexOf(me));

/** @type {(one: Game, other: Game) => boolean} */
const isSameGame = (one, other) =>
  JSON.stringify(gameJson(one)) === JSON.stringify(gameJson(other));

/** @type {(seen: Snapshot, command: Command) => Promise<Snapshot>} */
export const carryOut = async (seen, command) => {
  const stored = keptPractice(seen.id);
  if (!stored) throw new Refusal(_("That game is no longer on this phone."));
  const { me, name, level } = stored;
  const snapshot = snapshotOf(stored);
  const { game } = snapshot;
  const changed = new Refusal(_("The game has changed meanwhile. Look at it again."));
  if (!isSameGame(game, seen.game) || !snapshot.may.includes(command.kind)) throw changed;
  /** @param {Game} after */
  const become = (after) => keep({ ...stored, game: gameJson(after) });

  switch (command.kind) {
    case "move": {
      const after = attempt(() => play(game, command.move));
      if (after instanceof IllegalMove) throw new Refusal(explain(after));
      return become(after);
    }
    case "prompt": {
      const after = await afterThePartner(snapshot, stored);
      // The child may have taken her move back, or forgotten the game, while Șirag thought.
      const latest = keptPractice(seen.id);
      if (!latest) throw changed;
      return isSameGame(snapshotOf(latest).game, game) ? become(after) : snapshotOf(latest);
    }
    case "undo":
      return become(takenBack(game, me));
    case "resign":
      return become(resign(game, me));
    case "rematch":
      return begin({ names: { A: name, B: name }, me: partnerOf(me), level });
    default:
      throw changed;
  }
};
