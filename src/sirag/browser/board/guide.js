// What a teacher does on a board: points at squares and tiles, lays a word, says a line.

import { fill } from "../dom.js";
import { lay } from "./state.js";

/** @param {import("./board.js").Parts} parts */
export const guideOf = ({ cells, rack, act, remark }) => ({
  /** @param {Iterable<[number, string]>} [letters] All other tiles go back to the rack. */
  lay: (letters) => act((scratch) => lay(scratch, letters)),

  /** @param {import("../dom.js").Child} line It stays until the tiles change. */
  say: (line) => fill(remark, line),

  /** @type {(squares?: Iterable<number>, faces?: string) => void} */
  point(squares = [], faces = "") {
    const pointed = new Set(squares);
    cells.forEach((cell, square) => cell.toggleAttribute("data-pointed", pointed.has(square)));
    for (const place of rack.children) {
      const face = place.textContent ?? "";
      const isMeant = !place.matches(".used") && faces.includes(face);
      place.toggleAttribute("data-pointed", isMeant);
      if (isMeant) faces = faces.replace(face, "");
    }
  },
});
