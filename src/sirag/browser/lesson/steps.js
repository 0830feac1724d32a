// What the lesson teaches, on the rulebook's example.

import { _, points } from "../language.js";
import { play, start } from "../rules/game.js";
import { CENTRE, parsePosition, squareName } from "../rules/position.js";
import { premiumAt } from "../rules/scoring.js";
import { valueOf } from "../rules/tiles.js";
import { nextLetters } from "../rules/turn.js";

/**
 * @import { Game } from "../rules/game.js"
 * @import { Position } from "../rules/position.js"
 * @import { Player, Turn } from "../rules/turn.js"
 *
 * @typedef {object} Scene
 * @property {Game} game
 * @property {Player} [player] Whose rack shows; none hides it.
 * @property {string} [caption] The line under the board.
 * @property {number[]} [marked] Squares that the line speaks of.
 *
 * @typedef {object} Placing A word to put down.
 * @property {"word"} kind
 * @property {Turn} turn
 *
 * @typedef {object} Question
 * @property {"square" | "beads" | "pieces" | "sheet"} kind What is tapped to answer it.
 * @property {string[]} [options]
 * @property {string} answer A right one.
 * @property {(given: string) => string} mistake Nothing, if it is right too.
 *
 * @typedef {Scene & {line: string} & (Placing | Question)} Task
 * @typedef {{tasks: Task[], praise: string, after: Scene}} Step
 */

const STRING =
  "INETCUVRIVOTIPETMANESOTDAEDLLB?UZAEGAPTDBEPHATORLRAIMXNETIIUPINFCERILSUAEAICON?GMASUJROASCFNRRSCIAUD";
const BEADS_OFFERED = 7;

/** @param {string} name */
const at = (name) => /** @type {Position} */ (parsePosition(name));

/** @type {(game: Game, position: string, word: string) => [Game, Turn]} */
const played = (game, position, word) => {
  const after = play(game, { position: at(position), word });
  return [after, after.turns[game.turns.length]];
};

const empty = start(STRING);
const [afterTry, firstTry] = played(empty, "H8", "VENIT");
const [afterVenit, venit] = played(empty, "H4", "VENIT");
const [afterTiv, tiv] = played(afterVenit, "G5", "TIV");
const [afterVant] = played(afterTiv, "4H", "VANT");

/** @type {Step} */
const star = {
  tasks: [
    {
      kind: "square",
      game: empty,
      line: _("Every game begins on the star. Tap it!"),
      answer: squareName(CENTRE),
      mistake: () => _("Not that one. The star is right in the middle."),
    },
  ],
  praise: _("Yes! The first word always covers the star."),
  after: { game: empty, marked: [CENTRE] },
};

/** @type {Step} */
const firstWord = {
  tasks: [
    {
      kind: "word",
      game: empty,
      player: "A",
      turn: firstTry,
      line: _("Let's make VENIT. Tap the V, then the star."),
    },
  ],
  praise: _("%(points)s! Each tile has its points in its corner.", {
    points: points(firstTry.score.points),
  }),
  after: { game: afterTry },
};

/** @param {string} given */
const unlessTripleWord = (given) => {
  const { letter, word } = premiumAt(at(given).square);
  if (word === 3) return "";
  if (word === 2) return _("That one doubles the word. Look for 3W, in a corner.");
  if (letter > 1) return _("That one multiplies just one letter. Look for 3W, in a corner.");
  return _("That one is a plain square. Look for 3W, in a corner.");
};

/** @type {Step} */
const premiums = {
  tasks: [
    {
      kind: "square",
      game: empty,
      line: _("2L doubles a letter, and 2W a word. Which square triples a word?"),
      answer: "A1",
      mistake: unlessTripleWord,
    },
    {
      kind: "word",
      game: empty,
      player: "A",
      turn: venit,
      line: _("Yes! Now double the V, worth %(value)d. This time, tap the framed square first.", {
        value: valueOf("V"),
      }),
    },
  ],
  praise: _("%(now)d instead of %(before)d! The V counts twice, and the star doubles the word.", {
    now: venit.score.points,
    before: firstTry.score.points,
  }),
  after: { game: afterVenit, caption: `(8×2 + 1 + 1 + 1 + 1) × 2 = ${venit.score.points}` },
};

/** @type {(taken: number) => Game} */
const drawing = (taken) => ({
  ...afterVenit,
  racks: { ...afterVenit.racks, A: venit.kept + venit.drawn.slice(0, taken) },
});

/** @type {Step} */
const string = {
  tasks: [...venit.drawn].map((answer, taken) => ({
    kind: "beads",
    game: drawing(taken),
    player: "A",
    line: taken
      ? _("Go on, in order. Still to take: %(count)d.", { count: venit.drawn.length - taken })
      : _("You put down 5 tiles, so take 5 from the string. Start on the left."),
    options: [...empty.remaining.slice(taken, taken + BEADS_OFFERED)],
    answer,
    mistake: () => _("No skipping! Take the first bead on the left: %(answer)s.", { answer }),
  })),
  praise: _("There is no bag: you both see which letters come next."),
  after: { game: afterVenit, player: "A" },
};

