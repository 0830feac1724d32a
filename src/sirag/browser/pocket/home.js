// The first screen, and the question that a phone with no copy asks.

import { bead } from "../board/beads.js";
import { button, element, icon } from "../dom.js";
import { _, LANGUAGE } from "../language.js";
import { scoresOf } from "../rules/ending.js";
import { partnerOf, PLAYERS } from "../rules/turn.js";
import { save } from "../storage.js";
import { statusOf } from "./game.js";
import { namesIn } from "./sending.js";

/**
 * @import { Child } from "../dom.js"
 * @import { Link } from "../notation/link_fields.js"
 * @import { Player } from "../rules/turn.js"
 * @import { Copy } from "./copy.js"
 * @import { Table } from "./sending.js"
 */

const COLOURS = ["A", "lit", "B", "lit", "A"];

/** @type {(title: string, ...children: Child[]) => HTMLElement[]} */
export const frontScreen = (title, ...children) => {
  const beads = [..."ȘIRAG"].map((letter, at) => bead(letter, COLOURS[at]));
  return [
    element("header", "masthead", element("p", { role: "img", "aria-label": "Șirag" }, ...beads)),
    element("main", "home", element("h1", {}, title), ...children),
  ];
};

/**
 * @type {(face: Child, colour: string, title: string, remark: Child, open: () => unknown,
 *   kind: string, score?: Child) => HTMLElement}
 */
const door = (face, colour, title, remark, open, kind, score) => {
  const label = element("span", {}, title, element("small", {}, remark));
  return button([element("b", `bead ${colour}`, face), label, score], open, `door ${kind}`);
};

/** @type {(copy: Copy, open: (copy: Copy) => void) => HTMLElement} */
const gameCard = (copy, open) => {
  const [names, partner, scores] = [
    namesIn(copy.link),
    partnerOf(copy.me),
    scoresOf(copy.link.game),
  ];
  const { text, isMine } = statusOf(copy, names);
  const [name, score] = [names[partner], `${scores[copy.me]} – ${scores[partner]}`];
  const kind = isMine ? "yours" : "";
  return door([...name][0], partner, name, text, () => open(copy), kind, element("b", {}, score));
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
    ...frontScreen(
      copies.length ? _("My games") : _("Scrabble with a friend, one link at a time"),
      notice && element("p", { class: "note", role: "alert" }, notice),
      ...copies
        .sort((one, other) => urgency(other) - urgency(one))
        .map((copy) => gameCard(copy, start)),
      door(
        icon("friend"),
        "A",
        _("Play a friend"),
        _("Send an invitation"),
        async () => (await import("./starting.js")).showNewGame(start),
        "large A",
      ),
      door(
        icon("link"),
        "B",
        _("I got a link"),
        _("Paste it here"),
        async () => (await import("./inbox.js")).showInbox(null),
        "large B",
      ),
      door(
        icon("book"),
        "lit",
        _("Learn by playing"),
        _("3 minutes, on the real board"),
        () => location.assign("#learn"),
        "large",
      ),
    ),
    element(
      "footer",
      {},
      button(
        _("Look up a word"),
        async () => (await import("./look_up.js")).showLookUp(null),
        "link",
      ),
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
    const remark = isMeant && _("The link was sent to you.");
    return door(
      [...names[player]][0],
      player,
      name,
      remark,
      () => choose(player),
      isMeant ? "yours" : "",
    );
  });
  if (link.receiver === "B") doors.reverse();
  const lesson = element(
    "a",
    { class: "button link wide", href: "#learn" },
    _("First time? Learn in 3 minutes"),
  );
  return frontScreen(_("Who are you?"), ...doors, link.game.turns.length < 2 && lesson);
};
