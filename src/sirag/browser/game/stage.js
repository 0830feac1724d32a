// Which of a game's screens a snapshot calls for. Each has one thing to do.

import { onTurn } from "../rules/game.js";

/**
 * @import { Snapshot, Trouble } from "../carriers/snapshot.js"
 *
 * The first of these that holds:
 * - `moved`: the game began on a server, and goes on by link.
 * - `held_move`: Ana tapped "Play" with no signal, and her move is still on the phone.
 * - `question`: Radu asks to change his move, and Ana has to answer.
 * - `asked`: Ana has asked, and can do nothing else until Radu answers.
 * - `ending`: the last tile is down, someone resigned, or the arbiter ended the game.
 * - `watching`: Ana's grandmother has the read-only link.
 * - `my_turn`: Ana may play.
 * - `invitation`: Ana has invited a friend, who starts and hasn't come yet.
 * - `waiting`: it is Radu's turn, or the arbiter's. Ana can try words meanwhile.
 *
 * @typedef {"moved" | "held_move" | "question" | "asked" | "ending" | "watching" | "my_turn"
 *   | "invitation" | "waiting"} Stage
 */

/** @type {<K extends Trouble["kind"]>(snapshot: Snapshot, kind: K) => Trouble & {kind: K} | undefined} */
export const troubleOf = ({ troubles }, kind) =>
  /** @type {any} */ (troubles.find((trouble) => trouble.kind === kind));

/**
 * Whether the game stands still until the holder sends a message.
 * @param {Snapshot} snapshot
 */
export const owesMessage = ({ untold }) => untold.length > 0;

/** @type {(snapshot: Snapshot) => Stage} */
export const stageOf = (snapshot) => {
  const { game, me, may, request, addresses } = snapshot;
  if (snapshot.phase === "moved") return "moved";
  if (troubleOf(snapshot, "waiting")) return "held_move";
  if (request && request.asker !== me && may.includes("answer")) return "question";
  if (request?.kind === "seat" && !me) return "asked";
  if (request && request.asker === me && !may.includes("move")) return "asked";
  if (!onTurn(game)) return "ending";
  if (!me) return "watching";
  if (may.includes("move")) return "my_turn";
  if (addresses.invitation && !game.turns.length) return "invitation";
  return "waiting";
};
