// What a line of talk is, as far as its words tell: harmless, about the game, or not known.
// No list can hold all the ways to take a move back or to pass. So the lists hold what is harmless,
// and a clause is harmless only if all its words are in them.

import * as lists from "./small_talk_words.js";

const CLAUSE_END = /[^a-z0-9 ]+|\b(?:ca|ci|dar|insa|deci|but)\b/;
/** `17:30`, `3-1`, `5%`. */
const TIME_OR_MATCH = /\b\d\d?[:.]\d\d\b|\b\d ?- ?\d\b|\d+%/g;
/** `L R D`. */
const BETWEEN_TILES = /\b([A-Z]),? (?=[A-Z]\b)/g;
const A_REPORT = /^(?:s |mi )?(?:a|am|au) (?:mai )?\w+(?:[aiu]t|ost)\b/;
/** With the ways to say each of oneself. */
const OUTCOMES = Object.entries({
  won: /\b(?:am (?:castigat|invins)|te am batut|ai pierdut)\b/,
  lost: /\b(?:ai (?:castigat|invins)|m ai batut|am pierdut)\b/,
  drew: /\b(?:egal|egalitate|remiza)\b/,
});
const STOP_SIGN = /[❌❎✖🚫⛔🛑🙅👎↩🔙⏪⏭⏩🗑🏳]/u;
const A_SQUARE = /^(?:[a-o](?:1[0-5]|[1-9])|(?:1[0-5]|[1-9])[a-o])$/;
const SET_PHRASES = [
  "nu (?:i|e) nimic|nici ?o (?:problema|graba)|no problem|nu stiu$|nu te supara|imi pare rau",
  "nu pot sa cred|ce (?:mai )?faci|si (?:eu|tie|mie)$|la fel$|la multi ani|cu placere",
  "jos palaria|be right back|cat e scorul|ce (?:mutare|cuvant|litere|de puncte)(?: am)?$",
  "am (?:notat|vazut|primit|inteles)|^(?:puteam|as fi putut|era sa|i could have) .*",
  "(?:trimit|trimis|atasat|atasez) (?:partida|fisa|conversatia|jocul)(?: noastra)?|cu (?:stima|drag)",
  "^tur [0-9]+$|(?:vb|vorbim|vedem|auzim) (?:pe )?la [0-9]+",
  "alta data|stai sa (?=fac|trimit|vezi)|stai (?:linistit|calm)a?",
  "^(?:trimis de pe|sent from|begin forwarded) .*",
];

/** @param {string[]} phrases */
const setPhrasesWith = (...phrases) =>
  new RegExp(String.raw`\b(?:${[...SET_PHRASES, ...phrases].join("|")})\b`, "g");

// Some are harmless only from one of the two: on turn, `e rândul tău` is a pass.
const WHILE_WAITING = setPhrasesWith(
  "(?:randul?|tura|mutarea) (?:tau|ta)|your (?:turn|move)|astept|te bat|poti$",
  "asta e mutarea mea|ai (?:vazut|primit) mutarea(?: mea)?|nu am gasit altceva",
);
const ON_TURN = setPhrasesWith(
  "(?:stai sa )?ma (?:mai )?(?:gandesc|uit)|stai sa|revin|raspund|iti (?:scriu|trimit)",
  "mut (?=maine|diseara|azi|imediat)|nu pot (?:azi|acum)|poate (?=maine|diseara)",
  "numai (?:vocale|consoane)",
);

/** @param {string} text */
const undoubled = (text) => text.replace(/([a-z])\1+/g, "$1");

/** @type {(listed: string) => (word: string) => boolean} */
const oneOf = (listed) => {
  const words = undoubled(listed).trim().replace(/\*/g, ".*").split(/\s+/);
  const pattern = new RegExp(`^(?:${words.join("|")})$`);
  return (word) => pattern.test(word);
};

const isACourtesy = oneOf(`${lists.COURTESIES} ${lists.PRAISE}`);
const isPraise = oneOf(lists.PRAISE);
const isALink = oneOf(lists.LINKS);
const isATopic = oneOf(lists.TOPICS);
const isChatter = oneOf(lists.CHATTER);
const isASecondThought = oneOf(lists.SECOND_THOUGHTS);
const isPartOfAMove = oneOf(lists.PARTS_OF_A_MOVE);
const isAPointer = oneOf(lists.POINTERS);
const isADenial = oneOf(lists.DENIALS);
const pointsBack = oneOf("l aia acolo");

/** @param {string} word */
export const isASquare = (word) => A_SQUARE.test(word.toLowerCase());

/** @param {string} word */
const isANumber = (word) => /^\d+$/.test(word);

/** @param {string} word */
const isCommon = (word) => [isACourtesy, isALink, isChatter, isADenial].some((is) => is(word));

