// The board's table as a grid that fingers, keys and screen readers can use.

const ROWS = "ABCDEFGHIJKLMNO";
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

export function step(square, rows, columns) {
  const row = ROWS[ROWS.indexOf(square[0]) + rows];
  const column = Number(square.slice(1)) + columns;
  return row && column >= 1 && column <= 15 ? row + column : null;
}

export class Grid {
  cells = new Map();
  #played = new Set();
  #words;

  constructor(table, words, { onTap, onKey }) {
    this.#words = words;
    table.setAttribute("role", "grid");
    [...table.tBodies[0].rows].forEach((row, index) => {
      row.querySelectorAll("td").forEach((cell, column) => {
        const square = (cell.dataset.square = ROWS[index] + (column + 1));
        cell.tabIndex = square === "H8" ? 0 : -1;
        this.cells.set(square, cell);
        if (cell.textContent) this.#played.add(square);
        this.#describe(cell);
      });
    });
    table.addEventListener("focusin", ({ target }) => {
      table.querySelector('[tabindex="0"]').tabIndex = -1;
      target.tabIndex = 0;
    });
    table.addEventListener("click", ({ target }) => target.dataset.square && onTap(target.dataset.square));
    table.addEventListener("keydown", (event) => {
      const { square } = event.target.dataset;
      if (!square || event.ctrlKey || event.metaKey || event.altKey) return;
      if (event.key in ARROWS) this.focus(step(square, ...ARROWS[event.key]));
      else if (event.key === "Enter" || event.key === " ") onTap(square);
      else if (!onKey(square, event.key)) return;
      event.preventDefault();
    });
  }

  isPlayed(square) {
    return this.#played.has(square);
  }

  focus(square) {
    this.cells.get(square)?.focus();
  }

  // `tried` gives a square's letter (lower case for a joker) and value.
  show(tried, cursor) {
    for (const [square, cell] of this.cells) {
      const tile = tried.get(square);
      if (square === cursor?.square) cell.dataset.cursor = cursor.across ? "→" : "↓";
      else delete cell.dataset.cursor;
      if (this.isPlayed(square) || !(tile || cell.textContent)) continue;
      cell.textContent = tile?.letter.toUpperCase() ?? "";
      cell.dataset.value = tile?.value ?? "";
      cell.classList.toggle("tile", Boolean(tile));
      cell.classList.toggle("tried", Boolean(tile));
      cell.classList.toggle("joker", Boolean(tile) && tile.letter !== cell.textContent);
      this.#describe(cell);
    }
  }

  #describe(cell) {
    const has = (name) => cell.classList.contains(name) && this.#words[name];
    const what = cell.textContent
      ? [cell.textContent, has("joker"), cell.classList.contains("tried") && this.#words.trying]
      : [this.#words.empty, ...["l2", "l3", "w2", "w3"].map(has)];
    cell.setAttribute("aria-label", [cell.dataset.square, ...what].filter(Boolean).join(", "));
  }
}
