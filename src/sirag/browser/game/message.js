// The message to the partner: all that is still untold, under one link.

import { button, element, fill, paragraph } from "../dom.js";
import { _, points } from "../language.js";
import { closePanel, showPanel } from "../panel.js";
import { lastTurn } from "../rules/game.js";
import { messageOf } from "../rules/turn.js";
import { shareBox } from "../sharing.js";
import { partnerIn, playsOnPaper } from "./names.js";
import { openPanel } from "./panels.js";
import { sayingOf } from "./sayings.js";
import { troubleOf } from "./stage.js";

/**
 * @import { Table } from "../app/table.js"
 * @import { Command } from "../carriers/commands.js"
 * @import { Snapshot } from "../carriers/snapshot.js"
 * @import { Child } from "../dom.js"
 */

const SLOW_AFTER = 500;

/**
 * A partner who reads the same game has nothing untold, and gets just the `latest` sentence. With
 * none, it is the holder's last move, in case that never arrived.
 * @type {(snapshot: Snapshot, latest?: string) => string}
 */
export const messageIn = ({ untold, game, me }, latest = "") => {
  if (untold.length || latest) return untold.join("\n") || latest;
  const last = lastTurn(game);
  if (last && last.player === me) return messageOf(last);
  return !last && me === "B" ? _("Let's play! You start.") : _("Here is our game.");
};

/** @type {(table: Table, extras?: {latest?: string, above?: Child, below?: Child}) => void} */
export const showMessage = (table, { latest, above, below } = {}) => {
  const { snapshot } = table;
  const { name, phone, way } = partnerIn(snapshot);
  let isTold = !snapshot.untold.length;
  // The panel stays, because the app that opened may not have sent anything.
  const onSent = async () => {
    if (isTold) return;
    isTold = true;
    table = (await table.send({ kind: "told" })) ?? table;
  };
  const showSheet = () => openPanel(table, "sheet");
  showPanel(
    _("Send the message to %(name)s", { name }),
    above,
    shareBox(messageIn(snapshot, latest), snapshot.addresses.partner, onSent, phone),
    way === "paper" && button(_("The sheet as a picture"), showSheet, "link wide"),
    below,
  );
};

/** @param {Table} table The message doesn't wait for it. */
const noticesOffered = (table) => {
  const place = element("div");
  import("./notices.js").then(({ noticeOffer }) => fill(place, noticeOffer(table)));
  return place;
};

/** @type {(table: Table, latest: string) => void} */
const showMoveMade = (table, latest) => {
  const { game, may } = table.snapshot;
  const score = lastTurn(game)?.score.points ?? 0;
  const praise = _("Done! You made %(points)s.", { points: points(score) });
  const offersNotices = may.includes("notices") && partnerIn(table.snapshot).way === "app";
  showMessage(table, {
    latest,
    above: score > 0 && paragraph(praise, "good"),
    below: offersNotices && noticesOffered(table),
  });
};

/**
 * On a slow line the child sees that the tap was taken.
 * @type {(table: Table, command: Command) => Promise<Table | null>}
 */
const sendInView = async (table, command) => {
  closePanel();
  const timer = setTimeout(() => showPanel(_("Sending…")), SLOW_AFTER);
  try {
    return await table.send(command);
  } finally {
    clearTimeout(timer);
    closePanel();
  }
};

/**
 * Sends a command, and then offers the message that it calls for.
 * @type {(table: Table, command: Command) => Promise<Table | null>}
 */
export const tell = async (table, command) => {
  const saying = command.saying ?? sayingOf(table.snapshot, command);
  const after = await sendInView(table, saying ? { ...command, saying } : command);
  // The screen of a move that waits for a signal has its own message.
  if (!after || !saying || troubleOf(after.snapshot, "waiting")) return after;
  if (command.kind !== "move" || command.forPartner) showMessage(after, { latest: saying });
  else if (playsOnPaper(after.snapshot)) await openPanel(after, "entry");
  else showMoveMade(after, saying);
  return after;
};
