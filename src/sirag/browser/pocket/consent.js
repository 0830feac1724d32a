// What the holder's answer to a correction, or to a link that differs, does to the copy.

import { attempt, IllegalMove } from "../rules/errors.js";
import { partnerOf } from "../rules/turn.js";
import { changed, gameAfter, proposal, withGame, withSeat } from "./copy.js";

/**
 * @import { Correction, Link } from "../notation/link_fields.js"
 * @import { Copy } from "./copy.js"
 */

/** @type {(link: Link, request: Correction) => boolean} */
export const fits = (link, request) =>
  !(attempt(() => gameAfter(link, request)) instanceof IllegalMove);

/**
 * The partner may play on before the answer reaches them, so their revision must stay good.
 * @type {(copy: Copy, offer: Link, today: number) => Copy}
 */
const withOffer = (copy, offer, today) => {
  const [own, partner] = [copy.link, partnerOf(copy.me)];
  const { rulings, admitted, asPlayed } = offer;
  const revision = Math.max(own.revision + 1, offer.revision);
  const after = changed(withGame(copy, offer.game, today), {
    rulings,
    admitted,
    asPlayed,
    revision,
    request: offer.request?.asker === partner && fits(offer, offer.request) ? offer.request : null,
    reference: own.reference || offer.reference,
    lastDay: offer.lastDay ?? own.lastDay,
  });
  // Their confirmation is of the very game that is agreed to.
  const { hasConfirmed } = offer.seats[partner];
  return {
    ...withSeat(after, partner, { hasConfirmed }),
    floor: offer.revision || revision,
    offer: null,
  };
};

/**
 * Answers the link that differs, or else the open request. To withdraw one is to refuse it.
 * @type {(copy: Copy, agrees: boolean, today: number) => Copy}
 */
export const answered = (copy, agrees, today) => {
  const { link, offer } = copy;
  if (offer && agrees) return withOffer(copy, offer, today);
  const revision = Math.max(link.revision, offer?.revision ?? 0) + 1;
  const game = agrees && proposal(copy);
  const after = game ? withGame(copy, game, today) : copy;
  const floor = game || offer ? revision : copy.floor;
  return { ...changed(after, { revision, request: null }), floor, offer: null };
};
