// The first screen, and the question that a phone with no copy asks.

import { bead } from "../board/beads.js";
import { button, element, paragraph } from "../dom.js";
import { _, LANGUAGE } from "../language.js";
import { scoresOf } from "../rules/ending.js";
import { partnerOf, PLAYERS } from "../rules/turn.js";
import { save } from "../storage.js";
import { paceOf, statusOf } from "./game.js";
import { namesIn } from "./sending.js";

/**
 * @import { Link } from "../notation/link_fields.js"
 * @import { Player } from "../rules/turn.js"
 * @import { Copy } from "./copy.js"
 * @import { Table } from "./sending.js"
 */

const COLOURS = ["A", "lit", "B", "lit", "A"];

const masthead = () =>
  element(
    "header",
    "masthead",
    element(
      "p",
      { role: "img", "aria-label": "Șirag" },
      ...[..."ȘIRAG"].map((letter, at) => bead(letter, COLOURS[at])),
    ),
  );

/** @type {(copy: Copy, open: (copy: Copy) => void) => HTMLElement} */
const gameCard = (copy, open) => {
  const [names, partner, scores] = [
    namesIn(copy.link),
    partnerOf(copy.me),
    scoresOf(copy.link.game),
  ];
  const { text, isMine } = statusOf(copy, names);
  const label = [
    bead([...names[partner]][0], partner),
    element(
      "span",
      {},
      names[partner],
      element("small", {}, text),
      element("small", {}, paceOf(copy)),
    ),
    element("b", {}, `${scores[copy.me]} – ${scores[partner]}`),
  ];
  return button(label, () => open(copy), isMine ? "door yours" : "door");
};

/** @type {(name: string, value: string) => void} */
const prefer = (name, value) => {
  // The address carries the choice too, for a phone whose storage is blocked.
  location.replace(save(`sirag:${name}`, value) ? "./" : `?${name}=${value}`);
};

/** @type {(copies: Copy[], start: (copy: Copy) => Table | null, notice: string) => HTMLElement[]} */
export const homeScreen = (copies, start, notice) => {
  /** @param {Copy} copy */
  const urgency = (copy) =>
    +statusOf(copy, namesIn(copy.link)).isMine * 1e5 + (copy.link.movedOn ?? 0);
  const isDark = getComputedStyle(document.body).getPropertyValue("--in-light").includes("none");
  const isRomanian = String(LANGUAGE) === "ro";
  return [
    masthead(),
    element(
      "main",
      "home",
      element("h1", {}, _("Scrabble with a friend, one link at a time")),
      notice && element("p", { class: "note", role: "alert" }, notice),
      ...copies
        .sort((one, other) => urgency(other) - urgency(one))
        .map((copy) => gameCard(copy, start)),
      button(
        _("New game"),
        async () => (await import("./starting.js")).showNewGame(start),
        "primary main wide",
      ),
      button(
        _("I got a link"),
        async () => (await import("./inbox.js")).showInbox(null),
        "main wide",
      ),
    ),
    element(
      "footer",
      {},
      button(_("How to play"), async () => (await import("./help.js")).showHelp(), "link"),
      button(
        isRomanian ? "English" : "Română",
        () => prefer("language", isRomanian ? "en" : "ro"),
        "link",
      ),
      button(
        isDark ? _("Light") : _("Dark"),
        () => prefer("theme", isDark ? "light" : "dark"),
        "link",
      ),
    ),
  ];
};

/** @type {(link: Link, choose: (me: Player) => void) => HTMLElement[]} */
export const whoScreen = (link, choose) => {
  const names = namesIn(link);
  const doors = PLAYERS.map((player) => {
    const isMeant = player === link.receiver;
    const name = _("I am %(name)s", { name: names[player] });
    const label = element(
      "span",
      {},
      name,
      isMeant && element("small", {}, _("The link was sent to you.")),
    );
    return button(
      [bead(player, player), label],
      () => choose(player),
      isMeant ? "door yours" : "door",
    );
  });
  if (link.receiver === "B") doors.reverse();
  const known = paragraph(_("This game is not on this phone yet."));
  return [
    masthead(),
    element("main", "home", element("h1", {}, _("Who are you?")), known, ...doors),
  ];
};
