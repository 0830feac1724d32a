// A rematch by link. Its string follows from the old one, so both phones make the same game.

import { sha256 } from "../notation/sha256.js";
import { TILES } from "../rules/tiles.js";
import { byPlayer, partnerOf } from "../rules/turn.js";
import { copyOf, newLink } from "./copy.js";

/** @import { Copy } from "./copy.js" */

/** @param {string} string */
const nextString = (string) => {
  const tiles = [...TILES];
  return [...TILES]
    .map((_tile, at) => {
      const draw = sha256(`${string} ${at}`).reduce(
        (rest, byte) => (rest * 256 + byte) % tiles.length,
        0,
      );
      return tiles.splice(draw, 1);
    })
    .join("");
};

/** @type {(copy: Copy, today: number) => Copy} */
export const rematchOf = ({ link: { game, seats }, me }, today) => {
  const names = byPlayer((player) => seats[partnerOf(player)].name);
  return copyOf(newLink(nextString(game.string), names), partnerOf(me), today);
};
