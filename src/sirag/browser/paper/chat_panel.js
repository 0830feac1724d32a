// A pasted chat as it was read: its slips, where the reading stopped, and any move that differs.

import { carrierNamed } from "../app/carriers.js";
import { doubtAbout } from "../board/remarks.js";
import { button, element, loadStyle, paragraph } from "../dom.js";
import { namesOf } from "../game/names.js";
import { problemLine } from "../home/front.js";
import { _, ngettext } from "../language.js";
import { slipSentences } from "../messages/sentences.js";
import { closePanel, showPanel } from "../panel.js";
import { lastTurn } from "../rules/game.js";
import { messageOf } from "../rules/turn.js";
import { explain } from "../wording.js";
import { enter, isKeptAsPlayed, mayEnter, wasTakenBack } from "./chat_news.js";
import { showEntry } from "./entry_panel.js";

/**
 * @import { Table } from "../app/table.js"
 * @import { Snapshot } from "../carriers/snapshot.js"
 * @import { Child } from "../dom.js"
 * @import { Step, Stop } from "../messages/replay.js"
 * @import { ChatGame } from "../messages/whole_chat.js"
 * @import { Game } from "../rules/game.js"
 * @import { Player, Turn } from "../rules/turn.js"
 * @import { News } from "./chat_news.js"
 * @typedef {Record<Player, string>} Names
 */

const LONGEST_QUOTE = 120;

/** @param {string} text */
const quote = (text) =>
  element(
    "blockquote",
    {},
    text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text,
  );

/** @type {(chat: ChatGame, step: Step, names: Names) => HTMLElement} */
const slipCard = (chat, step, names) => {
  const { number, player } = step.turn;
  const spoilsTotals =
    step.slips.some(({ kind }) => kind === "score") && step.index + 2 < chat.game.turns.length;
  return element(
    "div",
    "card warning",
    element("h3", {}, _("A slip in %(name)s's turn %(number)d", { name: names[player], number })),
    ...slipSentences(step).map((sentence) => paragraph(sentence)),
    isKeptAsPlayed(chat, step)
      ? paragraph(_("You both played on with these letters, so I have kept them:"))
      : paragraph(_("On both sheets it should be:")),
    paragraph(messageOf(chat.game.turns[step.index]), "message"),
    spoilsTotals && paragraph(_("Check the totals below it too.")),
  );
};

/** @type {(news: News, names: Names) => Child[]} */
const slipCards = ({ chat, slipped }, names) => {
  const [first, ...others] = slipped.map((step) => slipCard(chat, step, names));
  const more = ngettext("%(num)d more slip", "%(num)d more slips", others.length);
  return [
    first,
    others.length > 0 && element("details", {}, element("summary", {}, more), ...others),
  ];
};

/** @param {Stop} stop */
const reasonFor = (stop) => {
  switch (stop.kind) {
    case "illegal":
      return explain(stop.error);
    case "missing":
      return _("A move is missing before it.");
    case "unreadable":
      return _("I can't read this move. Write the position and the word, like this: H4 VENIT.");
    case "resignation":
      return _("Someone seems to resign. If so, enter that in the game.");
    case "unsure":
      return _("I am not sure what was played. Settle it together, then paste the right move.");
  }
};

/** @param {Stop} stop */
const stopCard = (stop) =>
  element(
    "div",
    "card warning",
    element("h3", {}, _("I stopped reading at this message")),
    quote(stop.text),
    paragraph(reasonFor(stop)),
  );

/** @type {(game: Game, news: News) => HTMLElement} */
const differenceCard = ({ turns }, { agreed, added }) => {
  const lost = turns.length - agreed;
  return element(
    "div",
    "card warning",
    element("h3", {}, _("The chat has another move than the phone")),
    paragraph(_("On the phone:")),
    paragraph(messageOf(turns[agreed]), "message"),
    paragraph(_("In the chat:")),
    paragraph(messageOf(added[0]), "message"),
    paragraph(
      ngettext("%(num)d move would be taken back.", "%(num)d moves would be taken back.", lost),
    ),
  );
};

