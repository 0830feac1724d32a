// The door for anything pasted. No link ever opens in an icon on an iPhone's home screen.

import { IS_ON_A_SERVER } from "../app/site.js";
import { element, fill, form } from "../dom.js";
import { _ } from "../language.js";
import { newGamesWordTest, takeChat } from "../paper/pasted_chat.js";
import { takeLinks } from "../paper/pasted_links.js";
import { showPanel } from "../panel.js";
import { addressIn } from "./pasted_address.js";

/**
 * @import { Child } from "../dom.js"
 * @import { Ways } from "./home.js"
 */

/** Of a longer chat only the end is read, which has the newest link. */
const MOST_READ = 100_000;

/** @type {(site: string, path: string) => Child[]} The child sees where it leads before she goes. */
const offerOtherSite = (site, path) => {
  const facts = { site: site.replace(/^.*\//, "") };
  const attributes = { class: "button wide", href: site + path, rel: "noreferrer" };
  return [
    _("This game is played on another site."),
    element("a", attributes, _("Open it at %(site)s", facts)),
  ];
};

/** @type {(site: string, path: string, ways: Ways) => Promise<Child[]>} */
const openOnServer = async (site, path, ways) => {
  if (IS_ON_A_SERVER && [location.origin, ""].includes(site)) {
    if (!path.startsWith("/links/")) return [await ways.tryAddress(path)];
    location.assign(path);
    return [];
  }
  if (site) return offerOtherSite(site, path);
  return [_("There is no whole link to a game here. Copy it again.")];
};

/** @type {(text: string, ways: Ways) => Promise<Child[]>} Gives what is wrong, if anything is. */
const openPasted = async (text, ways) => {
  const found = addressIn(text.slice(-MOST_READ));
  if (!found) return [await takeChat(text, ways.sitAt)];
  if (found.kind === "server") return openOnServer(found.site, found.path, ways);
  if (!found.code) return [_("This link is cut short or changed; ask for it to be sent again.")];
  return [await takeLinks(text.slice(-MOST_READ), found.code, ways)];
};

/** @param {Ways} ways */
export const showPasteDoor = (ways) => {
  const field = element("textarea", { rows: 4, autofocus: true, spellcheck: "false" });
  const problem = element("div", { class: "error", role: "alert" });
  // The list comes while the child pastes.
  newGamesWordTest();
  showPanel(
    _("I got a message"),
    form(
      async () => fill(problem, ...(await openPasted(field.value, ways))),
      element("label", {}, _("Paste a link, the arbiter's message, or your whole chat"), field),
      problem,
      element("button", "primary main wide", _("Read it")),
    ),
  );
};
