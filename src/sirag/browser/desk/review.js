// An arbiter's review of a game: the app's view of every move, on a page of the server's.

import { everyMove } from "../coach/every_move.js";
import { sentenceOf } from "../coach/parts.js";
import { ask } from "../coach/thread.js";
import { fill } from "../dom.js";
import { gameOf } from "../game_json.js";

const place = /** @type {HTMLElement} */ (document.getElementById("review"));
const { names, words, seat, ...given } = JSON.parse(place.dataset.review ?? "");
const game = gameOf(given.game);

ask(words, "reviewOf", game).then(
  (steps) => fill(place, everyMove({ game, names, words, steps, search: { seat } })),
  (error) => fill(place, sentenceOf(error)),
);
