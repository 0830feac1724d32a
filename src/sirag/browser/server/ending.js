// A finished server game: the summary takes the place of the two lines that work without scripts.

import { summaryOf } from "../ending/summary.js";
import { gameOf } from "./snapshot.js";

const place = /** @type {HTMLElement} */ (document.querySelector("[data-ending]"));
const { game, adjustments, why, ...rest } = JSON.parse(place.dataset.ending ?? "");
/** @type {import("../ending/facts.js").Ending} */
const ending = { game: { ...gameOf(game), adjustments }, ...rest };

place.replaceWith(summaryOf(ending, why));

const picture = document.getElementById("picture");
picture?.removeAttribute("hidden");
picture?.addEventListener("click", async () =>
  (await import("../ending/picture.js")).showEndingPicture(ending),
);
