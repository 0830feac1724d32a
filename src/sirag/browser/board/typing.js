// A move typed in one field, as `H4 VENIT`.

import { _ } from "../language.js";
import { claimsIn } from "../notation/claims.js";
import { readings } from "../notation/readings.js";
import { IllegalMove } from "../rules/errors.js";
import { explain } from "../wording.js";
import { lay } from "./state.js";

/**
 * Lays the move's tiles, or none. Gives what is wrong, if anything is.
 * @type {(scratch: import("./state.js").Scratch, text: string) => string}
 */
export const layTyped = (scratch, text) => {
  const [claims] = claimsIn(text);
  const read = claims ? readings(scratch.game, scratch.player, claims) : [];
  lay(scratch);
  if (read instanceof IllegalMove) return explain(read);
  if (read.length > 1) return _("Write the joker as a small letter: VArEZ.");
  const placement = read[0]?.turn.placement;
  lay(scratch, placement?.placed);
  return placement ? "" : _("Type the position and the word. H4 runs across, 4H runs down.");
};
