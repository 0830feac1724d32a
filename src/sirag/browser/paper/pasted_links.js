// Games' links in a paste: those of several games, or one with bare moves typed below it.

import { ownAddress } from "../app/addresses.js";
import { arrivalAt, keptGames } from "../app/carriers.js";
import { button, element, paragraph, row } from "../dom.js";
import { belowLastLink } from "../home/pasted_address.js";
import { _ } from "../language.js";
import { understand } from "../messages/understanding.js";
import { showPanel } from "../panel.js";
import { PLAYERS } from "../rules/turn.js";
import { wordTestFor } from "../words/doubts.js";
import { newsIn } from "./chat_news.js";
import { showNews } from "./chat_panel.js";
import { newestLinksIn } from "./newest_links.js";

/**
 * @import { Arrival } from "../carriers/carrier.js"
 * @import { Ways } from "../home/home.js"
 * @import { Link } from "../notation/link_fields.js"
 * @import { Found } from "./newest_links.js"
 */

/** @param {Link} link */
const labelOf = ({ seats, contest }) => {
  const pair = `${seats.A.name || _("Red")} – ${seats.B.name || _("Blue")}`;
  return contest?.round ? `${_("Round %(number)d", { number: contest.round })}: ${pair}` : pair;
};

/** @type {(arrival: Arrival | null, below: string, ways: Ways) => Promise<boolean>} */
const goOnBelow = async (arrival, below, ways) => {
  if (arrival?.kind === "who") {
    const choices = PLAYERS.map((player) => {
      const name = arrival.names[player] || (player === "A" ? _("Red") : _("Blue"));
      const choose = async () => goOnBelow(await arrival.choose(player), below, ways);
      return button(_("I am %(name)s", { name }), choose, "main");
    });
    showPanel(_("Who are you?"), row(...choices));
    return true;
  }
  if (arrival?.kind !== "game") return false;
  const { snapshot } = arrival;
  const news = newsIn(snapshot.game, below, await wordTestFor(snapshot));
  if (news) await showNews(snapshot, news, ways);
  else await (await import("../game/paste.js")).readInGame(await ways.sitAt(snapshot), below);
  return true;
};

/** @type {(found: Found, below: string, ways: Ways) => Promise<string>} */
const openLink = async ({ code, link }, below, ways) => {
  const saysMore = PLAYERS.some((player) => {
    const { kind } = understand(link.game, player, below, { isWord: null });
    return kind !== "nothing" && kind !== "played";
  });
  const address = `#${code}`;
  if (saysMore && (await goOnBelow(await arrivalAt(ownAddress(address)), below, ways))) return "";
  return ways.tryAddress(address);
};

/**
 * @type {(text: string, code: string, ways: Ways) => Promise<string>} `code` is the last link's.
 *   Gives what is wrong, if anything is.
 */
export const takeLinks = async (text, code, ways) => {
  const found = newestLinksIn(text, keptGames());
  if (!found.length) return ways.tryAddress(`#${code}`);
  if (found.length === 1) return openLink(found[0], belowLastLink(text), ways);
  const problem = element("p", { class: "error", role: "alert" });
  const choices = found.map((one, at) => {
    const below = at ? "" : belowLastLink(text);
    const choose = async () => problem.replaceChildren(await openLink(one, below, ways));
    return button(labelOf(one.link), choose, "wide");
  });
  showPanel(
    _("Which game?"),
    paragraph(_("There are several games here. For the next one, paste the message again.")),
    ...choices.reverse(),
    problem,
  );
  return "";
};
