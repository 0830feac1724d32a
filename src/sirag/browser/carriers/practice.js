// Games against Șirag. They live on the phone, and `coach/practice_commands.js` plays them.

import { gameOf } from "../game_json.js";
import { _ } from "../language.js";
import { onTurn } from "../rules/game.js";
import { byPlayer } from "../rules/turn.js";
import { keysFrom, load, save } from "../storage.js";
import { pageWords } from "../words/shelf.js";
import { FOLLOWING, levelNames } from "../coach/levels.js";

/**
 * @import { GameJson } from "../game_json.js"
 * @import { Game } from "../rules/game.js"
 * @import { Player } from "../rules/turn.js"
 * @import { Carrier } from "./carrier.js"
 * @import { Snapshot } from "./snapshot.js"
 *
 * @typedef {object} Practice A game as it is stored.
 * @property {string} id The time at which it began, or the address that it had on a server.
 * @property {GameJson} game
 * @property {Player} me
 * @property {string} name
 * @property {number} level
 * @property {string[]} admitted
 */

const KEY = "sirag:practice:";
const ADDRESS = "#practice=";

/** @type {Map<string, Practice>} For as long as the page is open, where storage takes nothing. */
const unsaved = new Map();

/** @type {(id: string) => Practice | null} */
export const keptPractice = (id) => unsaved.get(id) ?? load(KEY + id);

/**
 * Says whether the phone's storage took it.
 * @param {Practice} stored
 */
export const keepPractice = (stored) => {
  const isSaved = save(KEY + stored.id, stored);
  if (isSaved) unsaved.delete(stored.id);
  else unsaved.set(stored.id, stored);
  return isSaved;
};

/** @type {Map<string, {text: string, game: Game}>} Home asks for all the games, and often. */
const replayed = new Map();

/** @type {(id: string, json: GameJson) => Game} */
const replay = (id, json) => {
  const text = JSON.stringify(json);
  const known = replayed.get(id);
  const game = known?.text === text ? known.game : gameOf(json);
  replayed.set(id, { text, game });
  return game;
};

/** @type {(game: Game, me: Player) => Snapshot["may"]} */
const commandsIn = (game, me) => {
  const player = onTurn(game);
  /** @type {Snapshot["may"]} */
  const may = player ? [player === me ? "move" : "prompt", "resign"] : ["rematch"];
  if (game.turns.some((turn) => turn.player === me)) may.push("undo");
  return may;
};

/** @type {(stored: Practice) => Snapshot} */
export const snapshotOf = ({ id, me, name, level, admitted, ...stored }) => {
  const game = replay(id, stored.game);
  const player = onTurn(game);
  const partner = level === FOLLOWING ? "Șirag" : `Șirag (${levelNames()[level]})`;
  return {
    id,
    carrier: "practice",
    level,
    game,
    me,
    seats: byPlayer((seat) => ({
      name: seat === me ? name || _("Me") : partner,
      way: "app",
      confirmation: "no",
      absences: [],
      phone: "",
    })),
    phase: player ? "playing" : "confirmed",
    awaited: player ? [player] : [],
    request: null,
    rulings: [],
    admitted,
    days: null,
    contest: null,
    arbiter: null,
    words: pageWords(),
    news: [],
    untold: [],
    may: commandsIn(game, me),
    mayReport: [],
    addresses: {
      here: ADDRESS + id,
      partner: "",
      own: "",
      invitation: "",
      viewer: "",
      arbiter: "",
      appointment: "",
      movedTo: "",
      files: "",
    },
    rematchAsker: null,
    troubles: unsaved.has(id) ? [{ kind: "unsaved" }] : [],
  };
};

const commands = () => import("../coach/practice_commands.js");

/** @type {Carrier} */
export const practice = {
  kept() {
    const ids = new Set([...keysFrom(KEY).map((key) => key.slice(KEY.length)), ...unsaved.keys()]);
    return [...ids]
      .sort()
      .flatMap((id) => keptPractice(id) ?? [])
      .map(snapshotOf);
  },

  async refresh() {},

  watch(listener) {
    addEventListener(
      "storage",
      ({ key }) => key?.startsWith(KEY) && listener(key.slice(KEY.length)),
    );
  },

  async open({ hash, pathname }) {
    const isOurs = hash.startsWith(ADDRESS);
    // A game that was taken over from a server still opens at its address there.
    const stored = keptPractice(isOurs ? hash.slice(ADDRESS.length) : pathname);
    if (stored) return { kind: "game", snapshot: snapshotOf(stored), sentence: "" };
    if (!isOurs) return null;
    return { kind: "problem", sentence: _("That game is no longer on this phone.") };
  },

  start: async (game) => (await commands()).begin(game),

  send: async (seen, command) => (await commands()).carryOut(seen, command),

  async forget(id) {
    unsaved.delete(id);
    save(KEY + id, null);
    save(`sirag:draft:${id}`, null);
    await (await commands()).forgetOnServer(id);
  },
};
