// What the app asks of a carrier.

/**
 * @import { Player } from "../rules/turn.js"
 * @import { Command } from "./commands.js"
 * @import { Snapshot } from "./snapshot.js"
 */

/**
 * @typedef {object} Carrier
 * @property {() => Snapshot[]} kept The phone's games as last seen. It needs no signal.
 * @property {(id?: string) => Promise<void>} refresh Asks for news of one game, or of all.
 * @property {(listener: (id: string) => void) => void} watch Tells of a game that changed with no
 *   command from this page: in another tab, on the server, or by a move that had waited.
 * @property {(address: URL) => Promise<Arrival | null>} open Null if it is not this carrier's.
 * @property {(game: NewGame) => Promise<Snapshot>} start
 * @property {(seen: Snapshot, command: Command) => Promise<Snapshot>} send It throws a `Refusal`
 *   if the command can't be done, or if the game is no longer as it was seen.
 * @property {(id: string) => Promise<void>} forget
 */

/**
 * @typedef {object} NewGame
 * @property {Record<Player, string>} names The partner's is empty for an invitation.
 * @property {Player} me
 * @property {string} [string] With none, a fresh one.
 * @property {boolean} [onPaper] By link: the holder keeps a sheet, and the phone only helps.
 * @property {boolean} [partnerOnPaper]
 * @property {number} [lastDay]
 * @property {number} [level] In practice.
 */

/**
 * What an address opens.
 * - `game`: one of the phone's, with a sentence if the address did something worth telling, or nothing.
 * - `games`: a personal link, whose games the phone now has.
 * - `who`: the holder may be either player. `sender` says who sent the link, if it tells.
 * - `invitation`: the guest gives a name, or the inviter says that it is her own.
 * - `taken`: an invitation that `guest` has used. The inviter may still ask for her seat.
 * - `problem`: it can't be opened.
 *
 * @typedef {{kind: "game", snapshot: Snapshot, sentence: string}
 *   | {kind: "games", snapshots: Snapshot[]} & import("../home/home.js").Greeting
 *   | {kind: "who", names: Record<Player, string>, sender: Player | null, receiver: Player | null,
 *       choose: (me: Player) => Promise<Arrival>}
 *   | {kind: "invitation", inviter: string, join: (name: string) => Promise<Arrival>,
 *       reclaim: () => Promise<Arrival>}
 *   | {kind: "taken", inviter: string, guest: string, reclaim: () => Promise<Arrival>}
 *   | {kind: "problem", sentence: string}} Arrival
 */

export {};
