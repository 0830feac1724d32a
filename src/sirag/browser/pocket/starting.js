// Starting a game.

import { element, form } from "../dom.js";
import { _ } from "../language.js";
import { NAME_LENGTH, tidy } from "../notation/link_fields.js";
import { closePanel, showPanel } from "../panel.js";
import { plain, sameTiles, TILES, without } from "../rules/tiles.js";
import { copyOf, isSameGame, newLink, telling } from "./copy.js";
import { today } from "./days.js";
import { showSending } from "./sending.js";
import { allKept } from "./shelf.js";

/** @import { Copy } from "./copy.js" */

const shuffled = () => {
  const tiles = [...TILES];
  const draws = crypto.getRandomValues(new Uint32Array(tiles.length));
  return [...draws].map((draw) => tiles.splice(draw % tiles.length, 1)).join("");
};

/** @param {string} typed */
const parseString = (typed) =>
  plain(typed)
    .toUpperCase()
    .replace(/^\s*SIR\w*[^:\n]*:/, "")
    .replace(/[*☺]/gu, "?")
    .replace(/[^A-Z?]/g, "");

/** @type {(string: string, own: string, partners: string) => string} */
const problemWith = (string, own, partners) => {
  if (!own || !partners) return _("Write both names.");
  if (own.toLowerCase() === partners.toLowerCase()) return _("The two names must differ.");
  if (sameTiles(string, TILES)) return "";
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
  const naming = { maxlength: NAME_LENGTH, autocomplete: "off", autocapitalize: "words" };
  const [own, partners] = [
    element("input", { ...naming, autofocus: true }),
    element("input", naming),
  ];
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
    const string = typed.value.trim() ? parseString(typed.value) : shuffled();
    problem.textContent = problemWith(string, mine, theirs);
    if (problem.textContent) return;
    const link = newLink(
      string,
      isSecond.checked ? { A: theirs, B: mine } : { A: mine, B: theirs },
    );
    closePanel();
    const held = allKept().find((copy) => isSameGame(copy.link, link));
    if (held || !isSecond.checked) return void open(held ?? copyOf(link, "A", today()));
    const table = open(telling(copyOf(link, "B", today()), ""));
    if (table) showSending(table);
  };
  showPanel(
    _("New game"),
    form(
      begin,
      element("label", {}, _("What is your name?"), own),
      element("label", {}, _("Who do you play with?"), partners),
      element(
        "details",
        {},
        element("summary", {}, _("I have a string from the arbiter")),
        element("label", {}, _("The tile string"), typed),
        element("label", "tick", isSecond, _("My partner starts")),
      ),
      problem,
      element("button", "primary main wide", _("Start")),
    ),
  );
};
