// What the holder is told of a link that they have opened. A change speaks for itself.

import { _ } from "../../language.js";
import { partnerOf } from "../../rules/turn.js";
import { isSamePlay } from "./play.js";

/**
 * @import { Link } from "../../notation/link_fields.js"
 * @import { Copy } from "./copy.js"
 */

/** @type {(before: Copy, after: Copy, link: Link) => string} */
export const remarkOn = (before, after, link) => {
  const { me, link: own, offer } = after;
  const partner = partnerOf(me);
  const name = own.seats[partner].name;
  if (offer === link) {
    const isLateAnswer = link.floor > own.revision && link.seats[me].stamp < after.withdrawnAt;
    return isLateAnswer
      ? _("%(name)s agreed to your correction before hearing that you gave it up.", { name })
      : "";
  }
  if (me === "A" && own.seats.A.request && own.seats.B.request) {
    return _("%(name)s asks for something too. Your request is answered first.", { name });
  }
  const isAddressBar = link.sender === me && link.receiver === me;
  if (after !== before || isAddressBar) return "";
  if (!isSamePlay(own, link))
    return _("This link is older than your game, so nothing has changed.");
  if (link.sender === me && link.receiver === partner && name) {
    return _(
      "This is your link for %(name)s. If you are %(name)s, tap ☰, then Options, then “I am %(name)s”.",
      {
        name,
      },
    );
  }
  // A sheet's code is for either player, and a tap on the wrong name shows only here.
  if (!link.sender && link.receiver !== me && name) {
    return _(
      "You play here as %(own)s. If you are %(name)s, tap ☰, then Options, then “I am %(name)s”.",
      { own: own.seats[me].name || (me === "A" ? _("Red") : _("Blue")), name },
    );
  }
  return _("There is nothing new in this link.");
};
