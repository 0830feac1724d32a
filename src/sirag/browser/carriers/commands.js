// All that a child can do to a game, whatever carries it.

/** @import { Move } from "../rules/turn.js" */

/**
 * What every carrier takes.
 * @typedef {{kind: "move", move: Move}
 *   | {kind: "resign"}
 *   | {kind: "confirm"}
 *   | {kind: "correct", index: number, move: Move | null}
 *   | {kind: "admit", move: Move, words: string[]}
 *   | {kind: "answer", agrees: boolean}
 *   | {kind: "withdraw"}
 *   | {kind: "away", first: number, last: number}
 *   | {kind: "back", first: number, last: number}
 *   | {kind: "name", name: string}
 *   | {kind: "way", onPaper: boolean}
 *   | {kind: "rematch"}
 *   | {kind: "told"}
 *   | {kind: "dismiss"}} Common
 *
 * `name` and `way` with `forPartner` name a guest, and put the partner on paper. `rematch` gives the
 * new game's snapshot. `dismiss` drops a move that waits, or its refusal.
 *
 * What needs a server.
 * @typedef {{kind: "say", phrase: string}
 *   | {kind: "phone", phone: string}
 *   | {kind: "call_arbiter"}
 *   | {kind: "withdraw_call"}
 *   | {kind: "add_arbiter", name: string, email: string}
 *   | {kind: "go_by_link"}
 *   | {kind: "come_back"}
 *   | {kind: "notices"}
 *   | {kind: "hand_in"}} OnAServer
 *
 * `notices` and `hand_in` are only ever listed in `may`: their screens have calls of their own.
 *
 * @typedef {{kind: "swap_seats"}} ByLink The holder is the other player after all.
 * @typedef {{kind: "undo"} | {kind: "prompt"}} InPractice `prompt` has Șirag make its move.
 *
 * @typedef {object} Manner
 * @property {boolean} [forPartner] The holder enters what the partner has said in a message.
 * @property {string} [saying] A sentence for the partner, which joins the snapshot's `untold`.
 *
 * @typedef {(Common | OnAServer | ByLink | InPractice) & Manner} Command
 */

/** A command that changed nothing. Its message is a sentence for the child. */
export class Refusal extends Error {
  /**
   * @param {string} sentence
   * @param {string[]} words Those of a move that the game's list lacks. The partner may admit them.
   */
  constructor(sentence, words = []) {
    super(sentence);
    this.words = words;
    /** @type {Move | null} The move that has those words. */
    this.move = null;
  }
}
