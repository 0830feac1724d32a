// A practice game's screen: the board, with hints and a way to take a move back.

import { carrierNamed } from "../app/carriers.js";
import { createBoard } from "../board/board.js";
import { showLastLook } from "../board/last_look.js";
import { showString } from "../board/necklace.js";
import { doubtAbout, wordsOf } from "../board/remarks.js";
import { snapshotOf } from "../carriers/practice.js";
import { button, element, icon, iconButton, paragraph } from "../dom.js";
import { header, scoreboard } from "../game/header.js";
import { entryButton } from "../game/menu.js";
import { namesOf } from "../game/names.js";
import { openPanel } from "../game/panels.js";
import { gameScreen } from "../game/screen.js";
import { statusOf } from "../game/status.js";
import { _ } from "../language.js";
import { stopOffering } from "../lesson/offer.js";
import { closePanel, showPanel } from "../panel.js";
import { onTurn, turnOf } from "../rules/game.js";
import { PASS } from "../rules/turn.js";
import { doubtsFor } from "../words/doubts.js";
import { graphAt } from "../words/shelf.js";
import { noHelp, wouldHelp } from "./guard.js";
import { createHints } from "./hints.js";
import { loadStyles, lookUpButton } from "./parts.js";
import { takeOver } from "./practice_commands.js";
import { practiceEnding } from "./practice_ending.js";
import { ask } from "./thread.js";

/**
 * @import { Table } from "../app/table.js"
 * @import { Snapshot } from "../carriers/snapshot.js"
 * @import { Entry } from "../game/menu.js"
 * @import { Player, Turn } from "../rules/turn.js"
 */

// The child sees her own word land before the answer does.
const PAUSE_BEFORE_ANSWERING = 250;

/** @type {(table: Table, turn: Turn) => Promise<unknown>} */
const offerMove = async (table, turn) => {
  const { snapshot } = table;
  // Here nobody else can object to a word, so a slow list is waited for.
  await graphAt(snapshot.words.graph);
  const unknown = turn.placement ? await doubtsFor(snapshot)(wordsOf(turn)) : [];
  const send = () => {
    stopOffering();
    table.send({ kind: "move", move: turn.move });
  };
  if (unknown?.length && snapshot.words.isStrict) {
    return showPanel(
      _("Let's look for another word."),
      paragraph(doubtAbout(unknown), "warning"),
      button(_("Back to the game"), closePanel, "primary main wide"),
    );
  }
  // A practice move can be taken back, so it stops only for a warning or a cheer.
  if (turn.placement && !turn.score.bonus && unknown?.length === 0) return send();
  return showLastLook(snapshot.game, turn, "", async () => unknown, send);
};

/** @param {Snapshot} snapshot */
const hintFor = async ({ game, words }) => {
  const [isLive, answer] = await Promise.all([
    wouldHelp("move", game),
    ask(words, "findable", game),
  ]);
  if (isLive) throw noHelp();
  return answer;
};

/** @type {(table: Table, me: Player) => HTMLElement} */
const boardOf = (table, me) => {
  const { snapshot, names } = table;
  const { game, may } = snapshot;
  const isMyTurn = may.includes("move");
  const hints = createHints(() => hintFor(snapshot));
  /** @param {Turn} turn */
  const run = (turn) => offerMove(table, turn);
  const undoLabel = element(
    "span",
    {},
    _("Undo"),
    element("span", "unseen", ` ${_("my last move")}`),
  );
  return createBoard({
    game,
    player: me,
    names,
    doubts: doubtsFor(snapshot),
    action: isMyTurn ? { label: _("Play"), run } : null,
    buttons: [
      may.includes("undo") &&
        button([icon("undo"), undoLabel], () => table.send({ kind: "undo" }), "undo"),
      isMyTurn && hints.control,
      isMyTurn && button(_("Pass"), () => run(turnOf(game, me, PASS))),
    ],
    draftKey: `sirag:draft:${snapshot.id}`,
    onReady: hints.attach,
    onChange: hints.follow,
  });
};

/** @param {Table} table */
const askToStop = (table) => {
  const stop = () => {
    closePanel();
    table.send({ kind: "resign" });
  };
  showPanel(
    _("Stop this game"),
    paragraph(_("The game ends now, and %(name)s wins it.", { name: "Șirag" })),
    button(_("No, play on"), closePanel, "primary main wide"),
    button(_("Yes, resign"), stop, "wide"),
  );
};

/** @param {Table} table */
const showMenu = (table) => {
  const { game, may } = table.snapshot;
  /** @type {Entry[]} */
  const entries = [
    { icon: "robot", label: _("Another level"), open: () => table.open("#practice") },
    { icon: "string", label: _("The tile string"), open: () => showString(game, table.names) },
    { icon: "help", label: _("How to play"), open: () => openPanel(table, "help") },
  ];
  if (may.includes("resign")) {
    entries.push({ icon: "flag", label: _("Stop this game"), open: () => askToStop(table) });
  }
  showPanel(_("More"), element("div", "menu", ...entries.map((entry) => entryButton(entry))));
};

/** @param {Table} table */
const notesOf = (table) => {
  const { sentence, snapshot } = table;
  const askAgain = button(_("Try again"), () => table.send({ kind: "prompt" }));
  const alert = element(
    "p",
    { class: "note", role: "alert" },
    element("span", {}, sentence),
    snapshot.may.includes("prompt") && askAgain,
  );
  const unsaved = _("This phone can't keep the game, so it ends when you close the page.");
  return element(
    "div",
    "notes",
    sentence && alert,
    snapshot.troubles.length > 0 && paragraph(unsaved, "note"),
  );
};

/** @type {(given: Table) => Promise<HTMLElement[]>} */
export const practiceScreen = async (given) => {
  const { me } = given.snapshot;
  if (!me) return gameScreen(given);
  await Promise.all([loadStyles(), carrierNamed("practice")]);
  const snapshot = snapshotOf(takeOver(given.snapshot));
  const table = { ...given, snapshot, names: namesOf(snapshot) };
  // After a refusal the child says when to ask again.
  if (snapshot.may.includes("prompt") && !table.refusal) {
    setTimeout(() => table.send({ kind: "prompt" }), PAUSE_BEFORE_ANSWERING);
  }
  const top = header(
    table,
    statusOf(snapshot),
    iconButton("list", _("Moves"), () => openPanel(table, "moves")),
    lookUpButton(snapshot),
    iconButton("menu", _("More"), () => showMenu(table)),
  );
  const body = onTurn(snapshot.game) ? [boardOf(table, me)] : await practiceEnding(table);
  return [element("main", "practice", top, scoreboard(table), notesOf(table), ...body)];
};
