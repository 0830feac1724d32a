// The board that a player plays on: its parts put together.

import { afterPaint, button, element, fill, form, icon } from "../dom.js";
import { _ } from "../language.js";
import { IllegalMove } from "../rules/errors.js";
import { onTurn } from "../rules/game.js";
import { load, save } from "../storage.js";
import { drawBeads } from "./beads.js";
import { createGrid } from "./grid.js";
import { listen } from "./input.js";
import { createLens } from "./lens.js";
import { askJoker, drawRack } from "./rack.js";
import { doubtAbout, remarkOn, wordsOf } from "./remarks.js";
import * as state from "./state.js";

/**
 * @import { Game } from "../rules/game.js"
 * @import { Player, Turn } from "../rules/turn.js"
 * @import { Idea } from "./ideas.js"
 * @import { Scratch } from "./state.js"
 *
 * @typedef {(words: string[]) => Promise<string[] | null>} Doubts Null if no list can be asked.
 * @typedef {{rack: string, order: string, letters: Idea, ideas: Idea[]}} Draft
 *
 * @typedef {import("./input.js").Surface & {remark: HTMLElement}} Parts
 *
 * @typedef {object} Options
 * @property {Game} game
 * @property {Player} player
 * @property {import("./beads.js").Names} names
 * @property {Doubts} doubts
 * @property {{label: string, run: (turn: Turn) => void} | null} action None while the player waits.
 * @property {import("../dom.js").Child[]} buttons They stand beside the action.
 * @property {string} [draftKey] Where the tiles are kept over a reload.
 * @property {Iterable<[number, string]>} [letters] Tiles to start with.
 * @property {string} [typed] Or a move to start with.
 * @property {boolean} [isBare] Without the row of tools.
 * @property {(parts: Parts) => void} [onReady] For `guide.js`.
 * @property {(scratch: Scratch) => void} [onChange]
 */

/** @param {Options} options */
const restored = ({ game, player, draftKey, letters }) => {
  const scratch = state.scratchOf(game, player);
  /** @type {Draft | null} */
  const saved = draftKey ? load(draftKey) : null;
  const draft = saved?.rack === game.racks[player] && saved.order ? saved : null;
  for (const face of draft?.order ?? "") {
    const tile = scratch.tiles.find((one) => one.face === face);
    if (tile) state.moveOnRack(scratch, tile, scratch.tiles.length);
  }
  state.lay(scratch, letters ?? draft?.letters);
  return { scratch, ideas: draft?.ideas ?? [] };
};

