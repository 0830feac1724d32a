// A request that needs both players: what is asked, what would change, and the answer.

import { changesBetween } from "../board/changes.js";
import { doubtAbout, wordsOf } from "../board/remarks.js";
import { button, element, paragraph, row } from "../dom.js";
import { _, ngettext } from "../language.js";
import { showPanel } from "../panel.js";
import { resignerOf, scoresOf } from "../rules/ending.js";
import { moveName, partnerOf, PLAYERS } from "../rules/turn.js";
import { doubtsFor } from "../words/doubts.js";
import { boardAndCard } from "./card.js";
import { tell } from "./message.js";
import { partnerIn } from "./names.js";
import { messageButtons } from "./playing.js";
import { describeRuling } from "./rulings.js";
import { owesMessage } from "./stage.js";

/**
 * @import { Table } from "../app/table.js"
 * @import { Request } from "../carriers/snapshot.js"
 * @import { Child } from "../dom.js"
 */

/** @type {(table: Table, request: Request) => string} */
const describeCorrection = ({ snapshot, names }, { asker, index = 0, move }) => {
  const turn = snapshot.game.turns[index];
  const facts = { name: names[asker], number: turn.number, old: moveName(turn.move) };
  if (!move) return _("%(name)s asks to take back %(old)s (turn %(number)d).", facts);
  return _("%(name)s asks to change %(old)s (turn %(number)d) to %(new)s.", {
    ...facts,
    new: moveName(move),
  });
};

/** @type {(table: Table, request: Request) => string} */
export const describeRequest = (table, request) => {
  const name = table.names[request.asker];
  switch (request.kind) {
    case "correction":
      return describeCorrection(table, request);
    case "admission":
      return _("%(name)s asks to admit %(words)s in this game.", {
        name,
        words: request.words?.join(", ") ?? "",
      });
    case "copy":
      return _("This link differs from your game");
    case "arbiter":
      return _("May %(name)s be your arbiter?", { name: table.snapshot.arbiter?.name ?? "" });
    case "seat":
      return _("Is it %(name)s who wants to play on from another phone?", { name });
  }
};

/**
 * The rulings that would be added, and those that would no longer count.
 * @type {(table: Table, request: Request) => string[]}
 */
const changedRulings = ({ snapshot, names }, { rulings = snapshot.rulings }) => {
  const held = snapshot.rulings.map((one) => describeRuling({ ...one, reason: "" }, names));
  const offered = rulings.map((one) => describeRuling({ ...one, reason: "" }, names));
  const added = offered.filter((text, at) => text !== held[at]);
  const dropped = held.filter((text, at) => text !== offered[at]);
  return [
    ...added.map((text) => `${_("Arbiter")}: ${text}`),
    ...dropped.map((text) => `${_("This would no longer count:")} ${text}`),
  ];
};

/**
 * What nobody may agree to without seeing it.
 * @type {(table: Table, request: Request) => string[]}
 */
export const warningsOf = (table, request) => {
  const { game } = table.snapshot;
  const { kind, after, move } = request;
  const name = table.names[request.asker];
  if (kind === "arbiter") {
    return [
      _("It is %(name)s's choice. An arbiter can change the score, or end the game.", { name }),
    ];
  }
  if (kind === "seat") return [_("First ask %(name)s whether that is so.", { name })];
  const lost = game.turns.length - after.turns.length;
  const isOnlyTheOneNamed = kind === "correction" && !move && lost === 1;
  const resigner = resignerOf(after);
  const warnings = changedRulings(table, request);
  if (kind === "copy" && request.words?.length) {
    warnings.push(_("Admitted words: %(words)s.", { words: request.words.join(", ") }));
  }
  if (lost > 0 && !isOnlyTheOneNamed) {
    warnings.push(
      ngettext("%(num)d move would be taken back.", "%(num)d moves would be taken back.", lost),
    );
  }
  if (resigner !== resignerOf(game)) {
    warnings.push(
      resigner
        ? _("%(name)s resigned.", { name: table.names[resigner] })
        : _("The resignation would no longer count."),
    );
  }
  if (typeof move?.drawn === "string") {
    warnings.push(_("The letters taken would be %(tiles)s, as on paper.", { tiles: move.drawn }));
  }
  return warnings;
};

