// From "Play" to the message: the last look, and a word that the list lacks.

import { showLastLook } from "../board/last_look.js";
import { wordsOf } from "../board/remarks.js";
import { stopOffering } from "../lesson/offer.js";
import { doubtsFor } from "../words/doubts.js";
import { showAdmission } from "./admission.js";
import { tell } from "./message.js";

/**
 * @import { Table } from "../app/table.js"
 * @import { Turn } from "../rules/turn.js"
 */

/** @type {(table: Table, turn: Turn) => Promise<void>} */
export const offerMove = async (table, turn) => {
  const { snapshot, names } = table;
  const { move } = turn;
  /** @param {string[]} words */
  const admit = (words) => showAdmission(table, move, words);
  const unknown = turn.placement ? await doubtsFor(snapshot)(wordsOf(turn)) : [];
  if (unknown?.length && snapshot.words.isStrict) return admit(unknown);
  const send = () => {
    stopOffering();
    tell(table, { kind: "move", move });
  };
  const offer = snapshot.may.includes("admit") ? admit : undefined;
  showLastLook(snapshot.game, turn, names[turn.player], async () => unknown, send, offer);
};
