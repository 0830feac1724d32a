// Whether the words around a move let it stand.
//
// There are endless ways to doubt a move, but nearly all use one of a few small words: a negation,
// a condition, a question, or a pronoun that points back at it. So words are sorted, and no sentence
// is parsed. A false alarm costs little, because the child is then shown the message and asked.

import { CROSSED } from "./clues.js";

/** @param {string[]} lines Of words. */
const setOf = (...lines) => new Set(lines.join(" ").split(" "));

/** @param {string[]} lines Of words, each of which may be a pattern. */
const anyOf = (...lines) => new RegExp(String.raw`\b(?:${[...setOf(...lines)].join("|")})\b`);

/** What is said of any move, and greetings. They can be played too, but seldom are. */
const EVERYDAY = setOf(
  "a acum adica ale am asa astea atunci au avea azi bafta bag bagat bine bravo bro",
  "buna ca ce cu cuv cuvant cuvantu cuvantul da dat data dau de deci depun depus",
  "din doar dreapta e este eu fac face facut gasit gata ha haha hai hei hello hey",
  "iar iata iau ies iese imi in incepand incepe jos joc jucat la le linia litere",
  "literele loc lol luat mai mea mele mersi meu mi ms mut mutare mutarea na noi o",
  "ok oki oriz orizontal orizontala p pa pai pana pct pcte pe pentru poz pozitia",
  "pozitie poftim prima pt pts punct punctaj puncte pun pus raman ramas ramase",
  "randu randul sal salut scor scorul scris scuze scz seara si sorry spor spre spun",
  "stanga succes sunt sus tau te tot trag tras tur tura turul uite un va vert",
  "vertical verticala zic across and at down for hi i is letters my on play played",
  "points put score the turn word your",
);

const NEGATION = "nu n nam nici niciodata ba no not nope never t dont cant wont";
const CONDITION = [
  String.raw`daca dak dc as ar oare poate probabil parca cred\w* sau ori if or maybe perhaps`,
  String.raw`might would could should think\w*`,
].join(" ");
const PRETENCE = [
  String.raw`exemplu ex glum\w* intreb\w* proba test idee ideea vis\w* ciorna variant\w+`,
  String.raw`plan\w* presupun\w* kidding jok(?:e|ing) jk example`,
].join(" ");
const NOT_DONE = [
  String.raw`era\w? \w+[ei]a[mi] \w*(?:merg|fac|ies|dad|intr|incap|put)ea vrut gand\w*`,
  String.raw`tentat\w* aproape wanted almost nearly`,
].join(" ");

const DENIES = anyOf(NEGATION);
const IMAGINES = anyOf(`${CONDITION} ${PRETENCE}`);

/** Before a move: `pot să pun`, `mama zice`, `ai pus`, `mâine pun`. */
const LEADS_AWAY = anyOf(
  `${NEGATION} ${CONDITION} ${PRETENCE} ${NOT_DONE} sa pot poti voie merge vreau`,
  "voi maine diseara cat cate cum unde cand tu ai pui pune joaca zice zici zis spus",
  String.raw`spune alt alta altul celalalt cealalta trecut\w* viitoare retrag anul\w+`,
  String.raw`sterg\w* scot ignor\w* renunt can may you want will tomorrow instead`,
);

/** After a move: `stai`, `m-am răzgândit`, `ar fi mers`. */
const TAKES_BACK = anyOf(
  String.raw`${NEGATION} ${CONDITION} ${PRETENCE} ${NOT_DONE} stai asteapta las\w? uita ups`,
  String.raw`h?opa aoleu fapt defapt gres\w+ razg\w+ retra[gs]\w* anul[ae]\w+ ignor\w*`,
  String.raw`sterg\w* sters scot scoate taie schimb\w* inapoi altceva alt alta altul altfel`,
  String.raw`altundeva renunt\w* abandon\w* pas pasez grabit nesigur\w? provizoriu deocamdata`,
  String.raw`eventual caut uit verific\w* pacat merge voie valid\w? valabil\w? exista wait`,
  String.raw`oops undo cancel\w* back wrong mistake scratch forget nvm actually chang\w+`,
);

/** A clause that is about the move, and not about the weather. */
const POINTS_AT_IT = anyOf(
  String.raw`asta aia ala ast[ae]a aceasta acest\w* ea il l acolo o$ mutar\w+ cuvant\w*`,
  String.raw`mesaj\w* pun it that this move word`,
);

