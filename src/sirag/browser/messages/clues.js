// All in a message that may be a part of a move. Which of them are, only the game can tell.

import { parsePosition, rowOf } from "../rules/position.js";

/**
 * @import { Position } from "../rules/position.js"
 * @typedef {{start: number, end: number}} Span
 * @typedef {Span & {position: Position, isFirm: boolean}} Place `G5` is firm, and `e 5` is not.
 * @typedef {Span & {letters: string, marked: number[]}} Word `marked` letters may be jokers.
 *
 * @typedef {object} Clues
 * @property {string} text With the turn's number, the jokers' names and a total crossed out.
 * @property {number | null} number
 * @property {string} namedJokers
 * @property {Place[]} places
 * @property {Word[]} words
 */

/** It stands for each character of what has been understood, so that spans stay where they are. */
export const CROSSED = "§";

/** @type {(text: string, ...spans: Span[]) => string} */
export const crossedOut = (text, ...spans) =>
  spans.reduce(
    (rest, { start, end }) => rest.slice(0, start) + CROSSED.repeat(end - start) + rest.slice(end),
    text,
  );

/** @type {(match: RegExpMatchArray, length?: number) => Span} */
export const spanOf = (match, length = match[0].length) => {
  const start = match.index ?? 0;
  return { start, end: start + length };
};

/** @type {(one: Span, other: Span) => boolean} */
export const overlap = (one, other) => one.start < other.end && other.start < one.end;

const TURN_LABEL = String.raw`\b(?:tur(?:ul|u|a|n)?|mutarea|runda|move|t)[ .:#]{0,2}(?:nr[ .]{0,2})?`;
// In `mutarea 5G TIV` the 5 is a column.
const LABELLED_TURN = new RegExp(String.raw`${TURN_LABEL}(\d\d?)(?!\d|[a-o] [a-z])`, "i");
export const BEFORE_A_TURN = new RegExp(String.raw`(?=${TURN_LABEL}\d\d?(?!\d|[a-o] [a-z]))`, "i");
const COUNTED_TURN = /^ ?(\d\d?)(?:[.)](?!\d\d?[.: ]|[a-o] [a-z])| (?=[a-o]\d|\d\d?[a-o]\b))/im;

export const A_PASS =
  /\b(?:pa+s+|pasez|(?:sar|trec)(?: peste)? (?:tura|turul|randul)|skip)\b(?! ?\+)/gi;

const JOKER = String.raw`(?:\b(?:[jg]oc?ker|jolly|blank)\w{0,3}|[?*](?= ?=))`;
const IS = String.raw`(?: ?[=:] ?| (?:e|este|pe|ca|drept|is|in loc de|pentru|pt)(?: litera)? | )`;
const JOKER_NAMED = new RegExp(
  String.raw`${JOKER}${IS}([a-z])(?:(?: ?[,+] ?| si | and )([a-z]))?\b(?! ?\d)` +
    String.raw`|\b([a-z])(?:-?ul)?(?: ?= ?| (?:e|este|is|din|cu) )${JOKER}`,
  "gi",
);
const TOTAL = /\btotal\w{0,2}[ :=]{0,3}(?:am |e |de )?\d+(?: ?(?:de )?p(?:ct|uncte)?\b)?/gi;
const WORD_THEN_SQUARE = /^(?!tur|mutare|runda)([a-z]{2,15}?)([a-o]\d\d?|\d\d?[a-o])\b/gim;
const TIME_OR_DATE = /\b\d\d?:\d\d\b|\b\d\d?[./]\d\d?[./]\d{2,4}\b/g;

const DOWN = /\b(?:vertical\w{0,2}|vert|in jos|jos(?! [a-z]{3})|down|pe coloana(?! \d))\b|[↓⬇]/iu;
const ACROSS = /\b(?:h?orizontal\w{0,2}|oriz|dreapta|across|culcat|pe (?:linie|rand))\b|[→➡]/iu;

// `Pe verticală am făcut TE` is about a word formed across the move.
const OF_OTHER_WORDS =
  /\b(?:vertical|orizontal)\w? (?:am |se |mai )*(?:facut|face|iese|form\w+) [a-z]/gi;

const ROW = String.raw`(?:rand(?:ul|u)?|linia|row) ([a-o])\b`;
const COLUMN = String.raw`(?:coloana|col\.?|column) (\d\d?)\b`;
const THEN = String.raw`[ ,]{1,2}(?:si |and |de la |din )?`;

/**
 * Each way to write a position, and the position's usual name. Where they overlap, as in `4 H 4`,
 * all count, so each pattern only looks ahead.
 * @type {{pattern: string, name: (parts: string[]) => string}[]}
 */