/** @param {Turn} turn */
const takenBackCard = (turn) =>
  element(
    "div",
    "card warning",
    element("h3", {}, _("This move was taken back")),
    paragraph(messageOf(turn), "message"),
    paragraph(_("Take it only if it has been played again since.")),
  );

/** @type {(news: News) => Child[]} */
const summaryOf = ({ chat, added, differs }) => {
  const last = lastTurn(chat.game);
  if (differs) return [];
  if (!last || !added.length) return [paragraph(_("There is no new move in this chat."))];
  const count = ngettext(
    "I have read %(num)d new move:",
    "I have read %(num)d new moves. The last is:",
    added.length,
  );
  return [paragraph(count), paragraph(messageOf(last), "message")];
};

/** @type {(snapshot: Snapshot, news: News) => Child[]} */
const findingsOf = (snapshot, news) => {
  const { chat, agreed } = news;
  // The built-in list lacks many real words, so it is silent on those that both have played past.
  const first = snapshot.words.isStrict ? agreed : Math.max(agreed, chat.game.turns.length - 1);
  const unknown = chat.unknownWords.filter(({ index }) => index >= first).map(({ word }) => word);
  return [
    ...slipCards(news, namesOf(snapshot)),
    chat.stop && stopCard(chat.stop),
    unknown.length > 0 && paragraph(doubtAbout([...new Set(unknown)]), "warning"),
  ];
};

/**
 * One exchange of moves is yet to be written. Of a longer run, the sheet has all but the last.
 * @type {(table: Table, news: News) => Promise<void>}
 */
const showNewEntries = (table, { agreed, added }) =>
  showEntry(table, added.length <= 2 ? agreed : undefined);

/**
 * @typedef {object} Exits
 * @property {Table["sitAt"]} sitAt
 * @property {() => unknown} [takeAsNew] The chat is of a game that the phone doesn't have.
 */

/** @type {(snapshot: Snapshot, news: News, exits: Exits) => Promise<void>} */
const enterAndShow = async (snapshot, news, { sitAt }) => {
  const table = await sitAt(await enter(await carrierNamed(snapshot.carrier), snapshot, news));
  if (news.added.length) await showNewEntries(table, news);
};

/**
 * What was read, for a game that has been started for it and has its moves.
 * @type {(table: Table, news: News) => Promise<void>}
 */
export const showFindings = async (table, news) => {
  const goOn = async () => (news.added.length ? showNewEntries(table, news) : closePanel());
  const findings = findingsOf(table.snapshot, news);
  if (!findings.some(Boolean)) return goOn();
  await loadStyle("paper.css");
  showPanel(
    `${table.names.A} – ${table.names.B}`,
    ...findings,
    ...summaryOf(news),
    element("div", "actions", button(_("Go on"), goOn, "main primary")),
  ).classList.add("companion");
};

/** @type {(snapshot: Snapshot, news: News, exits: Exits) => Promise<void>} Nothing is entered yet. */
export const showNews = async (snapshot, news, exits) => {
  await loadStyle("paper.css");
  const names = namesOf(snapshot);
  const { problem, attempt } = problemLine();
  const take = () => attempt(() => enterAndShow(snapshot, news, exits));
  const keep = () => exits.sitAt(snapshot);
  const isPossible = mayEnter(snapshot, news);
  const takenBack = news.added.find((turn) => wasTakenBack(snapshot, turn));
  const buttons =
    news.differs || takenBack
      ? [button(_("Keep the phone's"), keep), button(_("Take the chat's"), take)]
      : [button(_("Go on"), take, "main primary")];
  showPanel(
    `${names.A} – ${names.B}`,
    news.differs && differenceCard(snapshot.game, news),
    takenBack && takenBackCard(takenBack),
    ...findingsOf(snapshot, news),
    ...summaryOf(news),
    !isPossible && paragraph(_("These moves can't be entered now. Look at the game."), "error"),
    problem,
    exits.takeAsNew && button(_("It is another game"), exits.takeAsNew, "link wide"),
    element(
      "div",
      "actions",
      ...(isPossible ? buttons : [button(_("Go on"), keep, "main primary")]),
    ),
  ).classList.add("companion");
};
