// Steps a refereed game's board through its turns.

import { createGrid } from "../board/grid.js";
import { gameOf } from "../game_json.js";
import { _ } from "../language.js";
import { lastTurn, rewound } from "../rules/game.js";
import { messageOf } from "../rules/turn.js";

const slider = /** @type {HTMLInputElement} */ (document.getElementById("step"));
const caption = /** @type {HTMLElement} */ (document.getElementById("stepped"));
const game = gameOf(JSON.parse(slider.dataset.game ?? ""));
const { table, draw } = createGrid(_("The board"));

const show = () => {
  const shown = rewound(game, slider.valueAsNumber);
  const turn = lastTurn(shown);
  draw(shown);
  caption.textContent = turn ? messageOf(turn) : "";
  slider.setAttribute("aria-valuetext", caption.textContent || "0");
};

show();
table.id = "replay";
document.getElementById(table.id)?.replaceWith(table);
slider.parentElement?.removeAttribute("hidden");
slider.addEventListener("input", show);
