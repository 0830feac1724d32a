// The page that asks for a correction: the chosen turn is played again on the board.

import { createBoard } from "../board/board.js";
import { button, fill } from "../dom.js";
import { _ } from "../language.js";
import { rewound } from "../rules/game.js";
import { messageOf } from "../rules/turn.js";
import { doubtsAt } from "./doubts.js";
import { gameOf } from "./snapshot.js";

const place = /** @type {HTMLElement} */ (document.getElementById("scratch"));
const choice = /** @type {HTMLSelectElement} */ (document.querySelector("select[name=index]"));
const { game: snapshot, names, here } = JSON.parse(place.dataset.seat ?? "");
const game = gameOf(snapshot);

/** @param {Record<string, string>} fields */
const preview = (fields) =>
  location.assign(`?${new URLSearchParams({ index: choice.value, ...fields })}`);

const show = () => {
  const index = Number(choice.value);
  const { player, placement } = game.turns[index];
  const board = createBoard({
    game: rewound(game, index),
    player,
    names,
    letters: placement?.placed,
    doubts: doubtsAt(here),
    action: { label: _("Change it"), run: (turn) => preview({ message: messageOf(turn) }) },
    buttons: [button(_("Only take it back"), () => preview({ take_back: "" }))],
  });
  fill(place, board);
};

if (game.turns.length) {
  choice.addEventListener("change", show);
  document.getElementById("typed")?.removeAttribute("open");
  show();
}
