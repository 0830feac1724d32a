// What each command does to a copy, whether the holder gives it or enters it for the partner.

import { LONGEST_ABSENCE, today } from "../../days.js";
import { _ } from "../../language.js";
import { MOST_ITEMS } from "../../notation/link_fields.js";
import { resign } from "../../rules/ending.js";
import { play } from "../../rules/game.js";
import { plain } from "../../rules/tiles.js";
import { partnerOf } from "../../rules/turn.js";
import { Refusal } from "../commands.js";
import { offerAnswered, requestAnswered } from "./consent.js";
import { restamped, withLink, withSaying, withSeat } from "./copy.js";
import { checkedName, NO_GUEST_YET } from "./identity.js";
import { hasSameTurns, withWords } from "./play.js";
import { granted, openRequest, withPlay } from "./requests.js";
import { withAbsences } from "./seats.js";

/**
 * @import { Request } from "../../notation/link_fields.js"
 * @import { Absence } from "../../notation/link_values.js"
 * @import { Game } from "../../rules/game.js"
 * @import { Move, Player } from "../../rules/turn.js"
 * @import { Command } from "../commands.js"
 * @import { Copy } from "./copy.js"
 */

/** @type {(copy: Copy, game: Game) => Copy} */
const withGame = (copy, game) =>
  withLink(copy, { ...withPlay(copy.link, { ...copy.link, game }), movedOn: today() });

/** @type {(copy: Copy, player: Player, move: Move) => Copy} */
const moved = (copy, player, move) => {
  const after = withGame(copy, play(copy.link.game, move));
  return player === copy.me ? { ...after, news: [] } : after;
};

/**
 * A request entered for the partner is newer than any link of theirs that has come.
 * @type {(copy: Copy, asker: Player) => number}
 */
const askedAt = ({ link, me }, asker) => link.seats[asker].stamp + (asker === me ? 0 : 1);

/** @type {(copy: Copy, asker: Player, request: Request) => Copy} */
const withRequest = (copy, asker, request) => ({
  ...withLink(withSeat(copy, asker, { request }), { movedOn: today() }),
  news: [],
});

/** @type {(copy: Copy, asker: Player, index: number, move: Move | null) => Copy} */
const correctionAsked = (copy, asker, index, move) => {
  const { game } = copy.link;
  if (!game.turns[index]) throw new Refusal(_("That move is not in this game."));
  /** @type {Request} */
  const request = { kind: "correction", askedAt: askedAt(copy, asker), index, move };
  if (hasSameTurns(granted(copy.link, request).game, game)) {
    throw new Refusal(_("This is the same move."));
  }
  return withRequest(copy, asker, request);
};

/** @type {(copy: Copy, asker: Player, typed: string[]) => Copy} */
const admissionAsked = (copy, asker, typed) => {
  const words = withWords(
    [],
    typed.map((word) => plain(word).toUpperCase()),
  );
  if (!words.length || !words.every((word) => /^[A-Z]{2,15}$/.test(word))) {
    throw new Refusal(_("This move has no word that needs admitting."));
  }
  if (withWords(copy.link.admitted, words).length > MOST_ITEMS) {
    throw new Refusal(_("This game has grown too long for a link."));
  }
  const after = withRequest(copy, asker, {
    kind: "admission",
    askedAt: askedAt(copy, asker),
    words,
  });
  return asker === copy.me ? { ...after, wordsAsked: withWords(copy.wordsAsked, words) } : after;
};

/** @type {(copy: Copy, agrees: boolean) => Copy} */
const answered = (copy, agrees) => {
  if (copy.offer) return offerAnswered(copy, copy.offer, agrees);
  const open = openRequest(copy.link);
  return open ? requestAnswered(copy, open.asker, open.request, agrees) : copy;
};

/** @type {(copy: Copy, player: Player) => Copy} */
const withdrawn = (copy, player) => {
  const after = answered(copy, false);
  return player === copy.me ? { ...after, withdrawnAt: copy.link.seats[player].stamp } : after;
};

/** @type {(copy: Copy, player: Player, days: Absence) => Copy} */
const away = (copy, player, { first: wanted, last }) => {
  if (!(wanted <= last)) throw new Refusal(_("The last day can't come before the first."));
  if (last < today()) throw new Refusal(_("Those days have passed."));
  const first = Math.max(wanted, today());
  if (last - first >= LONGEST_ABSENCE) {
    throw new Refusal(_("An absence lasts at most %(most)d days.", { most: LONGEST_ABSENCE }));
  }
  const absences = withAbsences(copy.link.seats[player].absences, [{ first, last }]);
  return withSeat(copy, player, { absences });
};

/** @type {(copy: Copy, player: Player, days: Absence) => Copy} Days from today on count again. */
const back = (copy, player, { first, last }) => {
  const absences = copy.link.seats[player].absences
    .map((one) =>
      one.first === first && one.last === last ? { first, last: Math.min(last, today() - 1) } : one,
    )
    .filter((one) => one.first <= one.last);
  return withSeat(copy, player, { absences });
};

/** @type {(copy: Copy, player: Player, typed: string) => Copy} */
const named = (copy, player, typed) => {
  const { seats, guest, reference } = copy.link;
  const after = withSeat(copy, player, { name: checkedName(typed, seats[partnerOf(player)].name) });
  // The guest may yet take the invitation under another name, and it must be the same game.
  const isInvited = player !== copy.me && !guest && !reference;
  return isInvited ? withLink(after, { guest: NO_GUEST_YET }) : after;
};

/** @type {(copy: Copy, player: Player, command: Command) => Copy} */
const applied = (copy, player, command) => {
  switch (command.kind) {
    case "move":
      return moved(copy, player, command.move);
    case "resign":
      return withGame(copy, resign(copy.link.game, player));
    case "confirm":
      return withSeat(copy, player, { confirmation: player === copy.me ? "yes" : "reported" });
    case "correct":
      return correctionAsked(copy, player, command.index, command.move);
    case "admit":
      return admissionAsked(copy, player, command.words);
    case "answer":
      return answered(copy, command.agrees);
    case "withdraw":
      return withdrawn(copy, player);
    case "away":
      return away(copy, player, command);
    case "back":
      return back(copy, player, command);
    case "name":
      return named(copy, player, command.name);
    case "way":
      return withSeat(copy, player, { isOnPaper: command.onPaper });
    default:
      throw new Error(`Not a deed: ${command.kind}`);
  }
};

/**
 * The command must be one that `permissions.js` allows.
 * @type {(copy: Copy, command: Command) => Copy}
 */
export const done = (copy, command) => {
  const player = command.forPartner ? partnerOf(copy.me) : copy.me;
  const after = applied(restamped(copy), player, command);
  return withSaying(command.forPartner ? { ...after, heardOn: today() } : after, command.saying);
};

/**
 * Another tab may have added to what is untold, so only the lines that were shown are dropped.
 * @type {(copy: Copy, shown: string[]) => Copy}
 */
export const told = (copy, shown) => {
  const left = [...shown];
  const untold = copy.untold.filter(({ text }) => {
    const at = left.indexOf(text);
    if (at >= 0) left.splice(at, 1);
    return at < 0;
  });
  return { ...copy, untold };
};
