// Zooms to the word being built. The zoomed board scrolls, so a finger can still reach all of it.

import { afterPaint, element, iconButton } from "../dom.js";
import { _ } from "../language.js";
import { load, save } from "../storage.js";

const ZOOM = 1.55;
// A board this wide has squares that a finger can hit as they are.
const WIDE_ENOUGH = 460;
const SQUARES_AROUND = 1.5;
const PREFERENCE = "sirag:no-zoom";

/**
 * The scroll nearest to `now` that shows the stretch from `first` to `last`.
 * @type {(now: number, first: number, last: number, room: number) => number}
 */
const showing = (now, first, last, room) => Math.max(Math.min(now, first), last - room);

/** @param {HTMLElement} table */
export const createLens = (table) => {
  const frame = element("div", "lens", table);
  let [scale, isWanted] = [1, !load(PREFERENCE)];
  /** @type {HTMLElement[]} */
  let watched = [];

  const aim = () => {
    const room = frame.clientWidth;
    const isUseful = watched.length > 0 && room < WIDE_ENOUGH;
    const [was, wasLeft, wasTop] = [scale, frame.scrollLeft, frame.scrollTop];
    scale = isUseful && isWanted ? ZOOM : 1;
    toggle.hidden = !isUseful;
    toggle.setAttribute("aria-pressed", String(isWanted));
    if (scale === 1 && was === 1) return;
    for (const animation of table.getAnimations()) animation.finish();
    table.style.transform = `scale(${scale})`;
    const side = (watched[0]?.offsetWidth ?? 0) * scale;
    /** @type {(edge: "x" | "y", now: number) => number} */
    const scroll = (edge, now) => {
      const corner = table.getBoundingClientRect()[edge];
      const places = watched.map((cell) => cell.getBoundingClientRect()[edge] - corner);
      // On zooming in, the first tile stays under the finger that put it down.
      const from = was === 1 ? (places[0] + side / 2) * (1 - 1 / scale) : now;
      const margin = side * SQUARES_AROUND;
      return showing(from, Math.min(...places) - margin, Math.max(...places) + side + margin, room);
    };
    if (scale > 1) frame.scrollTo(scroll("x", wasLeft), scroll("y", wasTop));
    const [x, y] = [frame.scrollLeft - wasLeft, frame.scrollTop - wasTop];
    if ((x || y || was !== scale) && !matchMedia("(prefers-reduced-motion)").matches) {
      const transform = [`translate(${x}px, ${y}px) scale(${was})`, `translate(0) scale(${scale})`];
      table.animate({ transform }, { duration: 160, easing: "ease-out" });
    }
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