/** Doubts that are about something else: the pass that was not said, or the poor letters. */
const BESIDE_THE_POINT = [
  /\b(?:era|eram|aproape|voiam|vroiam|vrut|credeam|almost|nearly)(?: \w+){0,5} pas\w*/g,
  /\b(?:nu|n am)(?: mai| am)? (?:zic|zis|dau|dat|spun) pas\b/g,
  /\b(?:nu|n|nam)(?: prea| mai)?(?: am| pot)? (?:gas\w+|avut|aveam)(?: \w+){0,3}/g,
  /\b(?:nu|n|nam)(?: \w+){0,3} (?:nimic|vocal\w+|consoan\w+|semnal|net|timp|ce (?:sa )?\w+)/g,
  /\bnu te supara\b/g,
  /\b(?:hai|reusit|decis|hotarat|ales) sa\b/g,
  /\b(?:tura|turul|data) asta\b/g,
  /\b(?:tu )?ce (?:mai )?faci ?\?/g,
];

/** Straight after a move, these judge it or put it off: `e prea slab`, `mai târziu`, `dar…`. */
const QUALIFIES =
  /^[\s.,]*(?:(?:dar|insa|but) |(?:e|este|is) (?!rand|tura|mutarea mea|gata))|^ *(?:mai tarziu|maine|diseara|dupa)/;
const PUTS = anyOf(
  "pun pus bag bagat joc jucat gasit facut scris ales aleg iata uite gresit fapt",
  String.raw`corect\w* put play played`,
);

const CLAUSE_END = /[.,;!\n]|[^ -~§]|\b(?:dar|insa|ci|deci|asa ca|but|so)\b/;

/** @param {string} word */
export const isEveryday = (word) => EVERYDAY.has(word.toLowerCase());

/** @param {string} talk */
const spoken = (talk) => {
  const said = talk
    .toLowerCase()
    .replace(/([a-z])\1{2,}/g, "$1")
    .replace(/\bnuu\b/g, "nu")
    .replace(/[-'’"„”“*_()\s]+/g, (gap) => (gap.includes("\n") ? "\n" : " "))
    .replace(/[🤔❓❔❌🚫👎~]/gu, "?");
  return BESIDE_THE_POINT.reduce((rest, aside) => rest.replace(aside, " "), said);
};

/** @param {string} said */
const clausesOf = (said) =>
  said
    .replace(/\?/g, "?.")
    .split(CLAUSE_END)
    .map((clause) => clause.trim());

/** @param {string} said */
const hasOtherWords = (said) => (said.match(/[a-z]{2,}/g) ?? []).some((word) => !isEveryday(word));

/** @param {string} clause `Nu.` `Nu pun asta.` `Doar un exemplu.` */
const announcesADoubt = (clause) =>
  IMAGINES.test(clause) ||
  /^(?:nu|no)$/.test(clause) ||
  (POINTS_AT_IT.test(clause) && (DENIES.test(clause) || clause.includes("?")));

/** @param {string} clause */
const takesBack = (clause) =>
  clause.includes("?") ||
  TAKES_BACK.test(clause) ||
  (POINTS_AT_IT.test(clause) && hasOtherWords(clause));

/**
 * - `bare`: there is nothing but the move.
 * - `plain`: the rest is what is said of any move.
 * - `chatty`: there are other words beside it, and none of them is a doubt.
 * - `strange`: other words lead up to it, and none of them says that it is played.
 * - `doubtful`: it denies the move, asks about it, imagines it or takes it back.
 * @typedef {"bare" | "plain" | "chatty" | "strange" | "doubtful"} Tone
 */

/**
 * @param {string} talk A message, with the parts of its move crossed out.
 * @returns {Tone}
 */
export const toneOf = (talk) => {
  const said = spoken(talk);
  const [first, last] = [said.indexOf(CROSSED), said.lastIndexOf(CROSSED)];
  const earlier = clausesOf(said.slice(0, first));
  const opening = earlier.pop() ?? "";
  const lead = `${opening} ${said.slice(first, last)}`;
  const sequel = said.slice(last + 1);
  const later = clausesOf(sequel);
  const isDoubtful =
    earlier.some(announcesADoubt) ||
    LEADS_AWAY.test(lead) ||
    lead.includes("?") ||
    QUALIFIES.test(sequel) ||
    later.some(takesBack);
  if (isDoubtful) return "doubtful";
  if (hasOtherWords(opening) && !PUTS.test(lead)) return "strange";
  if (hasOtherWords(`${lead} ${later[0]}`)) return "chatty";
  return /[^\s§.,:;=+*/()-]/.test(talk) ? "plain" : "bare";
};

/** @param {Tone} tone */
export const hasOtherTalk = (tone) => tone === "chatty" || tone === "strange";

/** @param {string} text A message after the one that counts. */
export const isSecondThought = (text) => toneOf(`${CROSSED}. ${text}`) === "doubtful";
