// The message to the partner: all that is still untold, under one link.

import { button, paragraph } from "../dom.js";
import { _, points } from "../language.js";
import { closePanel, showPanel } from "../panel.js";
import { lastTurn } from "../rules/game.js";
import { messageOf } from "../rules/turn.js";
import { shareBox } from "../sharing.js";
import { partnerIn } from "./names.js";
import { openPanel } from "./panels.js";
import { sayingOf } from "./sayings.js";
import { needsMessages, troubleOf } from "./stage.js";

/**
 * @import { Table } from "../app/table.js"
 * @import { Command } from "../carriers/commands.js"
 * @import { Snapshot } from "../carriers/snapshot.js"
 * @import { Child } from "../dom.js"
 */

/**
 * With nothing untold, the holder's last move, in case it never arrived.
 * @param {Snapshot} snapshot
 */
export const messageIn = ({ untold, game, me }) => {
  if (untold.length) return untold.join("\n");
  const last = lastTurn(game);
  if (last && last.player === me) return messageOf(last);
  return !last && me === "B" ? _("Let's play! You start.") : _("Here is our game.");
};

/** @type {(table: Table, above?: Child, below?: Child) => void} */
export const showMessage = (table, above, below) => {
  const { snapshot } = table;
  const { name, phone, way } = partnerIn(snapshot);
  let isTold = !snapshot.untold.length;
  // The panel stays, because the app that opened may not have sent anything.
  const onSent = async () => {
    if (isTold) return;
    isTold = true;
    table = (await table.send({ kind: "told" })) ?? table;
  };
  const link = snapshot.addresses.partner || snapshot.addresses.invitation;
  showPanel(
    _("Send the message to %(name)s", { name }),
    above,
    shareBox(messageIn(snapshot), link, onSent, phone),
    way === "paper" &&
      button(_("The sheet as a picture"), () => openPanel(table, "sheet"), "link wide"),
    below,
  );
};

/** @param {Table} table */
const showMoveMade = async (table) => {
  const { game, may } = table.snapshot;
  const score = lastTurn(game)?.score.points;
  const praise = score && _("Done! You made %(points)s.", { points: points(score) });
  const offersNotices = may.includes("notices") && !needsMessages(table.snapshot);
  const offer = offersNotices && (await import("./notices.js")).noticeOffer(table);
  showMessage(table, praise ? paragraph(praise, "good") : null, offer);
};

/**
 * Sends a command, and then offers the message that it calls for.
 * @type {(table: Table, command: Command) => Promise<Table | null>}
 */
export const tell = async (table, command) => {
  const saying = command.saying ?? sayingOf(table.snapshot, command);
  closePanel();
  const after = await table.send(saying ? { ...command, saying } : command);
  if (!after || !saying || !after.snapshot.untold.length) return after;
  // The screen of a move that waits for a signal has its own message.
  if (troubleOf(after.snapshot, "waiting")) return after;
  if (command.kind === "move" && !command.forPartner) await showMoveMade(after);
  else if (command.kind !== "say" || needsMessages(after.snapshot)) showMessage(after);
  return after;
};
