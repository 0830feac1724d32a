// How a game is getting on, in words.

import { _, ngettext } from "../language.js";
import { onTurn } from "../rules/game.js";
import { partnerOf } from "../rules/turn.js";
import { dayName, daysWaiting, today } from "../days.js";

/** @import { Copy } from "./copy.js" */

const [GAME_DAYS, CALL_PARTNER_AFTER, CALL_ARBITER_AFTER] = [30, 2, 5];

/** @type {(link: Copy["link"], now: number) => number[]} */
const spanOf = ({ firstDay, lastDay }, now) => {
  const first = Math.min(firstDay ?? now, now);
  return [now - first + 1, lastDay ? lastDay - first + 1 : GAME_DAYS];
};

/** @type {(copy: Copy, now?: number) => string} */
export const paceOf = ({ link }, now = today()) => {
  const [[day, days], waited] = [spanOf(link, now), daysWaiting(link, now)];
  const since = waited ? `${ngettext("for %(num)d day", "for %(num)d days", waited)} · ` : "";
  const of = day > days ? _("Day %(day)d", { day }) : _("Day %(day)d of %(days)d", { day, days });
  return onTurn(link.game) ? since + of : "";
};

/** @type {(copy: Copy, name: string, now?: number) => string} `name` is the partner's. */
export const adviceOn = ({ link, me }, name, now = today()) => {
  const [player, away] = [onTurn(link.game), link.seats[partnerOf(me)].absence];
  const [[day, days], waited] = [spanOf(link, now), player === me ? 0 : daysWaiting(link, now)];
  if (!player) return "";
  if (waited >= CALL_ARBITER_AFTER)
    return _("If %(name)s doesn't answer at all, tell the arbiter or a grown-up.", { name });
  if (away && away.last >= now) {
    const [first, last] = [away.first, away.last].map(dayName);
    return _("%(name)s is away from %(first)s to %(last)s.", { name, first, last });
  }
  if (waited >= CALL_PARTNER_AFTER) return _("No move yet? Give %(name)s a call.", { name });
  return day > days ? _("The last day has passed, but you can play on.") : "";
};
