// What stands under the teacher's line for each kind of task. A stage reports; it never judges.

import { createExercise } from "../board/exercise.js";
import { sumOf } from "../board/rack.js";
import { laidLetters } from "../board/state.js";
import { button, element } from "../dom.js";
import { _ } from "../language.js";
import { squareName } from "../rules/position.js";
import { paperSheet } from "./sheet.js";
import { steer } from "./steering.js";

/**
 * @import { Scratch } from "../board/state.js"
 * @import { Placing, Question, Scene, Task } from "./steps.js"
 *
 * @typedef {object} Teacher
 * @property {(line: string, mood?: "good" | "warning") => void} say
 * @property {(given: string) => void} hear An answer to a question.
 * @property {() => void} goOn
 *
 * @typedef {object} Stage
 * @property {HTMLElement} root
 * @property {() => void} [reveal] Shows the answer.
 * @property {HTMLElement | null} start Where a keyboard begins.
 */

/**
 * A board whose tiles stay where they are.
 * @type {(scene: Scene, action: HTMLElement, onSquare?: (name: string) => void)
 *   => ReturnType<typeof createExercise>}
 */
const heldBoard = ({ game, player, caption, marked = [] }, action, onSquare) => {
  const showCaption = () => board.say(caption && element("b", "tiles", caption));
  /** @param {Scratch} scratch */
  const onChange = (scratch) => (laidLetters(scratch).size ? board.lay() : showCaption());
  const board = createExercise({
    game,
    player: player ?? "A",
    label: "",
    buttons: [action],
    onChange,
  });
  /** @param {Event} event */
  const intercept = (event) => {
    const square = board.parts.cells.findIndex((cell) => cell === event.target);
    if (square < 0 || (event instanceof KeyboardEvent && ![" ", "Enter"].includes(event.key)))
      return;
    event.stopPropagation();
    event.preventDefault();
    onSquare?.(squareName(square));
  };
  for (const type of ["click", "keydown"])
    board.parts.table.addEventListener(type, intercept, true);
  board.root.dataset.held = player ? "rack" : "";
  for (const tile of board.parts.rack.children) tile.setAttribute("disabled", "");
  board.point(marked);
  showCaption();
  return board;
};

/** @type {(sheet: HTMLElement, action: HTMLElement) => HTMLElement} */
const onPaper = (sheet, action) =>
  element(
    "div",
    "play",
    element("div", "illustration", sheet),
    element("div", "hand", element("div", "actions", action)),
  );

/** @type {(root: HTMLElement, answer: string) => Stage} */
const withButtons = (root, answer) => ({
  root,
  reveal: () => root.querySelector(`[value="${answer}"]`)?.toggleAttribute("data-pointed", true),
  start: root.querySelector("button[value]"),
});

/** @type {(task: Scene & Question, teacher: Teacher, help: HTMLElement) => Stage} */
const choosing = (task, { hear, say }, help) => {
  const board = heldBoard(task, help, () =>
    say(_("Choose the answer under the board."), "warning"),
  );
  const options = (task.options ?? []).map((option) => {
    const piece = button(option, () => hear(option), task.kind === "beads" ? "bead" : "tiles");
    piece.value = option;
    return piece;
  });
  board.root.dataset.kind = task.kind;
  board.parts.rack.before(element("div", "tray", ...options));
  return withButtons(board.root, task.answer);
};

/** @type {(task: Scene & Question, teacher: Teacher, help: HTMLElement) => Stage} */
const finding = (task, { hear }, help) => {
  const { root, point, parts } = heldBoard(task, help, hear);
  const square = parts.cells.findIndex((cell) => cell.dataset.square === task.answer);
  return { root, reveal: () => point([square]), start: root.querySelector("td[tabindex='0']") };
};

/** @type {(task: Scene & Placing, teacher: Teacher, help: HTMLElement) => Stage} */
const placing = ({ game, turn }, { say, goOn }, help) => {
  const wanted = turn.placement?.placed ?? new Map();
  let [slip, down] = ["", 0];
  /** @param {Scratch} scratch */
  const onChange = (scratch) => {
    const { mistake, isChanged, square, letter } = steer(scratch, turn);
    const { act, cells, table } = board.parts;
    if (isChanged) {
      slip = mistake;
      return act(() => {});
    }
    const [before, isDone] = [down, !letter];
    down = laidLetters(scratch).size;
    if (isDone) say(_("%(word)s! Now tap “Play”.", { word: turn.move.word }));
    else if (slip) say(slip, "warning");
    else if (scratch.cursor)
      say(_("Now just tap the %(letter)s: it goes to the arrow.", { letter }));
    else if (down !== before) say(_("Now tap the %(letter)s, then the framed square.", { letter }));
    if (slip && table.contains(document.activeElement)) cells[square]?.focus();
    slip = "";
    board.point([square], scratch.chosen ? "" : letter);
    // A screen reader sees no frame.
    const framed = element("span", "unseen", `${letter}: ${squareName(square)}`);
    board.say(isDone ? element("b", {}, sumOf(turn.score)) : framed);
    board.root.toggleAttribute("data-done", isDone);
    if (isDone && board.root.contains(document.activeElement))
      /** @type {HTMLElement} */ (board.root.querySelector(".main")).focus();
  };
  const board = createExercise({
    game,
    player: turn.player,
    label: _("Play"),
    run: goOn,
    buttons: [help],
    onChange,
  });
  board.lay();
  const [first] = wanted.keys();
  return { root: board.root, reveal: () => board.lay(wanted), start: board.parts.cells[first] };
};

/** @type {(task: Task, teacher: Teacher, help: HTMLElement) => Stage} */
export const stageFor = (task, teacher, help) => {
  if (task.kind === "word") return placing(task, teacher, help);
  if (task.kind === "square") return finding(task, teacher, help);
  if (task.kind !== "sheet") return choosing(task, teacher, help);
  return withButtons(onPaper(paperSheet(task.game, teacher.hear), help), task.answer);
};

/** @type {(scene: Scene, isOnPaper: boolean, next: HTMLElement) => Stage} */
export const stageAfter = (scene, isOnPaper, next) => ({
  root: isOnPaper ? onPaper(paperSheet(scene.game), next) : heldBoard(scene, next).root,
  start: next,
});
