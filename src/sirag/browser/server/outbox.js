// A move waits here until the server has answered it. Sending one twice plays it once.

import { keysFrom, load, save } from "../storage.js";
import { jsonIn, postForm } from "./network.js";

/**
 * @typedef {object} Waiting
 * @property {Record<string, string>} fields The form that sends it.
 * @property {number} index The turn that it is meant to be.
 * @property {string} message
 * @property {[number, string][]} letters
 * @property {string} [refusal] Why the server would not take it.
 */

/** The event that tells a page of the server's answer. Its detail is the game's address. */
export const ANSWERED = "sirag:answered";
const PREFIX = "sirag:outbox:";
const MOST_SECONDS = 12;

/** @type {Map<string, Waiting>} For as long as the page is open, where storage takes nothing. */
const unsaved = new Map();
/** @type {Map<string, Promise<boolean>>} */
const underWay = new Map();

/** @type {(here: string) => Waiting | null} `here` is the game's address. */
export const waitingAt = (here) => unsaved.get(here) ?? load(PREFIX + here);

/** @param {string} here */
export const isUnsaved = (here) => unsaved.has(here);

/** @type {(here: string, move: Waiting | null) => void} */
export const hold = (here, move) => {
  if (save(PREFIX + here, move) || !move) unsaved.delete(here);
  else unsaved.set(here, move);
};

/** @type {(here: string, move: Waiting) => Promise<boolean>} */
const post = async (here, move) => {
  const response = await postForm(`${here}send/`, move.fields, MOST_SECONDS);
  const answer = await jsonIn(response);
  if (!answer) {
    // It was made by whoever held the phone then, so the server need not ask who holds it now.
    if (waitingAt(here)?.message === move.message)
      hold(here, { ...move, fields: { ...move.fields, waited: "1" } });
    return false;
  }
  // The answer to an earlier try may have been lost, and the partner may have moved since.
  const [position, word] = answer.moves?.[move.index] ?? [];
  const isPlayed = response?.ok || (position === move.fields.position && word === move.fields.word);
  if (waitingAt(here)?.message === move.message) {
    hold(here, isPlayed ? null : { ...move, refusal: answer.detail });
  }
  dispatchEvent(new CustomEvent(ANSWERED, { detail: here }));
  return true;
};

/**
 * Says whether the server has answered.
 * @param {string} here
 */
export const deliver = async (here) => {
  const move = waitingAt(here);
  if (!move || move.refusal) return true;
  const sending = underWay.get(here) ?? post(here, move).finally(() => underWay.delete(here));
  underWay.set(here, sending);
  return sending;
};

/** The games whose move has no answer yet. */
export const allWaiting = () =>
  [...keysFrom(PREFIX).map((key) => key.slice(PREFIX.length)), ...unsaved.keys()].filter(
    (here) => !waitingAt(here)?.refusal,
  );
