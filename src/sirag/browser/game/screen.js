// A game's screen: whose turn it is, the scores, the most pressing note, and the one thing to do.

import { wordsOf } from "../board/remarks.js";
import { today } from "../days.js";
import { button, element, fill, iconButton, paragraph } from "../dom.js";
import { _ } from "../language.js";
import { offerLesson } from "../lesson/offer.js";
import { lastTurn } from "../rules/game.js";
import { doubtsFor, mayLookUpIn } from "../words/doubts.js";
import { pageWords, stockUp } from "../words/shelf.js";
import { header, scoreboard } from "./header.js";
import { noteOf, phraseOf } from "./notes.js";
import { openPanel } from "./panels.js";
import { myTurn, waiting } from "./playing.js";
import { stageOf } from "./stage.js";
import { dayLine, statusOf } from "./status.js";

/**
 * @import { Table } from "../app/table.js"
 * @import { Snapshot } from "../carriers/snapshot.js"
 * @import { Note } from "./notes.js"
 * @import { Stage } from "./stage.js"
 */

/** @type {Record<Stage, (table: Table) => HTMLElement[] | Promise<HTMLElement[]>>} */
const BODIES = {
  my_turn: myTurn,
  waiting,
  invitation: async (table) => (await import("./invitation.js")).invitationScreen(table),
  question: async (table) => (await import("./request.js")).questionScreen(table),
  asked: async (table) => (await import("./request.js")).askedScreen(table),
  held_move: async (table) => (await import("./held_move.js")).heldMoveScreen(table),
  watching: async (table) => (await import("./watching.js")).watchingScreen(table),
  moved: async (table) => (await import("./moved.js")).movedScreen(table),
  ending: async (table) => (await import("../ending/screen.js")).endingScreen(table),
};

/** @param {Table} table */
const headerOf = (table) => {
  const { snapshot } = table;
  const { text, since } = statusOf(snapshot);
  const detail = [since, dayLine(snapshot)].filter(Boolean).join(" · ");
  const mayLookUp = snapshot.me && mayLookUpIn(snapshot);
  const lookUp = async () => (await import("../words/look_up.js")).showLookUp(snapshot);
  return header(
    table,
    { text, detail },
    iconButton("list", _("Moves"), () => openPanel(table, "moves")),
    mayLookUp && iconButton("search", _("Look up a word"), lookUp),
    iconButton("menu", _("More"), () => openPanel(table, "menu")),
  );
};

/** @type {(table: Table, note: Note) => HTMLElement} */
const noteLine = (table, { text, label, opens, sends }) => {
  const act = () => (opens ? openPanel(table, opens) : sends && table.send(sends));
  return element("p", "note", element("span", {}, text), label && button(label, act));
};

/**
 * The words of the partner's last move that the list lacks, while they can still be questioned.
 * @type {(snapshot: Snapshot) => Promise<string[]>}
 */
const doubtedWords = async (snapshot) => {
  const { me, game, awaited, request } = snapshot;
  const last = lastTurn(game);
  if (!me || !last || last.player === me || !awaited.includes(me) || request) return [];
  return (await doubtsFor(snapshot)(wordsOf(last))) ?? [];
};

/**
 * Where look-ups are forbidden, only a refusal tells that the list lacks a word.
 * @param {Table} table
 */
const alertLine = (table) => {
  const words = table.refusal?.words ?? [];
  const move = table.refusal?.move;
  const forPartner = !table.snapshot.may.includes("move");
  const admit = async () =>
    move && (await import("./admission.js")).showAdmission(table, move, words, forPartner);
  return element(
    "p",
    { class: "note", role: "alert" },
    element("span", {}, table.sentence),
    words.length > 0 && button(_("Ask to admit it"), admit),
  );
};

/** @param {Snapshot} snapshot */
const isFirstMove = (snapshot) => stageOf(snapshot) === "my_turn" && snapshot.game.turns.length < 2;

/** @param {Table} table */
const notesOf = (table) => {
  const { snapshot, sentence } = table;
  const notes = element("div", "notes");
  const alert = sentence && alertLine(table);
  const phrase = phraseOf(snapshot);
  /** @param {string[]} doubted */
  const draw = (doubted) => {
    const note = noteOf(snapshot, { now: today(), doubted });
    const remark = alert || (phrase && paragraph(phrase, "note"));
    fill(notes, remark, note && noteLine(table, note));
    if (!remark && !note && isFirstMove(snapshot)) offerLesson(notes, "#learn");
  };
  draw([]);
  doubtedWords(snapshot).then((doubted) => doubted.length && draw(doubted));
  return notes;
};

/** @type {(table: Table) => Promise<HTMLElement[]>} */
export const gameScreen = async (table) => {
  const stage = stageOf(table.snapshot);
  const body = await BODIES[stage](table);
  const { words } = table.snapshot;
  // A contest on a server may have a list of its own. `app/later.js` sees to the page's.
  if (words.graph !== pageWords().graph && mayLookUpIn(table.snapshot)) stockUp(words);
  const parts = [headerOf(table), scoreboard(table), notesOf(table), ...body];
  return [element("main", { "data-stage": stage }, ...parts)];
};
