// A move typed in one field, as `H4 VENIT`.

import { _ } from "../language.js";
import { tidied } from "../messages/chat.js";
import { mentionsIn } from "../messages/mentions.js";
import { readingsAt } from "../messages/readings.js";
import { attempt, IllegalMove } from "../rules/errors.js";
import { explain } from "../wording.js";
import { lay } from "./state.js";

const LONGEST = 200;

/**
 * Lays the move's tiles, or none. Gives what is wrong, if anything is. The word stays where it was
 * typed: to look for a place where it fits would be help in a live game.
 * @type {(scratch: import("./state.js").Scratch, text: string) => string}
 */
export const layTyped = (scratch, text) => {
  const { game, player } = scratch;
  const claim = mentionsIn(game, player, tidied(text.slice(0, LONGEST)), null)[0]?.claim;
  const position = claim?.place?.position;
  lay(scratch);
  if (!position) return _("Type the position and the word. H4 runs across, 4H runs down.");
  const readings = attempt(() => readingsAt(game, player, claim, position));
  if (readings instanceof IllegalMove) return explain(readings);
  if (readings.length > 1) return _("Write the joker as a small letter: VArEZ.");
  lay(scratch, readings[0].turn.placement?.placed);
  return "";
};
