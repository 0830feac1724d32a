// A game as the screens see it, whatever carries it.
//
// A snapshot holds facts, and says what may be done. The screens put the facts into words, so that
// status, pace and advice are the same on every carrier. Days are counted as in `days.js`.

/**
 * @import { Game } from "../rules/game.js"
 * @import { Ruling } from "../rules/rulings.js"
 * @import { Move, Player } from "../rules/turn.js"
 * @import { Command } from "./commands.js"
 */

/**
 * @typedef {object} Snapshot
 * @property {string} id The game's key on this phone. Siblings who play each other have one each.
 * @property {"link" | "server" | "practice"} carrier
 * @property {boolean} [isShared] All read one copy, so the arbiter and a partner in the app see a
 *   change with no message.
 * @property {number} [level] Of the partner in practice: see `coach/levels.js`.
 * @property {Game} game As agreed, with the arbiter's adjustments and ending.
 * @property {Player | null} me Null for someone who only watches.
 * @property {Record<Player, Seat>} seats
 * @property {Phase} phase
 * @property {Player[]} awaited Who has to move, answer or confirm.
 * @property {Request | null} request
 * @property {(Ruling & {reason?: string})[]} rulings
 * @property {string[]} admitted Words that the players have agreed on.
 * @property {string[]} [takenBack] The messages of turns that were played, and no longer stand.
 * @property {Days | null} days Null where no days are counted, as in practice.
 * @property {Contest | null} contest
 * @property {Arbiter | null} arbiter
 * @property {WordList} words
 * @property {News[]} news What has happened since the holder last moved, the oldest first.
 * @property {string[]} untold What the holder has yet to tell the partner. Only `told` empties it.
 * @property {Command["kind"][]} may What the holder may do now.
 * @property {Command["kind"][]} mayReport What the holder may enter for the partner now.
 * @property {Addresses} addresses
 * @property {Player | null} rematchAsker
 * @property {Trouble[]} troubles
 */

/**
 * Those of `web/games/phase.py`, and `moved`: the game goes on elsewhere, at `addresses.movedTo`.
 * @typedef {"playing" | "proposal" | "mediation" | "handed_in" | "confirming" | "confirmed"
 *   | "ruled" | "accepted" | "archived" | "moved"} Phase
 */

/**
 * @typedef {object} Seat
 * @property {string} name Empty while an invitation waits for its guest.
 * @property {"app" | "paper" | "link"} way With `app` the player uses this game's own carrier.
 * @property {"no" | "yes" | "reported"} confirmation
 * @property {Period[]} absences
 * @property {string} phone
 *
 * @typedef {{first: number, last: number}} Period
 */

/**
 * What one player asks of the other, who answers before moving.
 * - `correction`: `turns[index]` becomes `move`, or with none is taken back.
 * - `admission`: `words` count in this game.
 * - `copy`: a link that differs from the phone's game in some other way, as by a ruling.
 * - `arbiter`: the asker has added one.
 * - `seat`: the asker has lost their seat, and wants it back on another phone.
 *
 * @typedef {object} Request
 * @property {"correction" | "admission" | "copy" | "arbiter" | "seat"} kind
 * @property {Player} asker
 * @property {Game} after The game if the answer is yes.
 * @property {number} [index]
 * @property {Move | null} [move]
 * @property {string[]} [words]
 * @property {Ruling[]} [rulings] Of a `copy`: all that would then hold.
 */

/**
 * @typedef {object} Days
 * @property {number} first
 * @property {number} last With any days that the arbiter has added.
 * @property {number} waitingSince The day of the last move, or of the last question.
 * @property {number} silentSince The last sign of life from the player who is awaited.
 * @property {Period[]} mediations They are not counted, just as absences.
 * @property {number} remindAfter
 * @property {number} alertAfter
 */

/**
 * @typedef {object} Contest
 * @property {string} name A link may not tell it.
 * @property {number | null} round
 * @property {boolean} mayLookUp
 * @property {boolean} sharesString Other pairs still play it, so no picture may show the moves.
 *
 * @typedef {{name: string, phone: string, email: string, calledBy: Player | null}} Arbiter
 *
 * @typedef {object} WordList
 * @property {string} name Empty for the built-in one.
 * @property {boolean} isStrict A strict list refuses a word, and the built-in one only doubts it.
 * @property {string} graph Where its word graph is fetched.
 */

/**
 * @typedef {{kind: "agreed" | "refused" | "withdrawn", by: Player}
 *   | {kind: "said", by: Player, phrase: string}
 *   | {kind: "ruled", ruling: Ruling & {reason?: string}}
 *   | {kind: "sheet_sent_back"}} News
 */

/**
 * Each is empty where the game has none.
 * @typedef {object} Addresses
 * @property {string} here What the address bar holds while the game is open.
 * @property {string} partner It goes under every message to the partner.
 * @property {string} own It opens the holder's seat on another phone.
 * @property {string} invitation
 * @property {string} viewer
 * @property {string} arbiter It goes under a message to the arbiter.
 * @property {string} [appointment] The arbiter's own link, while the holder has to pass it on.
 * @property {string} movedTo
 * @property {string} files `sheet.pdf`, `sheet.png`, `game.txt` and `game.gcg` lie under it.
 * @property {string} [page] For a grown-up: the arbiter's own page, or the links of a game that was
 *   set up on this phone.
 */

/**
 * - `unsaved`: the phone's storage would not take the game.
 * - `offline`: this is the game as last seen.
 * - `waiting`: a move is on the phone, and goes when there is a signal.
 * - `refused`: the server would not take the move that waited.
 *
 * @typedef {{kind: "unsaved" | "offline"}
 *   | {kind: "waiting", move: Move}
 *   | {kind: "refused", move: Move, sentence: string}} Trouble
 */

export {};
