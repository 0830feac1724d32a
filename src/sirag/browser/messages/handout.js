// The arbiter's message to a child on paper: as `web/desk/handouts.py` words it in either language,
// or as a person types it.

import { plain } from "../rules/tiles.js";
import { byPlayer } from "../rules/turn.js";
import { stringIn } from "./tile_strings.js";

/**
 * @import { Player } from "../rules/turn.js"
 *
 * @typedef {object} HandedGame
 * @property {string} string
 * @property {Record<Player, string>} names Empty where the message doesn't tell.
 * @property {Player | null} receiver The child whom the desk's message greets.
 * @property {number | null} round
 */

const A_GREETING = /(?:Salut|Hello), ([^\n!]{1,60})! (?:Vești de la|News from)/;
const A_GAME = new RegExp(
  String.raw`(?:Runda|Round) (?<round>\d+), (?:cu|with) (?<partner>.{1,200}): ` +
    String.raw`(?:ești|you are) (?<colour>ROȘU|RED|ALBASTRU|BLUE).{0,60}\s{1,4}` +
    String.raw`Șir:(?<tiles>[A-Z? ]{100,140})`,
  "g",
);
/** A phone number or an e-mail address, and not a tag such as “(Cluj)”. */
const A_CONTACT = / \((?:[+\d][\d ().-]{5,}|[^()]*@[^()]*)\)$/;

const NAME = String.raw`(\p{Lu}[\p{Ll}-]{1,20}(?: \p{Lu}[\p{Ll}-]{1,20}){0,2})`;
const COLOURS = {
  A: "(?:[Rr]o[sșş]u|RO[SȘŞ]U|[Rr]ed|RED)",
  B: "(?:[Aa]lbastru|ALBASTRU|[Bb]lue|BLUE)",
};

/** @type {(pasted: string) => HandedGame[]} One message holds all the games that a child has. */
const desksGamesIn = (pasted) => {
  const own = A_GREETING.exec(pasted)?.[1] ?? "";
  return [...pasted.matchAll(A_GAME)].flatMap(({ groups = {} }) => {
    const string = stringIn(groups.tiles)?.string;
    if (!string) return [];
    const partner = groups.partner.replace(A_CONTACT, "");
    const isRed = ["ROȘU", "RED"].includes(groups.colour);
    const names = isRed ? { A: own, B: partner } : { A: partner, B: own };
    return [{ string, names, receiver: isRed ? "A" : "B", round: Number(groups.round) }];
  });
};

/** @type {(pasted: string) => Record<Player, string>} `Roșu: Ana`, `Ana (roșu)` or `Ana e roșu`. */
const typedNamesIn = (pasted) => {
  const names = byPlayer((player) => {
    const colour = COLOURS[player];
    const after = new RegExp(String.raw`${colour}l?\)? ?[:=] ?${NAME}`, "u");
    const before = new RegExp(
      String.raw`${NAME} (?:\(|(?:[-–]|e|este|is|joac[aă] cu) )${colour}`,
      "u",
    );
    return (after.exec(pasted) ?? before.exec(pasted))?.[1] ?? "";
  });
  const isAPronoun = Object.values(names).some((name) => /^(tu|eu|el|ea)$/i.test(plain(name)));
  return isAPronoun ? { A: "", B: "" } : names;
};

/**
 * One for each of the paste's strings, or more where the desk gave one string to several games.
 * @type {(pasted: string, strings: string[]) => HandedGame[]}
 */
export const handedGamesIn = (pasted, strings) => {
  const desks = desksGamesIn(pasted);
  const names = strings.length === 1 ? typedNamesIn(pasted) : { A: "", B: "" };
  return strings.flatMap((string) => {
    const byRound = new Map(
      desks.filter((game) => game.string === string).map((game) => [game.round, game]),
    );
    return byRound.size ? [...byRound.values()] : [{ string, names, receiver: null, round: null }];
  });
};
