// A link's code, and finding it in a text: the twin of `notation/links/envelope.py`.

import { ALPHABET } from "../rules/tiles.js";
import { reader, writer } from "./choices.js";
import { codeLink, readFirstVersion } from "./link_fields.js";
import { sha256 } from "./sha256.js";

/** @import { Link } from "./link_fields.js" */

const MARK = "sirag";
const VERSION = "2";
const READERS = new Map([
  ["1", readFirstVersion],
  [VERSION, codeLink],
]);
const DIGITS = `0123456789${ALPHABET}${ALPHABET.toLowerCase()}`;
const BASE = BigInt(DIGITS.length);
// Dividing a BigInt is slow, so it is done once for as many digits as a plain number holds.
const GROUP_LENGTH = 8;
const GROUP = BASE ** BigInt(GROUP_LENGTH);
const CHECKSUM_LENGTH = 6;
export const MOST_CHARACTERS = 2000;
const MOST_PIECES = 12;
const START = /(?:#|%(?:25){0,4}23)(?=sirag[0-9A-Za-z])/;
// Mail wraps and quotes a long line, and chat apps leave their marks in it.
const PIECES = /[\s>*_~`\u00ad\u200b-\u200f\u2060]{0,12}([0-9A-Za-z]+)/gy;

/** @param {string} body */
const sealed = (body) => {
  const digest = sha256(body).slice(0, CHECKSUM_LENGTH);
  return MARK + body + digest.map((byte) => DIGITS[byte % DIGITS.length]).join("");
};

/** @param {string} code */
const bodyOf = (code) => code.slice(MARK.length, -CHECKSUM_LENGTH);

/** @param {string} code */
const isSound = (code) => code.length <= MOST_CHARACTERS && sealed(bodyOf(code)) === code;

/** @param {bigint} number */
const digitsOf = (number) => {
  let digits = "";
  for (let rest = number; rest; rest /= GROUP) {
    let group = Number(rest % GROUP);
    for (let count = 0; count < GROUP_LENGTH; count++) {
      digits = DIGITS[group % DIGITS.length] + digits;
      group = Math.floor(group / DIGITS.length);
    }
  }
  return digits.replace(/^0+/, "");
};

/** @param {Link} link */
export const encode = (link) => {
  const coder = writer();
  codeLink(coder, link);
  return sealed(VERSION + digitsOf(coder.number));
};

/** @type {(code: string) => Link | "damaged" | "newer"} */
export const decode = (code) => {
  if (!isSound(code)) return "damaged";
  const [version, ...digits] = bodyOf(code);
  const read = READERS.get(version);
  if (!read) return "newer";
  const coder = reader(digits.reduce((all, one) => all * BASE + BigInt(DIGITS.indexOf(one)), 0n));
  try {
    const link = read(coder);
    return coder.number ? "damaged" : link;
  } catch {
    return "damaged";
  }
};

/**
 * The code of each link in the text; an empty one for a link that is cut short or changed.
 * @param {string} text
 */
export const codesIn = (text) =>
  text
    .split(START)
    .slice(1)
    .map((after) => {
      let code = "";
      for (const [, piece] of [...after.matchAll(PIECES)].slice(0, MOST_PIECES)) {
        if (isSound((code += piece))) return code;
      }
      return "";
    });
