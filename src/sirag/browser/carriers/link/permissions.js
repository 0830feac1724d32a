// Where a copy stands, and what may be done there.

import { onTurn } from "../../rules/game.js";
import { partnerOf, PLAYERS } from "../../rules/turn.js";
import { NO_GUEST_YET } from "./identity.js";
import { openRequest } from "./requests.js";

/**
 * @import { Player } from "../../rules/turn.js"
 * @import { Command } from "../commands.js"
 * @import { Phase } from "../snapshot.js"
 * @import { Copy } from "./copy.js"
 * @typedef {Partial<Record<Command["kind"], unknown>>} Conditions
 */

/** @type {(copy: Copy) => Player | null} A link that differs is a request of the partner's. */
export const askerIn = ({ link, offer, me }) =>
  offer ? partnerOf(me) : (openRequest(link)?.asker ?? null);

/** @type {(copy: Copy) => Phase} */
export const phaseOf = (copy) => {
  const { game, seats } = copy.link;
  if (askerIn(copy)) return "proposal";
  if (onTurn(game)) return "playing";
  if (game.stop?.ending === "ruled") return "ruled";
  return PLAYERS.some((player) => seats[player].confirmation === "no") ? "confirming" : "confirmed";
};

/** @type {(copy: Copy) => Player[]} */
export const awaitedIn = (copy) => {
  const { game, seats } = copy.link;
  const asker = askerIn(copy);
  const player = asker ? partnerOf(asker) : onTurn(game);
  if (player) return [player];
  return phaseOf(copy) === "ruled" ? [] : PLAYERS.filter((one) => seats[one].confirmation === "no");
};

/** @type {(copy: Copy, player: Player) => Conditions} */
const eitherPlayers = (copy, player) => {
  const { game, seats } = copy.link;
  const phase = phaseOf(copy);
  const asker = askerIn(copy);
  const isOver = !onTurn(game);
  return {
    move: phase === "playing" && onTurn(game) === player,
    resign: phase === "playing",
    confirm: isOver && !asker && seats[player].confirmation === "no",
    correct: ["playing", "confirming"].includes(phase) && game.turns.length > 0,
    admit: phase === "playing",
    answer: asker === partnerOf(player),
    withdraw: asker === player && !copy.offer,
    away: !isOver,
    back: seats[player].absences.length > 0,
    name: !seats[player].name,
  };
};

/** @param {Conditions} conditions */
const allowed = (conditions) =>
  /** @type {Command["kind"][]} */ (Object.keys(conditions)).filter((kind) => conditions[kind]);

/** @param {Copy} copy */
export const holderMay = (copy) =>
  allowed({
    ...eitherPlayers(copy, copy.me),
    rematch: !onTurn(copy.link.game) && !askerIn(copy),
    way: copy.link.seats[copy.me].isOnPaper,
    told: true,
    swap_seats: true,
  });

/** @param {Copy} copy A partner with a phone may send a bare message too. */
export const holderMayReport = (copy) => {
  const { game, seats, guest } = copy.link;
  const partner = partnerOf(copy.me);
  // A message may cross the holder's request, just as a link may.
  const isUnasked = !copy.offer && !seats[partner].request;
  return allowed({
    ...eitherPlayers(copy, partner),
    move: isUnasked && onTurn(game) === partner,
    resign: isUnasked && onTurn(game),
    name: !seats[partner].name || guest === NO_GUEST_YET,
    way: true,
  });
};