/** @type {(table: Table, request: Request) => HTMLElement} */
const doubtLine = ({ snapshot }, { kind, after, index = 0, move }) => {
  const line = element("p", { class: "warning", hidden: true });
  const turn = kind === "correction" && move && after.turns[index];
  doubtsFor(snapshot)(turn ? wordsOf(turn) : []).then((unknown) => {
    line.textContent = doubtAbout(unknown ?? []);
    line.hidden = !unknown?.length;
  });
  return line;
};

/** @type {(table: Table, request: Request) => HTMLElement} */
const changesButton = ({ snapshot: { game }, names }, { after }) => {
  const scores = PLAYERS.map(
    (player) => `${names[player]}: ${scoresOf(game)[player]} → ${scoresOf(after)[player]}`,
  );
  const show = () => showPanel(_("What would change"), changesBetween(game, after, names));
  const label = [
    element("span", {}, scores.join(" · ")),
    element("u", {}, _("See all that changes")),
  ];
  return button(label, show, "bare changing");
};

/** @type {(table: Table, request: Request) => Child[]} */
const summaryOf = (table, request) => [
  element("h2", {}, describeRequest(table, request)),
  ...warningsOf(table, request).map((warning) => paragraph(warning, "warning")),
  doubtLine(table, request),
  ["correction", "copy"].includes(request.kind) && changesButton(table, request),
];

/** @type {(table: Table, request: Request, ...buttons: Child[]) => HTMLElement[]} */
const screenOf = (table, request, ...buttons) =>
  boardAndCard(
    request.after,
    { unlike: table.snapshot.game },
    ...summaryOf(table, request),
    ...buttons,
  );

/** @param {Table} table */
const requestOf = ({ snapshot }) => /** @type {Request} */ (snapshot.request);

/** @param {Table} table */
export const questionScreen = (table) => {
  const { name } = partnerIn(table.snapshot);
  const withdraw = () => tell(table, { kind: "withdraw", forPartner: true });
  return screenOf(
    table,
    requestOf(table),
    row(
      button(_("I don't agree"), () => tell(table, { kind: "answer", agrees: false })),
      button(_("I agree"), () => tell(table, { kind: "answer", agrees: true }), "primary"),
    ),
    partnerIn(table.snapshot).way === "paper" &&
      table.snapshot.mayReport.includes("withdraw") &&
      button(_("%(name)s no longer asks", { name }), withdraw, "link"),
  );
};

/** @param {Table} table The answer of a partner who gave it in words, and withdrawing. */
const askersButtons = (table) => {
  const { may, mayReport } = table.snapshot;
  const { name } = partnerIn(table.snapshot);
  /** @param {boolean} agrees */
  const report = (agrees) => tell(table, { kind: "answer", agrees, forPartner: true });
  const reports = mayReport.includes("answer") && !owesMessage(table.snapshot);
  return element(
    "div",
    "buttons minor",
    reports && button(_("%(name)s agrees", { name }), () => report(true)),
    reports && button(_("%(name)s doesn't agree", { name }), () => report(false)),
    may.includes("withdraw") &&
      button(_("Withdraw the request"), () => tell(table, { kind: "withdraw" })),
  );
};

/** @param {Table} table */
export const askedScreen = (table) => {
  const { game, me } = table.snapshot;
  const request = requestOf(table);
  if (me) return screenOf(table, request, row(...messageButtons(table)), askersButtons(table));

  const name = table.names[partnerOf(request.asker)];
  return boardAndCard(
    game,
    {},
    element("h2", {}, _("You have asked. Now %(name)s has to answer.", { name })),
    paragraph(_("Tell %(name)s to open the game, and to say that it is you.", { name })),
  );
};

/** @param {Table} table The holder's own request, while the holder may still move. */
export const showRequest = (table) =>
  showPanel(_("Your request"), ...summaryOf(table, requestOf(table)), askersButtons(table));