const PLACE_FORMS = [
  { pattern: String.raw`([a-o])[ .,-]?(\d\d?)(?!\d)`, name: ([row, column]) => row + column },
  { pattern: String.raw`(\d\d?)[ .-]?([a-o])\b`, name: ([column, row]) => column + row },
  // `7IPUSC`
  { pattern: String.raw`(\d\d?)([a-o])(?=[a-z]{2})`, name: ([column, row]) => column + row },
  // A zero for row O.
  { pattern: String.raw`0[ -]?(\d\d?)\b`, name: ([column]) => `O${column}` },
  { pattern: String.raw`(\d\d?)[ -]?0\b(?= [a-z]{2})`, name: ([column]) => `${column}O` },
  { pattern: ROW + THEN + COLUMN, name: ([row, column]) => row + column },
  { pattern: String.raw`${ROW} de la (\d\d?)\b`, name: ([row, column]) => row + column },
  { pattern: COLUMN + THEN + ROW, name: ([column, row]) => column + row },
];
const PLACES = PLACE_FORMS.map(({ pattern, name }) => ({
  pattern: new RegExp(String.raw`\b(?=(${pattern}))`, "gi"),
  name,
}));
const FIRM_PLACE =
  /^(?:[a-o]-?\d+|\d+-?[a-o]|[A-O][ .,]\d+|\d+[ .][A-O]|[A-O]-?\d+|\d+-?[A-O]|.{9,})$/;
const LAST_SQUARE = /^(?: ?-+>? ?| (?:pana )?(?:la|in) | to )([a-o]\d\d?|\d\d?[a-o])\b/i;

// `UM(A)N`, `VAR0EZ` and `VAR*EZ`. Brackets around a whole word mark nothing.
const LETTER = String.raw`(?:[a-z](?:0(?!\d)|[*?](?=[a-z]))?|[([][a-z]+[)\]])`;
const WORD = new RegExp(`${LETTER}+`, "gi");
const SPELT_OUT = /\b[a-z](?:[ ,-][a-z]\b){1,14}/gi;

/** @type {(text: string, pattern: RegExp) => string} */
const withoutAll = (text, pattern) =>
  text.replace(pattern, (found) => CROSSED.repeat(found.length));

/** @type {(text: string, place: Place) => Place} `G5-G7` runs across, and `G5-I5` down. */
const withLastSquare = (text, place) => {
  const match = LAST_SQUARE.exec(text.slice(place.end, place.end + 20));
  const last = match && parsePosition(match[1]);
  if (!match || !last) return place;
  const { square } = place.position;
  const position = { square, across: rowOf(last.square) === rowOf(square) };
  return { ...place, position, end: place.end + match[0].length };
};

/** @type {(text: string) => Place[]} */
const placesIn = (text) => {
  const ofTheMove = text.replace(OF_OTHER_WORDS, "");
  const [isDown, isAcross] = [DOWN.test(ofTheMove), ACROSS.test(ofTheMove)];
  const places = PLACES.flatMap(({ pattern, name }) =>
    [...text.matchAll(pattern)].flatMap((match) => {
      const [, typed, ...parts] = match;
      const position = parsePosition(name(parts));
      if (!position) return [];
      if (isDown !== isAcross) position.across = isAcross;
      const place = { ...spanOf(match, typed.length), position, isFirm: FIRM_PLACE.test(typed) };
      return [withLastSquare(text, place)];
    }),
  );
  const isLastSquare = (/** @type {Place} */ place) =>
    places.some((other) => other.isFirm && other.start < place.start && other.end === place.end);
  return places.filter((place) => !isLastSquare(place));
};

/** @type {(typed: string, span: Span) => Word} */
const wordOf = (typed, span) => {
  const bare = typed.replace(/^[([]([a-z]+)[)\]]$/i, "$1");
  const word = { ...span, letters: "", marked: /** @type {number[]} */ ([]) };
  for (const [piece] of bare.matchAll(/[([][a-z]+[)\]]|[a-z][0*?]?/gi)) {
    const letters = piece.replace(/[^a-z]/gi, "");
    for (const letter of letters) {
      if (piece !== letters) word.marked.push(word.letters.length);
      word.letters += letter;
    }
  }
  return word;
};

/** @type {(text: string, places: Place[]) => Word[]} */
const wordsIn = (text, places) => {
  // In `7IPUSC` and `5 G T I V` the word begins where the position ends.
  const firm = places.filter(({ isFirm }) => isFirm);
  const matches = [text, crossedOut(text, ...firm)].flatMap((view) => [
    ...view.matchAll(WORD),
    ...view.matchAll(SPELT_OUT),
  ]);
  const words = matches.map((match) => wordOf(match[0], spanOf(match)));
  const distinct = new Map(words.map((word) => [`${word.start} ${word.end}`, word]));
  return [...distinct.values()].filter(({ letters }) => letters.length > 1 && letters.length < 16);
};

/** @type {(message: string) => Clues} */
export const cluesIn = (typed) => {
  const message = typed.replace(WORD_THEN_SQUARE, "$1 $2");
  const turn = LABELLED_TURN.exec(message) ?? COUNTED_TURN.exec(message);
  const named = [...message.matchAll(JOKER_NAMED)].flatMap((match) => match.slice(1));
  let text = turn ? crossedOut(message, spanOf(turn)) : message;
  text = withoutAll(withoutAll(text, JOKER_NAMED), TOTAL);
  text = text.replace(TIME_OR_DATE, (found) => " ".repeat(found.length));
  const namedJokers = named.join("").toUpperCase();
  // `VA?EZ (?=R)`
  if (namedJokers.length === 1)
    text = text.replace(/([a-z])[?*](?=[a-z]+ \d)/i, `$1(${namedJokers})`);
  const places = placesIn(text);
  return {
    text,
    number: Number(turn?.[1]) || null,
    namedJokers,
    places,
    words: wordsIn(text, places),
  };
};
