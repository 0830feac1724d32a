// Fingers, mice and keys, turned into changes of the scratch board.

import { element } from "../dom.js";
import { CENTRE, OFF_BOARD, step } from "../rules/position.js";
import { plain } from "../rules/tiles.js";
import * as state from "./state.js";

/**
 * @import { Scratch } from "./state.js"
 *
 * @typedef {object} Surface
 * @property {HTMLElement} table
 * @property {HTMLElement[]} cells
 * @property {HTMLElement} rack
 * @property {(change: (scratch: Scratch) => void) => void} act
 */

const TAP_RADIUS = 8;
const ROLES = { tr: "row", td: "gridcell", "thead th": "columnheader", "tbody th": "rowheader" };
/** @type {Record<string, [across: boolean, by: number]>} */
const ARROWS = {
  ArrowUp: [false, -1],
  ArrowDown: [false, 1],
  ArrowLeft: [true, -1],
  ArrowRight: [true, 1],
};

/**
 * A press that hardly moves stays a tap.
 * @type {(down: PointerEvent, now: PointerEvent) => boolean}
 */
const hasStrayed = (down, now) =>
  Math.hypot(now.clientX - down.clientX, now.clientY - down.clientY) >= TAP_RADIUS;

/** @type {(down: PointerEvent, source: HTMLElement, onDrop: (target: Element | null) => void) => void} */
const drag = (down, source, onDrop) => {
  const ghost = element("b", "tile dragged", source.textContent);
  /** @type {Element | null} */
  let under = null;
  source.setPointerCapture(down.pointerId);
  source.onpointermove = (move) => {
    if (!ghost.isConnected && !hasStrayed(down, move)) return;
    const { clientX: x, clientY: y } = move;
    if (!ghost.isConnected) document.body.append(ghost);
    Object.assign(ghost.style, { left: `${x}px`, top: `${y}px` });
    under?.classList.remove("aimed");
    under = document.elementFromPoint(x, y);
    under?.classList.add("aimed");
  };
  source.onpointerup = source.onpointercancel = ({ type }) => {
    source.onpointermove = source.onpointerup = source.onpointercancel = null;
    under?.classList.remove("aimed");
    if (!ghost.isConnected) return;
    ghost.remove();
    // A mouse clicks at the end of its drag.
    source.onclick = (click) => click.stopPropagation();
    setTimeout(() => (source.onclick = null));
    if (type === "pointerup") onDrop(under);
  };
};

/**
 * Clicks as the finger lifts. The mouse events and the focus that a browser makes up before its own
 * click are a third of a tap's work.
 * @param {HTMLElement} surface
 */
const hastenTaps = (surface) => {
  /** @type {PointerEvent | null} */
  let pressed = null;
  surface.addEventListener("pointerdown", (down) => (pressed = down.isPrimary ? down : null));
  surface.addEventListener("pointercancel", () => (pressed = null));
  surface.addEventListener("pointermove", (move) => {
    if (pressed && hasStrayed(pressed, move)) pressed = null;
  });
  surface.addEventListener("touchend", (lifting) => {
    const { target, cancelable } = lifting;
    // Only the browser's own click puts the keyboard away.
    const isTyping = document.activeElement instanceof HTMLInputElement;
    if (!pressed || !cancelable || isTyping || !(target instanceof HTMLElement)) return;
    // Between the squares, the browser knows better which one was meant.
    if (!target.matches("td, button")) return;
    lifting.preventDefault();
    target.click();
  });
};

/** @type {(scratch: Scratch, square: number, key: string) => number} The square to go on from. */
const pressKey = (scratch, square, key) => {
  if (key in ARROWS) return step(square, ...ARROWS[key]);
  if (key === "Enter" || key === " ") state.tapSquare(scratch, square);
  else if (key === "Escape") state.lay(scratch);
  else if (key === "Backspace" || key === "Delete") {
    const last = Math.max(...state.laidLetters(scratch).keys());
    const tile = state.tileAt(scratch, square) ?? state.tileAt(scratch, last);
    square = tile?.square ?? square;
    if (tile) state.takeBack(scratch, tile);
  } else {
    state.typeLetter(scratch, square, plain(key).toUpperCase());
    return scratch.cursor?.square ?? square;
  }
  return square;
};

/** @param {Surface} surface */
export const listen = ({ table, cells, rack, act }) => {
  /** @param {unknown} target */
  const squareOf = (target) => cells.findIndex((cell) => cell === target);
  /** @param {unknown} target */
  const placeOf = (target) => [...rack.children].findIndex((place) => place === target);

  table.setAttribute("role", "grid");
  // Safari forgets that it is a table once the stylesheet lays it out otherwise.
  for (const [selector, role] of Object.entries(ROLES)) {
    for (const part of table.querySelectorAll(selector)) part.setAttribute("role", role);
  }
  cells.forEach((cell, square) => (cell.tabIndex = square === CENTRE ? 0 : -1));
  table.addEventListener("focusin", ({ target }) => {
    for (const cell of cells) if (cell.tabIndex === 0 && cell !== target) cell.tabIndex = -1;
    if (target instanceof HTMLElement) target.tabIndex = 0;
  });
  hastenTaps(table);
  hastenTaps(rack);
  table.onclick = ({ target }) => {
    if (squareOf(target) !== OFF_BOARD)
      act((scratch) => state.tapSquare(scratch, squareOf(target)));
  };
  rack.onclick = ({ target }) => {
    if (placeOf(target) >= 0)
      act((scratch) => state.tapTile(scratch, scratch.tiles[placeOf(target)]));
  };
  table.onkeydown = (event) => {
    const isOurs = /^([a-z? ]|Enter|Escape|Backspace|Delete|Arrow\w+)$/i.test(plain(event.key));
    if (!isOurs || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    act((scratch) => cells[pressKey(scratch, squareOf(event.target), event.key)]?.focus());
  };

  /** @type {(scratch: Scratch, source: Element, target: Element | null) => void} */
  const drop = (scratch, source, target) => {
    const tile = scratch.tiles[placeOf(source)] ?? state.tileAt(scratch, squareOf(source));
    if (squareOf(target) !== OFF_BOARD) return state.put(scratch, tile, squareOf(target));
    if (state.isLaid(tile)) state.takeBack(scratch, tile);
    if (placeOf(target) >= 0) state.moveOnRack(scratch, tile, placeOf(target));
  };
  table.onpointerdown = rack.onpointerdown = (down) => {
    const source = down.target;
    if (!(source instanceof HTMLElement) || !down.isPrimary || down.button) return;
    if (!source.matches(".tried, button:not(.used)")) return;
    drag(down, source, (target) => act((scratch) => drop(scratch, source, target)));
  };
};
