// Starting a game.

import { element, form, icon } from "../dom.js";
import { _ } from "../language.js";
import { NAME_LENGTH, tidy } from "../notation/link_fields.js";
import { closePanel, showPanel } from "../panel.js";
import { plain, sameTiles, TILES, without } from "../rules/tiles.js";
import { copyOf, isSameGame, newLink, telling, withSeat } from "./copy.js";
import { today } from "../days.js";
import { frontScreen } from "./home.js";
import { showSending } from "./sending.js";
import { allKept } from "./shelf.js";

/**
 * @import { Link } from "../notation/link_fields.js"
 * @import { Copy } from "./copy.js"
 */

const NAMING = { maxlength: NAME_LENGTH, autocomplete: "off", autocapitalize: "words" };

/** @returns {string} one in which neither first rack is short of vowels, or of consonants */
const shuffled = () => {
  const tiles = [...TILES];
  const draws = crypto.getRandomValues(new Uint32Array(tiles.length));
  const string = [...draws].map((draw) => tiles.splice(draw % tiles.length, 1)).join("");
  const vowels = [0, 7].map((at) => string.slice(at, at + 7).replace(/[^AEIOU]/g, "").length);
  return vowels.every((count) => count >= 2 && count <= 4) ? string : shuffled();
};

/** @param {string} typed */
const parseString = (typed) =>
  plain(typed)
    .toUpperCase()
    .replace(/^\s*SIR\w*[^:\n]*:/, "")
    .replace(/[*☺]/gu, "?")
    .replace(/[^A-Z?]/g, "");

/** It is filled in on a phone that only one player uses. */
const ownName = () => {
  const known = allKept().map(({ link, me }) => link.seats[me].name);
  const value = new Set(known).size === 1 && known[0];
  return element("input", { ...NAMING, autofocus: true, value });
};

/** @type {(string: string | null, own: string, partners: string) => string} */
const problemWith = (string, own, partners) => {
  if (!own) return _("Write your name.");
  // A contest may give its string to many pairs, and only the names tell their games apart.
  if (string !== null && !partners) return _("Write both names.");
  if (own.toLowerCase() === partners.toLowerCase()) return _("The two names must differ.");
  if (string === null || sameTiles(string, TILES)) return "";
  const [missing, extra] = [without(TILES, string), without(string, TILES)];
  const faults = [
    missing && _("missing: %(tiles)s", { tiles: [...missing].slice(0, 30).join(", ") }),
    extra && _("extra: %(tiles)s", { tiles: [...extra].slice(0, 30).join(", ") }),
  ];
  const facts = { count: string.length, faults: faults.filter(Boolean).join("; ") };
  return _(
    "The string must be exactly the game's 100 tiles, with ? for a joker; this one has %(count)d (%(faults)s).",
    facts,
  );
};

/** @param {(copy: Copy) => import("./sending.js").Table | null} open */
export const showNewGame = (open) => {
  const [own, partners] = [ownName(), element("input", NAMING)];
  const typed = element("textarea", {
    class: "tiles",
    rows: 3,
    maxlength: 1000,
    spellcheck: "false",
  });
  const isSecond = element("input", { type: "checkbox" });
  const problem = element("p", { class: "error", role: "alert" });
  const begin = () => {
    const [mine, theirs] = [tidy(own.value), tidy(partners.value)];
    const string = typed.value.trim() ? parseString(typed.value) : null;
    problem.textContent = problemWith(string, mine, theirs);
    if (problem.textContent) return;
    // A guest starts, so that an invitation opens on a move to make.
    const waits = isSecond.checked || !theirs;
    const link = newLink(
      string ?? shuffled(),
      waits ? { A: theirs, B: mine } : { A: mine, B: theirs },
    );
    closePanel();
    const held = allKept().find((copy) => isSameGame(copy.link, link));
    if (held || !waits) return void open(held ?? copyOf(link, "A", today()));
    const table = open(telling(copyOf(link, "B", today()), ""));
    if (table) showSending(table);
  };
  showPanel(
    _("Play a friend"),
    form(
      begin,
      element("label", "naming", _("What is your name?"), own),
      element(
        "details",
        {},
        element("summary", {}, _("I have a string from the arbiter")),
        element("label", {}, _("Who do you play with?"), partners),
        element("label", {}, _("The tile string"), typed),
        element("label", "tick", isSecond, _("My partner starts")),
      ),
      problem,
      element("button", "primary main wide", icon("send"), _("Invite")),
    ),
  );
};

/** @type {(link: Link, open: (copy: Copy) => unknown) => HTMLElement[]} */
export const guestScreen = (link, open) => {
  const [own, { name }] = [ownName(), link.seats.B];
  const problem = element("p", { class: "error", role: "alert" });
  const join = () => {
    const mine = tidy(own.value);
    problem.textContent = problemWith(null, mine, name);
    if (!problem.textContent) open(withSeat(copyOf(link, "A", today()), "A", { name: mine }));
  };
  return frontScreen(
    _("%(name)s invites you to Scrabble!", { name }),
    form(
      join,
      element("label", "naming", _("What is your name?"), own),
      problem,
      element("button", "primary main wide", _("Let's play")),
      element(
        "a",
        { class: "button link wide", href: "#learn" },
        _("First time? Learn in 3 minutes"),
      ),
    ),
  );
};
