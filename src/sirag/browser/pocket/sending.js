// Telling the partner: the rulebook's message, with the link under it.

import { _ } from "../language.js";
import { encode } from "../notation/link.js";
import { showPanel } from "../panel.js";
import { lastTurn } from "../rules/game.js";
import { byPlayer, messageOf, partnerOf } from "../rules/turn.js";
import { telling } from "./copy.js";

/**
 * @import { Link } from "../notation/link_fields.js"
 * @import { Player } from "../rules/turn.js"
 * @import { Copy } from "./copy.js"
 *
 * @typedef {object} Table An open game.
 * @property {Copy} copy
 * @property {Record<Player, string>} names
 * @property {(copy: Copy, notice?: string) => Table | null} update Keeps and shows a changed copy.
 *   Null if another tab had changed it first.
 */

/** @param {Link} link */
export const namesIn = ({ seats }) => {
  const unnamed = { A: seats.B.name ? _("Guest") : _("Red"), B: _("Blue") };
  return byPlayer((player) => seats[player].name || unnamed[player]);
};

/** @type {(copy: Copy, receiver: Player | null) => string} */
export const addressFor = ({ link, me }, receiver) =>
  `${new URL(".", location.href)}#${encode({ ...link, sender: me, receiver })}`;

/** @param {Copy} copy */
const messageIn = ({ message, link, me }) => {
  const last = lastTurn(link.game);
  if (message || last?.player === me) return message || (last ? messageOf(last) : "");
  const name = namesIn(link)[me];
  return last ? _("Here is our game.") : _("%(name)s invites you to Scrabble!", { name });
};

/** @param {Table} table */
export const showSending = async ({ copy, names, update }) => {
  const { shareBox } = await import("../sharing.js");
  const partner = partnerOf(copy.me);
  // The panel stays, because the app that opened may not have sent anything.
  const onSent = () => copy.isSent || update((copy = { ...copy, isSent: true }));
  const box = shareBox(messageIn(copy), addressFor(copy, partner), onSent);
  const isInvitation = names[partner] === _("Guest");
  showPanel(
    isInvitation
      ? _("Send the invitation to one friend")
      : _("Send the message to %(name)s", { name: names[partner] }),
    box,
  );
};

/**
 * Keeps a change that the partner must hear of, and offers to send it.
 * @type {(table: Table, copy: Copy, message: string) => void}
 */
export const tell = (table, copy, message) => {
  const after = table.update(telling(copy, message));
  if (after) showSending(after);
};