/** @param {Options} options */
export const createBoard = (options) => {
  const { names, action, draftKey } = options;
  let { scratch, ideas } = restored(options);
  const real = scratch;
  const { table, cells, draw: drawGrid } = createGrid(_("The board"));
  const lens = createLens(table);
  lens.frame.classList.toggle("has-tools", !options.isBare);
  const remark = element("p", { class: "trial", role: "status" });
  const rack = element("div", { class: "rack", role: "group", "aria-label": _("Your tiles") });
  const showString = async () => (await import("./necklace.js")).showString(scratch.game, names);
  const thread = button("", showString, "thread");

  const keepDraft = () => {
    const order = real.tiles.map(({ face }) => face).join("");
    const letters = [...state.laidLetters(real)];
    if (draftKey) save(draftKey, { rack: real.game.racks[real.player], order, letters, ideas });
  };

  /** @type {(turn: Turn, line: Element) => Promise<void>} */
  const addDoubts = async (turn, line) => {
    const unknown = await options.doubts(wordsOf(turn));
    if (line.isConnected && unknown?.length)
      line.after(element("span", "error", doubtAbout(unknown)));
  };

  const draw = () => {
    const { game, player, cursor, behind } = scratch;
    const [tried, trial] = [state.laidLetters(scratch), state.trialOf(scratch)];
    const turn = trial instanceof IllegalMove ? null : trial;
    const line = remarkOn(scratch, trial, names);
    fill(remark, line);
    main.textContent = `${action?.label}${turn ? ` · ${turn.score.points} p` : ""}`;
    main.classList.toggle("primary", Boolean(turn));
    drawGrid(game, { tried, cursor });
    drawRack(rack, scratch);
    // Off turn the partner draws first, so nobody knows which beads would come.
    drawBeads(thread, game.remaining, onTurn(game) === player ? tried.size : 0);
    root.className = `play ${player}${behind ? " ahead" : ""}`;
    actions.hidden = Boolean(behind);
    returning.hidden = !behind;
    lens.follow(
      tried.size
        ? [...tried.keys(), ...(cursor ? [cursor.square] : [])].map((at) => cells[at])
        : [],
    );
    afterPaint(() => {
      keepDraft();
      if (turn) addDoubts(turn, line);
    });
  };

  /** @param {(scratch: Scratch) => void} change */
  const act = (change) => {
    change(scratch);
    const { joker } = scratch;
    scratch.joker = null;
    field.value = "";
    draw();
    options.onChange?.(scratch);
    if (joker)
      askJoker((letter) => act(() => state.put(scratch, joker.tile, joker.square, letter)));
  };

  /** @param {string} [sentence] */
  const nudge = (sentence) => {
    if (sentence) fill(remark, element("span", {}, sentence));
    remark.animate({ background: ["var(--tile)", "transparent"] }, 900);
  };

  const run = () => {
    const trial = state.trialOf(scratch);
    if (!action || scratch.behind) return;
    if (trial && !(trial instanceof IllegalMove)) action.run(trial);
    else nudge(trial || field.value ? "" : _("Put down at least one new tile."));
  };

  const lookAhead = () => {
    const next = state.lookAhead(scratch);
    if (next) act(() => (scratch = next));
    else nudge(_("Put down a word first. Then you can try the answer to it."));
  };

  const type = async () => {
    const problem = (await import("./typing.js")).layTyped(scratch, field.value);
    draw();
    if (problem) fill(remark, problem);
  };

  const field = element("input", {
    class: "tiles",
    "aria-label": _("Your move, such as H4 VENIT"),
    placeholder: "H4 VENIT",
    maxlength: 200,
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
    oninput: type,
  });
  const typing = form(() => type().then(run), field);
  typing.hidden = true;
  const toggleTyping = () => {
    typing.hidden = !typing.hidden;
    field.focus();
  };

  const compare = async () => {
    /** @param {Idea[]} kept */
    const keep = (kept) => {
      if (scratch === real) ideas = kept;
      keepDraft();
    };
    const { showIdeas } = await import("./ideas.js");
    showIdeas(scratch, ideas, keep, (idea) => act(() => state.lay(scratch, idea)));
  };

  /** @type {[Parameters<typeof icon>[0], string, () => void][]} */
  const tools = [
    ["shuffle", _("Shuffle"), () => act(state.shuffle)],
    ["recall", _("Take back"), () => act(state.lay)],
    ["keys", _("Type"), toggleTyping],
    ["idea", _("Ideas"), compare],
    ["ahead", _("And then?"), lookAhead],
  ];

  const main = button("", run, "main");
  const actions = element("div", "actions", ...options.buttons, action && main);
  const returning = element(
    "div",
    "actions",
    button(_("One move back"), () => act(() => (scratch = scratch.behind ?? real))),
    button(_("Back to the game"), () => act(() => (scratch = real)), "main"),
  );
  const hand = element(
    "div",
    "hand",
    element("div", "remark", remark, lens.toggle),
    typing,
    thread,
    rack,
    !options.isBare &&
      element(
        "div",
        "tools",
        ...tools.map(([name, label, use]) => button([icon(name), label], use, "bare")),
      ),
    actions,
    returning,
  );
  const root = element("div", {}, lens.frame, hand);
  listen({ table, cells, rack, act });
  draw();
  options.onReady?.({ table, cells, rack, act, remark });
  if (options.typed) {
    [field.value, typing.hidden] = [options.typed, false];
    type();
  }
  return root;
};