/** @type {Step} */
const joining = {
  tasks: [
    {
      kind: "word",
      game: afterVenit,
      player: "B",
      turn: tiv,
      line: _("Now you are Blue. A new word must touch the others: put TIV above VENIT."),
    },
  ],
  praise: _("%(points)s, with just three tiles! How did that happen?", {
    points: points(tiv.score.points),
  }),
  after: { game: afterTiv },
};

/** @type {Step} */
const crossWords = {
  tasks: [
    {
      kind: "pieces",
      game: afterTiv,
      line: _("TIV also made three words that run down. Which of these is one?"),
      options: ["NU", "IN", "TU"],
      answer: "IN",
      mistake: (word) => _("%(word)s isn't on the board. Read down from the I of TIV.", { word }),
    },
  ],
  praise: _("Yes! Every new word brings points, so each must be a real word."),
  after: {
    game: afterTiv,
    marked: [at("G6").square, at("H6").square],
    caption: `${tiv.score.words.map((one) => `${one.word} ${one.points}`).join(" + ")} = ${tiv.score.points}`,
  },
};

/** @type {Step} */
const squares = {
  tasks: [
    {
      kind: "square",
      game: afterTiv,
      line: _("Rows have letters, and columns have numbers. Tap H4."),
      answer: "H4",
      mistake: (square) =>
        square.startsWith("H")
          ? _("That is %(square)s. The row is right! Now find the 4, at the top.", { square })
          : _("That is %(square)s. First find the H, on the left.", { square }),
    },
  ],
  praise: _("Yes, VENIT starts on H4. With the letter first, a word runs across."),
  after: { game: afterTiv, caption: "H4 → VENIT", marked: [at("H4").square] },
};

/** @type {Step} */
const direction = {
  tasks: [
    {
      kind: "pieces",
      game: afterVant,
      line: _("VANT starts on the same square, but runs down. How would you write it?"),
      options: ["H4 VANT", "4H VANT"],
      answer: "4H VANT",
      mistake: () => _("H4 runs across, like VENIT. To run down, the number comes first."),
    },
  ],
  praise: _("Yes: H4 across, 4H down. And tiles have no accents, so VÂNT is VANT."),
  after: { game: afterVant, caption: "H4 → VENIT · 4H ↓ VANT" },
};

const PARTS = [
  ["H4", _("Now tell your partner. The message starts with the place of the word.")],
  [venit.move.word, _("Then comes the word.")],
  [String(venit.score.points), _("Then its points.")],
  [nextLetters(venit), _("Last, the letters that you kept + those that you took.")],
].map(([piece, line]) => ({ piece, line }));

/** @param {number} count How many of its parts are written. */
const messageSoFar = (count) => {
  const [place, word, score, letters] = PARTS.map(({ piece }, at) => (at < count ? piece : "___"));
  return `Tur 1. ${place} ${word} ${score}. ${letters}`;
};

/** @param {string} piece */
const meaningOf = (piece) =>
  [
    _("%(piece)s is the place.", { piece }),
    _("%(piece)s is the word.", { piece }),
    _("%(piece)s is the score.", { piece }),
    _("%(piece)s are your letters for the next turn.", { piece }),
  ][PARTS.findIndex((part) => part.piece === piece)];

/** @type {Step} */
const message = {
  tasks: PARTS.map(({ piece, line }, count) => ({
    kind: "pieces",
    game: afterVenit,
    caption: messageSoFar(count),
    line,
    options: [2, 0, 3, 1].map((at) => PARTS[at].piece),
    answer: piece,
    mistake: (given) => `${meaningOf(given)} ${count ? line : _("First comes the place.")}`,
  })),
  praise: _("That is the whole move! On a phone, Șirag writes the message for you."),
  after: { game: afterVenit, caption: messageSoFar(PARTS.length) },
};

/** @type {Step} */
const sheet = {
  tasks: [
    {
      kind: "sheet",
      game: afterVenit,
      line: _("On paper, each of you writes all the moves on a sheet. Where does Blue's TIV go?"),
      answer: "B1",
      mistake: (cell) =>
        cell.startsWith("A")
          ? _("That is Red's side. Blue writes on the right.")
          : _("The right side! But TIV is Blue's turn 1."),
    },
  ],
  praise: _("Yes! In the string, strike out the tiles put down, and underline those taken."),
  after: { game: afterTiv },
};

export const STEPS = [
  star,
  firstWord,
  premiums,
  string,
  joining,
  crossWords,
  squares,
  direction,
  message,
  sheet,
];

/** @type {(question: Question, given: string) => string} */
export const mistakeIn = ({ answer, mistake }, given) => (given === answer ? "" : mistake(given));
