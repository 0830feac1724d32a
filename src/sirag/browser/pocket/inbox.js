// Pasting or typing what the partner sent: a link, or the bare message.

import { wordAsTiles } from "../board/last_look.js";
import { button, element, fill, form, paragraph } from "../dom.js";
import { _, points } from "../language.js";
import { MOST_TYPED } from "../notation/claims.js";
import { codesIn, decode } from "../notation/link.js";
import { closePanel, showPanel } from "../panel.js";
import { IllegalMove } from "../rules/errors.js";
import { play, rewound } from "../rules/game.js";
import { messageOf, nextLetters, partnerOf } from "../rules/turn.js";
import { shareBox } from "../sharing.js";
import { explain } from "../wording.js";
import { changed, isSameGame, withGame } from "./copy.js";
import { today } from "../days.js";
import { asWritten, hear, isBeyondDoubt } from "./hearing.js";

/**
 * @import { Child } from "../dom.js"
 * @import { Reading } from "../notation/readings.js"
 * @import { Turn } from "../rules/turn.js"
 * @import { Heard } from "./hearing.js"
 * @import { Table } from "./sending.js"
 */

/** @type {(table: Table, index: number, turn: Turn) => void} */
const enter = ({ copy, update }, index, { player, move }) => {
  const { game, request } = copy.link;
  closePanel();
  if (index < game.turns.length)
    update(changed(copy, { request: request ?? { asker: player, index, move } }));
  else update(withGame(copy, play(game, move), today()));
};

/** @param {Reading} reading */
const slipsIn = ({ claim, turn, scoreAgrees, lettersAgree }) => [
  scoreAgrees === false &&
    _("The move is worth %(right)s, not %(said)d.", {
      right: points(turn.score.points),
      said: claim.scores[0],
    }),
  lettersAgree === false &&
    _("The letters for the next turn are %(letters)s.", { letters: nextLetters(turn) || "–" }),
];

/** @type {(table: Table, heard: Heard) => void} */
const showHeard = (table, { index, readings }) => {
  const [reading] = readings;
  const [{ turn }, faults] = [reading, slipsIn(reading).filter(Boolean)];
  if (readings.length > 1) {
    const choices = readings.map((one) =>
      button(messageOf(one.turn), () => showHeard(table, { index, readings: [one] }), "tiles wide"),
    );
    return void showPanel(
      _("Which tile is the joker?"),
      paragraph(_("Ask your partner, if you can't tell.")),
      ...choices,
    );
  }
  const { game } = table.copy.link;
  const written = index === game.turns.length && asWritten(rewound(game, index), reading);
  const reply = [
    _("Hi! I think there is a small slip in your move."),
    ...faults,
    _("Shall we both write it like this? %(message)s", { message: messageOf(turn) }),
  ];
  showPanel(
    _("%(name)s's move", { name: table.names[turn.player] }),
    turn.placement && wordAsTiles(turn),
    paragraph(messageOf(turn), "message"),
    ...faults.map((fault) => paragraph(fault, "warning")),
    button(_("Write it like this"), () => enter(table, index, turn), "primary main wide"),
    written &&
      button(
        _("We play on with %(letters)s", { letters: nextLetters(written) }),
        () => enter(table, index, written),
        "wide",
      ),
    faults.length > 0 &&
      element(
        "details",
        {},
        element("summary", {}, _("A reply to send back")),
        shareBox(reply.join("\n")),
      ),
  );
};

/** @type {(table: Table, text: string) => Child[]} What is wrong, if anything is. */
const takeMessage = (table, text) => {
  const { game } = table.copy.link;
  const partner = partnerOf(table.copy.me);
  const heard = hear(game, partner, text);
  if (heard === "nothing")
    return [_("There is no move here; one looks like “Tur 1. H4 VENIT 40”.")];
  if (heard === "known") return [_("This move is on the board already.")];
  if (heard === "gap") return [_("A move is missing before this one. Ask for it, or for a link.")];
  if (heard instanceof IllegalMove) {
    const { kind, facts } = heard;
    const lack = _("%(name)s has the letters %(rack)s, which don't make this word.", {
      ...facts,
      name: table.names[partner],
    });
    return [kind === "MissingTiles" ? lack : explain(heard)];
  }
  if (isBeyondDoubt(heard)) enter(table, heard.index, heard.readings[0].turn);
  else showHeard(table, heard);
  return [];
};

/** @type {(table: Table | null, code: string) => Child[]} */
const takeLink = (table, code) => {
  const link = decode(code);
  const open = () => {
    history.pushState(null, "", `#${code}`);
    dispatchEvent(new PopStateEvent("popstate"));
  };
  if (link === "damaged")
    return [_("This link is cut short or changed; ask for it to be sent again.")];
  if (table && link !== "newer" && !isSameGame(table.copy.link, link)) {
    return [_("This link is from another game."), button(_("Open that game"), open, "wide")];
  }
  open();
  return [];
};

/** @param {Table | null} table With none, only a link will do. */
export const showInbox = (table) => {
  const field = element("textarea", {
    rows: 4,
    autofocus: true,
    spellcheck: "false",
    placeholder: table ? "Tur 1. H4 VENIT 40. CU+ETMAN" : "https://…",
  });
  const problem = element("div", { class: "error", role: "alert" });
  const read = () => {
    const text = field.value.slice(-MOST_TYPED);
    const code = codesIn(text).pop();
    if (code !== undefined) fill(problem, ...takeLink(table, code));
    else if (table) fill(problem, ...takeMessage(table, text));
    else fill(problem, _("There is no link here. To enter a move, open its game first."));
  };
  const label = table ? _("Paste the message here, or type it") : _("Paste the link here");
  showPanel(
    table ? _("I got a message") : _("I got a link"),
    form(
      read,
      element("label", {}, label, field),
      problem,
      element("button", "primary main wide", _("Read it")),
    ),
  );
};
