// What the holder is told of a link that they have opened.

import { _ } from "../language.js";
import { partnerOf } from "../rules/turn.js";
import { namesIn } from "./sending.js";

/**
 * @import { Link } from "../notation/link_fields.js"
 * @import { Copy } from "./copy.js"
 * @import { Outcome } from "./receiving.js"
 */

/** @type {(copy: Copy, link: Link, outcome: Outcome) => string} */
export const remarkOnLink = (copy, link, outcome) => {
  const name = namesIn(copy.link)[partnerOf(copy.me)];
  const notices = {
    taken: "",
    differs: "",
    same:
      link.sender === copy.me && link.receiver === partnerOf(copy.me)
        ? _("This is your link for %(name)s. If you are %(name)s, tap More, then This phone.", {
            name,
          })
        : _("There is nothing new in this link."),
    older: _("This link is older than your game, so nothing has changed."),
    agreed: _("%(name)s has agreed to the correction.", { name }),
    refused: _("%(name)s didn't agree, so the game stays as it was.", { name }),
    withdrawn: _("%(name)s no longer asks for the correction.", { name }),
  };
  return notices[outcome];
};
