// The link carrier of one phone: its storage, the addresses that it opens and its commands.

import { _ } from "../../language.js";
import { attempt, IllegalMove } from "../../rules/errors.js";
import { moveName, partnerOf } from "../../rules/turn.js";
import { explain } from "../../wording.js";
import { Refusal } from "../commands.js";
import { arrivalAt, seatOf } from "./arrivals.js";
import { rematchOf, started, swapped } from "./beginnings.js";
import { withSaying } from "./copy.js";
import { done, told } from "./deeds.js";
import { createShelf } from "./shelf.js";
import { snapshotOf } from "./snapshots.js";

/**
 * @import { Game } from "../../rules/game.js"
 * @import { Carrier } from "../carrier.js"
 * @import { Command } from "../commands.js"
 * @import { Snapshot } from "../snapshot.js"
 * @import { Copy } from "./copy.js"
 * @import { Shelf, Storage } from "./shelf.js"
 * @import { Site } from "./snapshots.js"
 */

/** @param {Game} game */
const movesIn = ({ turns, stop, adjustments }) => [
  turns.map(({ move, drawn }) => moveName(move) + drawn),
  stop,
  adjustments,
];

/** @param {Snapshot} snapshot All that a child looks at before she gives a command. */
const gist = ({ me, game, request }) =>
  JSON.stringify([
    me,
    movesIn(game),
    request && [request.kind, request.asker, request.words, movesIn(request.after)],
  ]);

/** @type {(shelf: Shelf, copy: Copy) => Copy} Starting a game twice gives one game. */
const keptOnce = (shelf, copy) => seatOf(shelf, copy.link, copy.me) ?? shelf.keep(copy);

/** @type {(shelf: Shelf, copy: Copy, command: Command) => Copy} */
const obeyed = (shelf, copy, command) => {
  if (command.kind === "rematch")
    return keptOnce(shelf, withSaying(rematchOf(copy), command.saying));
  if (command.kind === "swap_seats") {
    return seatOf(shelf, copy.link, partnerOf(copy.me)) ?? shelf.keep(swapped(copy));
  }
  const after = attempt(() => done(copy, command));
  if (after instanceof IllegalMove) throw new Refusal(explain(after));
  return shelf.keep(after);
};

/** @type {(storage: Storage, site: Site) => Carrier} */
export const createCarrier = (storage, site) => {
  const shelf = createShelf(storage);
  /** @param {Copy} copy */
  const show = (copy) => snapshotOf(copy, site, shelf.isUnsaved(copy.id));

  return {
    kept: () => shelf.all().map(show),

    // News comes only by the links that the holder opens.
    async refresh() {},

    // Each link from a chat opens a tab of its own, and a tab in the background hears no events.
    watch(listener) {
      const look = () => shelf.changedElsewhere().forEach((id) => listener(id));
      addEventListener("storage", look);
      addEventListener("pageshow", look);
      document.addEventListener("visibilitychange", look);
    },

    async open({ hash }) {
      return hash.startsWith("#sirag") ? arrivalAt({ shelf, show }, hash) : null;
    },

    async start(game) {
      return show(keptOnce(shelf, started(game)));
    },

    // The copy is read anew, so a tab that is behind never writes over another's work.
    async send(seen, command) {
      const copy = shelf.get(seen.id);
      if (!copy) throw new Refusal(_("This game is no longer on this phone."));
      if (command.kind === "told") return show(shelf.keep(told(copy, seen.untold)));
      const now = show(copy);
      if (gist(now) !== gist(seen)) {
        throw new Refusal(_("The game has changed meanwhile. Look at it again."));
      }
      if (!(command.forPartner ? now.mayReport : now.may).includes(command.kind)) {
        throw new Refusal(_("That can't be done now."));
      }
      return show(obeyed(shelf, copy, command));
    },

    async forget(id) {
      shelf.forget(id);
    },
  };
};
