// An open game, as its screens get it.

import { Refusal } from "../carriers/commands.js";
import { namesOf } from "../game/names.js";
import { closePanel } from "../panel.js";
import { carrierNamed, keptGame } from "./carriers.js";
import { takeSeat } from "./holder.js";
import { askToKeepStorage } from "./offline.js";

/**
 * @import { Command } from "../carriers/commands.js"
 * @import { Snapshot } from "../carriers/snapshot.js"
 * @import { Player } from "../rules/turn.js"
 */

/**
 * @typedef {object} Table
 * @property {Snapshot} snapshot
 * @property {Record<Player, string>} names
 * @property {string} sentence What the last address or command has to tell, if anything.
 * @property {Refusal | null} refusal Of the last command.
 * @property {(command: Command) => Promise<Table | null>} send It draws the new snapshot and gives
 *   its table. On a refusal it closes any panel, shows the sentence and gives null.
 * @property {(address: string) => Promise<void>} open An address or a link's code, as if tapped.
 * @property {(snapshot: Snapshot) => Promise<Table>} sitAt It shows a game just as it is given,
 *   with no question about who holds the phone.
 * @property {() => Promise<void>} forget It goes home afterwards.
 * @property {() => void} goHome
 */

/**
 * @typedef {object} Room What a table needs of the page around it.
 * @property {(next: Table, former: Table) => Promise<unknown>} follow
 * @property {Table["open"]} open
 * @property {Table["sitAt"]} sitAt
 * @property {(snapshot: Snapshot) => Promise<void>} forget
 * @property {Table["goHome"]} goHome
 */

/** @type {(room: Room, snapshot: Snapshot, said?: string | Refusal) => Table} */
export const tableOf = (room, snapshot, said = "") => {
  /** @type {Set<string>} On a slow line a child taps twice. */
  const underWay = new Set();

  /** @param {Command} command */
  const carryOut = async (command) => {
    const carrier = await carrierNamed(snapshot.carrier);
    const after = await carrier.send(snapshot, command);
    if (["swap_seats", "name"].includes(command.kind)) takeSeat(after);
    if (command.kind === "move" && !command.forPartner) askToKeepStorage();
    return tableOf(room, after);
  };

  /** @type {Table["send"]} */
  const send = async (command) => {
    const key = JSON.stringify(command);
    if (underWay.has(key)) return null;
    underWay.add(key);
    try {
      const next = await carryOut(command);
      await room.follow(next, table);
      return next;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      closePanel();
      await room.follow(tableOf(room, keptGame(snapshot.id) ?? snapshot, error), table);
      return null;
    } finally {
      underWay.delete(key);
    }
  };

  /** @type {Table} */
  const table = {
    snapshot,
    names: namesOf(snapshot),
    sentence: said instanceof Refusal ? said.message : said,
    refusal: said instanceof Refusal ? said : null,
    send,
    open: room.open,
    sitAt: room.sitAt,
    forget: () => room.forget(snapshot),
    goHome: room.goHome,
  };
  return table;
};