/** @param {string[]} words `mersi mult`, `ce cuvânt tare`, `nu prea am semnal`. */
const isHarmless = (words) => {
  const rest = words.filter((word) => !isACourtesy(word) && !isALink(word));
  if (words.some(isATopic)) {
    return rest.every((word) => [isATopic, isCommon, isANumber, isASquare].some((is) => is(word)));
  }
  if (words.some(isPraise)) return rest.every((word) => /^(?:cuvant|mutare)/.test(word));
  return !rest.length && (words.some(isACourtesy) || words.length === 1);
};

/** @param {string[]} words */
const namesAMove = (words) => words.some((word) => isPartOfAMove(word) || isASquare(word));

/** @param {string[]} words `ultima nu se pune`, `am greșit cuvântul`. */
const questionsAMove = (words) =>
  (namesAMove(words) || words.some(isAPointer)) &&
  (words.some(isADenial) || words.some(isASecondThought));

/** @param {string[]} words */
const isAboutTheGame = (words) => {
  if (questionsAMove(words)) return true;
  if (words.some(isATopic)) return false;
  return words.some(isASecondThought) || (namesAMove(words) && !words.some(isPraise));
};

/** @param {string[]} words `nu aveai A`, `pot să-l mut?`: a denial or an “it”, with no subject. */
const leansOnWhatCameBefore = (words) =>
  (words.some(isADenial) || words.some(pointsBack)) && !words.some(isATopic);

/** @param {string[]} words In `mai bine mare` the topic may be a word; in `plec la mare` it is none. */
const wordsToPlay = (words) => {
  const topics = words.filter(isATopic).length;
  const isPlainlyTalk = topics > 1 || (topics > 0 && words.some(isChatter));
  return isPlainlyTalk ? [] : words.filter((word) => /^[a-z]+$/.test(word) && !isCommon(word));
};

/** @param {string[]} words Its numbers, but for those that are a time or count something else. */
const pointsIn = (words) =>
  words.flatMap((word, at) => {
    const number = /^(\d{1,3})p?$/.exec(word);
    if (!number || /\b(?:pe|pe la|ora|dupa)$/.test(words.slice(0, at).join(" "))) return [];
    const counted = words.slice(at + 1).find((next) => next !== "de") ?? "";
    const isBare = !words.some(isATopic) && (!counted || isCommon(counted));
    return isBare || /^(?:punct|pct)/.test(counted) ? [Number(number[1])] : [];
  });

/** @param {string[][]} clauses How the game ended for the speaker, by their own account. */
const outcomesIn = (clauses) => {
  const plain = clauses.filter((words) => !words.some(isATopic) && !words.includes("nu"));
  const said = plain.map((words) => words.join(" ")).join(" / ");
  return OUTCOMES.filter(([, ways]) => ways.test(said)).map(([outcome]) => outcome);
};

/**
 * @param {string} text One message.
 * @param {boolean} isOnTurn Its sender is.
 * @param {Set<string>} [known] Words that mean nothing in this chat: names, and the true scores.
 */
export const talkIn = (text, isOnTurn, known = new Set()) => {
  const clauses = text
    .replace(BETWEEN_TILES, "$1")
    .toLowerCase()
    .replace(TIME_OR_MATCH, " ora ")
    .replace(/[-'’"*_() ]+/g, " ")
    .split(CLAUSE_END)
    .map((clause) => clause.trim().replace(isOnTurn ? ON_TURN : WHILE_WAITING, " ok "))
    .map((clause) => clause.match(/\w+/g) ?? [])
    .map((words) => words.map((word) => (known.has(word) ? "ok" : undoubled(word))))
    .filter((words) => words.length);
  const unknown = clauses.filter((words) => !isHarmless(words));
  const hasAStopSign = STOP_SIGN.test(text);
  // `da` may be the verb: `dă-i cu guma`.
  const isFamiliar = clauses
    .flat()
    .some((word) => isATopic(word) || (isACourtesy(word) && word !== "da"));
  const saysNo = (/** @type {string[]} */ words) => words.some(isADenial) && words.every(isCommon);
  return {
    isHarmless: !hasAStopSign && !unknown.length,
    isAboutTheGame: hasAStopSign || unknown.some(isAboutTheGame),
    questionsAMove: unknown.some(questionsAMove),
    onlySaysNo: unknown.length > 0 && unknown.every(saysNo),
    leansOnWhatCameBefore: unknown.some(leansOnWhatCameBefore),
    outcomes: outcomesIn(unknown),
    isAReport: unknown.every((words) => A_REPORT.test(words.join(" "))),
    isAPlainNo: unknown.join() === "nu",
    isStrange: unknown.length > 0 && !isFamiliar,
    hasATopic: clauses.flat().some(isATopic),
    wordsToPlay: clauses.flatMap(wordsToPlay).map((word) => word.toUpperCase()),
    unknownWords: unknown.flat().map((word) => word.toUpperCase()),
    points: clauses.flatMap(pointsIn),
  };
};
