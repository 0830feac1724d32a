// Zooms to the word being built. The zoomed board scrolls, so a finger can still reach all of it.

import { afterPaint, element, iconButton } from "../dom.js";
import { _ } from "../language.js";
import { isStill } from "../motion.js";
import { ROWS } from "../rules/position.js";
import { load, save } from "../storage.js";
import { roomFor } from "./room.js";

const ZOOM = 1.6;
// A board this wide has squares that a finger can hit as they are.
const WIDE_ENOUGH = 460;
const SQUARES_AROUND = 1.5;
const GLIDING = { duration: 160, easing: "ease-out" };
const PREFERENCE = "sirag:no-zoom";

/** @typedef {"x" | "y"} Axis */

/** The coordinates once more, to stay at the edges of the zoomed board. */
const rulers = () => {
  const numbers = [...ROWS].map((_row, at) => element("span", {}, String(at + 1)));
  const letters = [...ROWS].map((row) => element("span", {}, row));
  return element(
    "div",
    { class: "rulers", "aria-hidden": "true" },
    element("div", "numbers", ...numbers),
    element("div", "letters", ...letters),
  );
};

/**
 * The least scrolling that brings the squares, and a few around them, into the view.
 * @type {(squares: DOMRect[], view: DOMRect, axis: Axis, wanted: number) => number}
 */
const scrollToShow = (squares, view, axis, wanted) => {
  const [{ width: side }] = squares;
  const places = squares.map((square) => square[axis] - view[axis]);
  const first = Math.min(...places) - side * SQUARES_AROUND;
  const last = Math.max(...places) + side * (1 + SQUARES_AROUND);
  const room = axis === "x" ? view.width : view.height;
  return Math.max(Math.min(wanted, first), last - room);
};

/** @type {(table: HTMLElement, from: DOMRect, scale: number) => void} */
const glide = (table, from, scale) => {
  const to = table.getBoundingClientRect();
  const hasMoved = from.x !== to.x || from.y !== to.y || from.width !== to.width;
  if (!hasMoved || isStill()) return;
  const scaleBefore = (scale * from.width) / to.width;
  const transform = [
    `translate(${from.x - to.x}px, ${from.y - to.y}px) scale(${scaleBefore})`,
    `translate(0) scale(${scale})`,
  ];
  table.animate({ transform }, GLIDING);
};

/** @param {HTMLElement} table */
export const createLens = (table) => {
  const frame = roomFor(element("div", "surface", table, rulers()));
  frame.classList.add("lens");
  frame.style.setProperty("--zoom", String(ZOOM));
  let isWanted = !load(PREFERENCE);
  /** @type {HTMLElement[]} */
  let watched = [];

  /** The first tile stays where it was, under the finger, unless that would hide another. */
  const zoomIn = () => {
    const before = watched[0].getBoundingClientRect();
    frame.classList.add("zoomed");
    const view = frame.getBoundingClientRect();
    const squares = watched.map((cell) => cell.getBoundingClientRect());
    const growth = (squares[0].width - before.width) / 2;
    /** @param {Axis} axis */
    const along = (axis) =>
      scrollToShow(squares, view, axis, squares[0][axis] - before[axis] + growth);
    frame.scrollBy(along("x"), along("y"));
  };

  const aim = () => {
    const isUseful = watched.length > 0 && table.offsetWidth < WIDE_ENOUGH;
    const isZoomed = isUseful && isWanted;
    toggle.hidden = !isUseful;
    toggle.setAttribute("aria-pressed", String(isWanted));
    if (!isZoomed && !frame.classList.contains("zoomed")) return;
    for (const animation of table.getAnimations()) animation.finish();
    const from = table.getBoundingClientRect();
    if (isZoomed) zoomIn();
    else frame.classList.remove("zoomed");
    glide(table, from, isZoomed ? ZOOM : 1);
  };

  const toggle = iconButton("zoom", _("Zoom to the word"), () => {
    isWanted = !isWanted;
    save(PREFERENCE, !isWanted);
    aim();
  });
  toggle.hidden = true;

  /** @param {HTMLElement[]} cells */
  const follow = (cells) => {
    if (cells.length === watched.length && cells.every((cell, at) => cell === watched[at])) return;
    watched = cells;
    afterPaint(aim);
  };
  return { frame, toggle, follow };
};
