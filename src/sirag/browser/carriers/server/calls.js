// The answer to a call that needs a signal at once: its body, or a refusal.

import { _ } from "../../language.js";
import { Refusal } from "../commands.js";
import { noteSignal } from "./news.js";

/** @import { Reply } from "./network.js" */

/**
 * The body of an answer that says yes.
 * @param {Reply | null} reply
 */
export const granted = (reply) => {
  noteSignal(reply);
  if (!reply) throw new Refusal(_("This needs a signal. Try again when you have one."));
  if (reply.status === 200) return reply.body;
  throw new Refusal(reply.body.detail, reply.body.words);
};

/**
 * Does the work, and gives the sentence of its refusal, if any.
 * @type {(work: () => Promise<unknown>) => Promise<string>}
 */
export const refusalOf = async (work) => {
  try {
    await work();
    return "";
  } catch (error) {
    if (error instanceof Refusal) return error.message;
    throw error;
  }
};
