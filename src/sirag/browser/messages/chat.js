// Pasted text as messages: WhatsApp's copied and exported forms, or bare lines.

import { plain } from "../rules/tiles.js";

/**
 * @typedef {object} Message
 * @property {string} sender Empty where the text doesn't tell.
 * @property {string} text With no diacritics, links, smileys or quoted lines.
 * @property {string} typed As it was pasted.
 */

export const MOST_PASTED = 200_000;
export const LONGEST_MESSAGE = 1000;

const DATE = String.raw`\d{1,4}[./-]\d\d?(?:[./-]\d{1,4})?\.?`;
const TIME = String.raw`\d\d?[:.]\d\d(?:[:.]\d\d)?(?:\s?[ap]\.?\s?m\.?)?`;
const WHEN = String.raw`(?:${DATE},?\s${TIME}|${TIME},?\s${DATE})`;
// `[18:05, 03.07.2026] Ana: ` or `03.07.2026, 18:05 - Ana: `. WhatsApp's own notices have no sender.
const HEAD = new RegExp(String.raw`^(?:\[${WHEN}\]|${WHEN} [-–]) (?:([^:]{1,60}): ?)?`, "i");
const INVISIBLE = /\p{Cf}/gu;
const NOT_SAID = /https?:\S+|<[^<>\n]{5,60}>|^ *>.*$/gm;
const SMILEY = /[:;]-?(?:\)+|\(+|[DP*]+(?![\w?+]))|\bxD+\b|<3/g;

/** @param {string} typed */
export const tidied = (typed) =>
  plain(typed.replace(/☺/gu, "*"))
    .replace(NOT_SAID, " ")
    .replace(SMILEY, "!")
    .replace(/[–—]/g, "-")
    .replace(/[^\S\n]+/g, " ")
    .trim();

/**
 * Lines with no head belong to the message above them.
 * @param {string} pasted
 * @returns {Message[]}
 */
export const messagesIn = (pasted) => {
  const messages = [{ sender: "", lines: /** @type {string[]} */ ([]) }];
  for (const line of pasted.replace(INVISIBLE, "").split(/\r\n?|\n/)) {
    const head = HEAD.exec(line);
    if (head) messages.push({ sender: head[1]?.trim() ?? "", lines: [] });
    messages[messages.length - 1].lines.push(line.slice(head?.[0].length));
  }
  return messages
    .map(({ sender, lines }) => ({ sender, typed: lines.join("\n").trim() }))
    .map((message) => ({ ...message, text: tidied(message.typed) }))
    .filter(({ text }) => text);
};
