// The partner's move as it was understood: on the board, with its slips, before it is written down.

import { stillBoard } from "../board/grid.js";
import { doubtAbout } from "../board/remarks.js";
import { button, element, loadStyle, paragraph } from "../dom.js";
import { _ } from "../language.js";
import { unknownWords } from "../messages/placing.js";
import { replyTo, slipSentences } from "../messages/sentences.js";
import { toneOf } from "../messages/talk.js";
import { closePanel, showPanel } from "../panel.js";
import { wasTakenBack } from "../paper/chat_news.js";
import { play, rewound } from "../rules/game.js";
import { messageOf, moveName, nextLetters } from "../rules/turn.js";
import { showAdmission } from "./admission.js";
import { partnerIn, playsOnPaper } from "./names.js";
import { openPanel } from "./panels.js";

/**
 * @import { Table } from "../app/table.js"
 * @import { Child } from "../dom.js"
 * @import { Reading } from "../messages/readings.js"
 * @import { Doubt as MessageDoubt } from "../messages/turns.js"
 * @import { Pasted } from "./paste.js"
 * @typedef {MessageDoubt | "taken_back"} Doubt
 */

const LONGEST_QUOTE = 160;

/** @param {Pasted} pasted So that the child can judge it. The end of a long one is the news. */
export const quoteOf = ({ text }) => {
  const said = text.trim();
  return element(
    "blockquote",
    {},
    said.length > LONGEST_QUOTE ? `…${said.slice(-LONGEST_QUOTE)}` : said,
  );
};

/** @type {(table: Table, reading: Reading) => boolean} */
const isCorrection = ({ snapshot }, { index }) => index < snapshot.game.turns.length;

/**
 * The reply waits in `untold`, and goes with the holder's next move.
 * @type {(table: Table, reading: Reading) => Promise<unknown>}
 */
const write = async (table, reading) => {
  const { index, turn } = reading;
  const manner = { move: turn.move, forPartner: true, saying: replyTo(reading) || undefined };
  closePanel();
  if (isCorrection(table, reading)) return table.send({ kind: "correct", index, ...manner });
  const after = await table.send({ kind: "move", ...manner });
  return after && playsOnPaper(after.snapshot) && openPanel(after, "entry");
};

/** @type {(table: Table, reading: Reading) => Child} */
const playingOnButton = (table, reading) => {
  const { asWritten: turn, slips } = reading;
  if (!turn) return null;
  const asPlayed = { ...reading, turn, slips: slips.filter(({ kind }) => kind !== "letters") };
  const label = _("We play on with %(letters)s", { letters: nextLetters(turn) || "–" });
  return button(label, () => write(table, asPlayed), "wide");
};

/** @type {(doubt: Doubt, name: string) => string} */
const doubtSentence = (doubt, name) => {
  if (doubt === "place") return _("This place is only my guess. Ask %(name)s first.", { name });
  if (doubt === "turn") return _("This fits only as a correction. Ask %(name)s first.", { name });
  if (doubt === "taken_back")
    return _("This move was taken back. Write it only if %(name)s has played it again.", { name });
  return _("I can't tell whether %(name)s really plays this. Read the message again.", { name });
};

/** @type {(name: string, corrects: boolean, doubt: Doubt | null) => string} */
const titleOf = (name, corrects, doubt) => {
  if (corrects) return _("%(name)s corrects a move", { name });
  return doubt ? _("Did %(name)s play this?", { name }) : _("%(name)s's move", { name });
};

/** @type {(pasted: Pasted, reading: Reading, doubt: Doubt | null, goBack?: () => void) => void} */
const showReading = (pasted, reading, doubt, goBack = pasted.goBack) => {
  const { table } = pasted;
  const { game, words } = table.snapshot;
  const { name } = partnerIn(table.snapshot);
  const { index, turn } = reading;
  const unknown = unknownWords(reading, pasted.isWord);
  const isRefused = words.isStrict && unknown.length > 0;
  const isMain = !doubt && !isRefused;
  const corrects = isCorrection(table, reading);
  const proceed = () =>
    isRefused ? showAdmission(table, turn.move, unknown, true) : write(table, reading);
  const move = `${moveName(turn.move)} ${turn.score.points}`;
  const writing = corrects ? _("See what would change") : _("Write %(move)s", { move });
  const title = titleOf(name, corrects, doubt);
  showPanel(
    title,
    doubt && quoteOf(pasted),
    doubt && doubt !== "several" && paragraph(doubtSentence(doubt, name), "warning"),
    paragraph(messageOf(turn), "message"),
    ...slipSentences(reading).map((sentence) => paragraph(sentence, "warning")),
    unknown.length > 0 && paragraph(doubtAbout(unknown), "warning"),
    reading.slips.length > 0 &&
      paragraph(element("small", {}, _("Your next message will tell %(name)s.", { name }))),
    !isRefused && playingOnButton(table, reading),
    turn.placement &&
      element("figure", {}, stillBoard(play(rewound(game, index), turn.move), title)),
    element(
      "div",
      "actions",
      button(_("Not yet"), goBack),
      button(isRefused ? _("Is it a word?") : writing, proceed, isMain ? "main primary" : ""),
    ),
  ).classList.add("pasted");
};

/** @type {(pasted: Pasted, readings: Reading[]) => void} */
const showChoices = (pasted, readings) => {
  const { name } = partnerIn(pasted.table.snapshot);
  const goBack = () => showChoices(pasted, readings);
  const choices = readings.map((reading) =>
    button(
      messageOf(reading.turn),
      () => showReading(pasted, reading, "several", goBack),
      "tiles wide",
    ),
  );
  const spellings = new Set(readings.map(({ turn }) => moveName(turn.move).toUpperCase()));
  showPanel(
    readings.length > 1 && spellings.size === 1
      ? _("Which tile is the joker?")
      : _("Which move is meant?"),
    quoteOf(pasted),
    paragraph(_("Ask %(name)s, if you can't tell.", { name })),
    ...choices,
  ).classList.add("pasted");
};

/** @type {(table: Table, reading: Reading) => string} Empty if it may be entered. */
const obstacleTo = (table, reading) => {
  const { mayReport, request } = table.snapshot;
  if (mayReport.includes(isCorrection(table, reading) ? "correct" : "move")) return "";
  return request ? _("A question is still open. Settle it first.") : cannotEnter(table);
};

/** @param {Table} table */
export const cannotEnter = ({ snapshot }) =>
  _("You can't enter this for %(name)s now.", { name: partnerIn(snapshot).name });

/**
 * A move with its right score and not a word beside it is written down at once.
 * @type {(pasted: Pasted, move: {readings: Reading[], doubt: Doubt | null}) => Promise<Child[]>}
 */
export const takeMove = async (pasted, { readings, doubt: inTheMessage }) => {
  const [reading] = readings;
  const isOld = wasTakenBack(pasted.table.snapshot, reading.turn);
  const doubt = inTheMessage ?? (isOld ? "taken_back" : null);
  const obstacle = obstacleTo(pasted.table, reading);
  if (obstacle) return [obstacle];
  const isFaultless =
    !doubt && !reading.slips.length && !unknownWords(reading, pasted.isWord).length;
  const isAlone = toneOf(reading.talk) === "bare" && pasted.text.trim().split("\n").length === 1;
  if (isFaultless && isAlone && reading.proofs > 0) {
    await write(pasted.table, reading);
    return [];
  }
  await loadStyle("pasted.css");
  if (doubt === "several") showChoices(pasted, readings);
  else showReading(pasted, reading, doubt);
  return [];
};
