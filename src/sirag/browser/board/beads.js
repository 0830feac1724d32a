// The string, drawn as beads.

import { element, fill } from "../dom.js";
import { _ } from "../language.js";

/** @typedef {Record<import("../rules/turn.js").Player, string>} Names */

const BEADS_SHOWN = 10;

/** @type {(tile: string, kind?: string) => HTMLElement} */
export const bead = (tile, kind = "") => element("b", `bead ${kind}`, tile);

/** @type {(tiles: string) => string} */
export const stillInString = (tiles) =>
  _("Still in the string: %(tiles)s", { tiles: [...tiles].join(" ") });

/**
 * The next tiles, with those lit that the move being tried would draw.
 * @type {(thread: HTMLElement, remaining: string, lit: number) => void}
 */
export const drawBeads = (thread, remaining, lit) => {
  if (thread.dataset.tiles !== remaining) {
    const more = remaining.length - BEADS_SHOWN;
    thread.dataset.tiles = remaining;
    thread.setAttribute("aria-label", stillInString(remaining.slice(0, BEADS_SHOWN) || "0"));
    fill(
      thread,
      // A wide screen has room for them all.
      ...[...remaining].map((tile) => bead(tile)),
      more > 0 && element("small", "rest", `+${more}`),
      !remaining && element("small", {}, _("The string is used up.")),
    );
  }
  thread.querySelectorAll(".bead").forEach((one, at) => one.classList.toggle("lit", at < lit));
};
