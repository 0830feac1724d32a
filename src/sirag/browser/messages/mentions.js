// The moves that a message mentions: of all its words and positions, the pairs that explain most.

import { IllegalMove } from "../rules/errors.js";
import { moveName } from "../rules/turn.js";
import { A_PASS, cluesIn, crossedOut, overlap, spanOf } from "./clues.js";
import { placed, unknownWords } from "./placing.js";
import { hasSlip, passReading } from "./readings.js";
import { scoreIn } from "./score.js";
import { hasOtherTalk, isEveryday, toneOf } from "./talk.js";

/**
 * @import { Game } from "../rules/game.js"
 * @import { Player } from "../rules/turn.js"
 * @import { Clues, Place, Word } from "./clues.js"
 * @import { IsWord, Placing } from "./placing.js"
 * @import { Claim } from "./readings.js"
 *
 * @typedef {object} Mention
 * @property {Claim} claim
 * @property {Placing | IllegalMove | "played"} outcome `played`: it is on the board already.
 * @property {number} weight How much speaks for it.
 */

const FURTHEST_APART = 90;
const MOST_PLACES = 6;
const MOST_WORDS = 14;
const MOST_CLAIMS = 12;
const MOST_MOVES = 4;
const ENDS_IN_PLUS = /[a-z?*] ?\+ ?$/i;
const BEGINS_WITH_PLUS = /^[?*]* ?\+ ?[a-z?*]/i;

/** What each sign of a move weighs. Talk such as `clasa 5B are 28 de elevi` stays below `ENOUGH`. */
const WEIGHT = {
  capitals: 3,
  rareWord: 2,
  firmPlace: 2,
  sideBySide: 2,
  turnNumber: 2,
  nothingElse: 3,
  playable: 3,
  proof: 4,
  moved: -2,
  unknownWord: -1,
};
const ENOUGH = 7;
/** What the text alone must weigh for a right score to count at another position. */
const ENOUGH_TO_MOVE = 5;

/** @type {(text: string, place: Place, word: Word) => string} */
const between = (text, place, word) =>
  text.slice(Math.min(place.end, word.end), Math.max(place.start, word.start));

/** @type {(clues: Clues, place: Place | null, word: Word) => Claim} */
const claimOf = (clues, place, word) => {
  const rest = crossedOut(clues.text, word, ...(place ? [place] : []));
  const score = scoreIn(rest, word);
  return { clues, place, word, score, rest: score ? crossedOut(rest, score) : rest };
};

/** @type {(claim: Claim) => number} From the text alone. */
const looks = ({ clues: { text, number }, place, word, rest }) => {
  const gap = place ? between(text, place, word) : "";
  const hasCapitals = /[A-Z].*[A-Z]/.test(word.letters);
  // Of a message that is all in capitals they say nothing.
  const standsOut = hasCapitals && (/[a-z]/.test(text) || !isEveryday(word.letters));
  const signs = {
    capitals: standsOut,
    rareWord: !isEveryday(word.letters),
    firmPlace: place?.isFirm,
    sideBySide: place && /^\W*(?:(?:de la|la|pe|in|din|at|on)\W+)?$/i.test(gap),
    turnNumber: number,
    nothingElse: !/[a-z\d]/i.test(rest.replace(/[a-z?* ]{0,14}\+[a-z?* ]{1,14}/i, "")),
  };
  const nearness = -gap.length / FURTHEST_APART - (place && word.start < place.start ? 0.1 : 0);
  return nearness + weigh(signs);
};

/** @param {Partial<Record<keyof typeof WEIGHT, unknown>>} signs */
const weigh = (signs) =>
  Object.entries(WEIGHT)
    .filter(([sign]) => signs[/** @type {keyof typeof WEIGHT} */ (sign)])
    .reduce((total, [, weight]) => total + weight, 0);

/** @type {(text: string, place: Place, words: Word[]) => Word[]} */
const wordsNear = (text, place, words) =>
  words
    .map((word) => ({ word, distance: between(text, place, word).length }))
    .filter(({ word, distance }) => !overlap(place, word) && distance < FURTHEST_APART)
    .sort((one, other) => one.distance - other.distance)
    .slice(0, MOST_WORDS)
    .map(({ word }) => word);

