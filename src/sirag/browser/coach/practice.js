// The hints of a practice game, which the server finds.

import { _ } from "../language.js";
import { askFor } from "./asking.js";
import { createHints } from "./hints.js";

const [BETWEEN_TRIES, MOST_TRIES] = [700, 90];

/** @type {(address: string, version: number) => Promise<import("./hints.js").Hint[] | string>} */
const hintsAt = async (address, version) => {
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const found = await askFor(address);
    if (!found) return _("A hint needs a signal.");
    if (found.detail) return found.detail;
    if (found.version !== version) return _("The game has changed meanwhile. Look at it again.");
    if (found.hints.length) return found.hints;
    if (found.hasFailed) break;
    await new Promise((resolve) => setTimeout(resolve, BETWEEN_TRIES));
  }
  return _("Something went wrong on our side. Try again in a minute.");
};

/**
 * The link to the page of hints becomes the button that gives them on the board.
 * @type {(link: HTMLElement, version: number) => ReturnType<typeof createHints>}
 */
export const practiceHints = (link, version) => {
  const address = link.getAttribute("href") ?? "";
  const hints = createHints(link, () => hintsAt(address, version));
  // After the board has been attached. See `to_board.js`.
  if (location.search === "?hint") setTimeout(() => link.click());
  return hints;
};
