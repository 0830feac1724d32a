// A move waits here until the server has answered it. Sending one twice plays it once.

import { isAnswered, post } from "./network.js";
import { noteSignal, takeIn } from "./news.js";
import { OUTBOX, read, write } from "./shelf.js";
import { addUntold } from "./untold.js";

/**
 * @import { MoveJson } from "../../game_json.js"
 * @import { Reply } from "./network.js"
 * @import { Sent } from "./snapshots.js"
 *
 * Phones keep this from one release to the next, so it may only grow.
 * @typedef {object} Waiting
 * @property {MoveJson & {version: string}} fields
 * @property {number} index The turn that it is meant to be.
 * @property {string} message
 * @property {boolean} [forPartner]
 * @property {string} [saying] What to tell the partner once it is played; by default, `message`.
 * @property {string} [refusal] Why the server would not take it.
 */

/** @type {Map<string, Promise<Reply | null>>} */
const underWay = new Map();

/** @type {(id: string) => Waiting | null} */
export const waitingIn = (id) => read(OUTBOX, id);

/** @type {(id: string, move: Waiting | null) => void} */
export const hold = (id, move) => write(OUTBOX, id, move);

/** @type {(waiting: Waiting, sent: Sent | undefined) => boolean} */
const isInTheGame = ({ fields, index }, sent) => {
  const played = sent?.game.moves[index];
  return played?.position === fields.position && played.word === fields.word;
};

/** @type {(id: string, waiting: Waiting) => Promise<Reply | null>} */
const send = async (id, waiting) => {
  const { position, word, drawn, version } = waiting.fields;
  const { forPartner, message } = waiting;
  const move = { position, word, drawn };
  const command = { kind: "move", move, version: Number(version), forPartner };
  const reply = await post(`${id}command`, command);
  noteSignal(reply);
  if (!isAnswered(reply)) return null;

  const { snapshot, detail } = reply.body;
  if (snapshot) takeIn(snapshot);
  // The answer to an earlier try may have been lost, and the partner may have moved since.
  const isPlayed = reply.status === 200 || isInTheGame(waiting, snapshot);
  // Another tab may have dealt with it meanwhile.
  if (waitingIn(id)?.message === message) {
    hold(id, isPlayed ? null : { ...waiting, refusal: detail });
    if (isPlayed) addUntold(snapshot, waiting.saying ?? message);
  }
  return isPlayed ? { ...reply, status: 200 } : reply;
};

/**
 * The server's answer, or null if no move waits or there is no signal.
 * @type {(id: string) => Promise<Reply | null>}
 */
export const deliver = async (id) => {
  const waiting = waitingIn(id);
  if (!waiting || waiting.refusal) return null;
  const sending = underWay.get(id) ?? send(id, waiting).finally(() => underWay.delete(id));
  underWay.set(id, sending);
  return sending;
};