/** @type {(clues: Clues) => Claim[]} The likeliest first. */
const claimsOf = (clues) => {
  const { text, places } = clues;
  const isAmongLetters = (/** @type {Word} */ { start, end }) =>
    ENDS_IN_PLUS.test(text.slice(0, start)) || BEGINS_WITH_PLUS.test(text.slice(end));
  const words = clues.words.filter((word) => !isAmongLetters(word));
  const firmFirst = [...places].sort((one, other) => Number(other.isFirm) - Number(one.isFirm));
  const pairs = firmFirst
    .slice(0, MOST_PLACES)
    .flatMap((place) => wordsNear(text, place, words).map((word) => claimOf(clues, place, word)));
  // `TIV 39 de puncte`: the score may tell the position.
  const rare = words.filter(({ letters }) => !isEveryday(letters)).slice(0, MOST_WORDS);
  const unplaced = places.some(({ isFirm }) => isFirm)
    ? []
    : rare.map((word) => claimOf(clues, null, word)).filter(({ score }) => score);
  return [...pairs, ...unplaced]
    .map((claim) => ({ claim, weight: looks(claim) }))
    .sort((one, other) => other.weight - one.weight)
    .slice(0, MOST_CLAIMS)
    .map(({ claim }) => claim);
};

/** @type {(game: Game, claim: Claim) => boolean} */
const isPlayed = (game, { place, word }) => {
  const name = place && moveName({ position: place.position, word: word.letters }).toUpperCase();
  return game.turns.some(({ move }) => moveName(move).toUpperCase() === name);
};

/** @type {(game: Game, player: Player, claim: Claim, isWord: IsWord) => Mention} */
const mentionOf = (game, player, claim, isWord) => {
  const weight = looks(claim);
  if (isPlayed(game, claim)) {
    return { claim, outcome: "played", weight: weight + WEIGHT.playable + WEIGHT.proof };
  }
  const outcome = placed(game, player, claim, isWord);
  if (outcome instanceof IllegalMove) return { claim, outcome, weight };
  const [reading] = outcome.readings;
  const isMoved = hasSlip(reading, "square", "direction");
  const signs = { playable: true, moved: isMoved, unknownWord: unknownWords(reading, isWord)[0] };
  // On a whole board, some position gives almost any small word its score.
  const proofs = isMoved && weight < ENOUGH_TO_MOVE ? reading.proofs - 1 : reading.proofs;
  return { claim, outcome, weight: weight + weigh(signs) + Math.max(proofs, 0) * WEIGHT.proof };
};

/** @type {(game: Game, player: Player, clues: Clues) => Mention | null} */
const passIn = (game, player, clues) => {
  const [match, again] = clues.text.matchAll(A_PASS);
  if (!match || (again && /\bcu pas\b/i.test(clues.text))) return null;
  const word = { ...spanOf(match), letters: "", marked: [] };
  const scored = claimOf(clues, null, word);
  // Any number but 0 beside a pass is a total, or talk.
  const unscored = { ...scored, score: null, rest: crossedOut(clues.text, word) };
  const claim = scored.score?.points ? unscored : scored;
  const reading = passReading(game, player, claim);
  // `Zic pas` also turns down an invitation.
  const isGuess = hasOtherTalk(toneOf(reading.talk)) && !clues.number && !reading.proofs;
  return { claim, outcome: { readings: [reading], isGuess }, weight: ENOUGH };
};

/**
 * What the message may play, and the moves on the board that it speaks of; the likeliest first.
 * @type {(game: Game, player: Player, message: string, isWord: IsWord) => Mention[]}
 */
export const mentionsIn = (game, player, message, isWord) => {
  const clues = cluesIn(message);
  const weighed = claimsOf(clues)
    .map((claim) => mentionOf(game, player, claim, isWord))
    .filter(({ weight }) => weight >= ENOUGH)
    .sort((one, other) => other.weight - one.weight);
  /** @type {Mention[]} */
  const mentions = [];
  for (const mention of weighed) {
    const { place, word } = mention.claim;
    const isApart = mentions.every(
      ({ claim }) =>
        place?.isFirm &&
        ![claim.place, claim.word, claim.score].some((used) => used && overlap(used, place)) &&
        !overlap(claim.word, word),
    );
    if (isApart) mentions.push(mention);
  }
  const isNew = mentions.some(({ outcome, claim }) => outcome !== "played" && claim.place);
  const pass = !isNew && passIn(game, player, clues);
  const isWordPas = mentions.some(({ claim }) => claim.place && /^pas$/i.test(claim.word.letters));
  if (pass && !isWordPas) return [pass, ...mentions.filter(({ claim }) => claim.place)];
  return mentions.slice(0, MOST_MOVES);
};
