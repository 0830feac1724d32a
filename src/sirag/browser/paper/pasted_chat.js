// Which game a pasted chat, or the arbiter's message, belongs to: at home, and in an open game.

import { keptGames } from "../app/carriers.js";
import { button, element, paragraph } from "../dom.js";
import { hasPaperSeat, namesOf } from "../game/names.js";
import { gameCard, isFinished } from "../home/cards.js";
import { _ } from "../language.js";
import { handedGamesIn } from "../messages/handout.js";
import { isBorneOut } from "../messages/readings.js";
import { understand } from "../messages/understanding.js";
import { readChat } from "../messages/whole_chat.js";
import { isSpeltAlike } from "../notation/names.js";
import { showPanel } from "../panel.js";
import { byPlayer, partnerOf, PLAYERS } from "../rules/turn.js";
import { wordTestFor } from "../words/doubts.js";
import { pageWords } from "../words/shelf.js";
import { newsIn } from "./chat_news.js";
import { showNews } from "./chat_panel.js";
import { takeFirstChat } from "./first_chat.js";

/**
 * @import { Table } from "../app/table.js"
 * @import { Snapshot } from "../carriers/snapshot.js"
 * @import { Pasted } from "../game/paste.js"
 * @import { HandedGame } from "../messages/handout.js"
 * @import { Understanding } from "../messages/understanding.js"
 * @import { Chat } from "../messages/whole_chat.js"
 * @import { News } from "./chat_news.js"
 * @typedef {Table["sitAt"]} SitAt
 * @typedef {{snapshot: Snapshot, news: News}} Match
 */

const MOST_OFFERED = 20;
const TILES_SHOWN = 14;

/** @param {Exclude<Chat["kind"], "game">} kind */
const problemWith = (kind) => {
  switch (kind) {
    case "too_long":
      return _("This is too long. Paste only the messages of this game.");
    case "newest_first":
      return _("These e-mails begin with the newest. Paste the moves in the order of play.");
    case "no_string":
      return _(
        "There is no link or tile string here. Scan the code on your sheet first, or paste the arbiter's message too.",
      );
  }
};

export const newGamesWordTest = () =>
  wordTestFor({ admitted: [], contest: null, rulings: [], words: pageWords() });

const seatedGames = () => keptGames().filter(({ me, carrier }) => me && carrier !== "practice");

/** @type {(snapshot: Snapshot, handed: HandedGame) => boolean} Many pairs may share one string. */
const isHanded = ({ game, seats }, { string, names }) =>
  game.string === string &&
  PLAYERS.every((player) => !names[player] || isSpeltAlike(names[player], seats[player].name));

/**
 * Those of the games that the chat may be of. With no string, only a right move tells.
 * @type {(text: string, games: Snapshot[]) => Promise<Match[]>}
 */
const matchesAmong = async (text, games) => {
  const matches = [];
  for (const snapshot of games) {
    const news = newsIn(snapshot.game, text, await wordTestFor(snapshot));
    const isOfIt = news && (news.chat.strings.length || news.chat.steps.some(isBorneOut));
    if (isOfIt) matches.push({ snapshot, news });
  }
  const inPlay = matches.filter(({ snapshot }) => !isFinished(snapshot));
  return inPlay.length ? inPlay : matches;
};

/** @type {(matches: Match[], sitAt: SitAt, takeAsNew?: () => unknown) => unknown} */
const showMatches = (matches, sitAt, takeAsNew) => {
  /** @param {Match} match */
  const show = ({ snapshot, news }) => showNews(snapshot, news, { sitAt, takeAsNew });
  if (matches.length === 1) return show(matches[0]);
  const cards = matches.map((match) => gameCard(match.snapshot, () => show(match)));
  return showPanel(
    _("Which game?"),
    element("div", "cards", ...cards),
    takeAsNew && button(_("It is another game"), takeAsNew, "link wide"),
  );
};

/** @type {(text: string, handed: HandedGame, sitAt: SitAt) => Promise<string>} */
const takeWithString = async (text, handed, sitAt) => {
  const chat = readChat(text, { isWord: await newGamesWordTest(), wanted: handed.string });
  if (chat.kind !== "game") return problemWith(chat.kind);
  const names = byPlayer((player) => handed.names[player] || chat.names[player]);
  const takeAsNew = () => takeFirstChat({ chat, names, receiver: handed.receiver }, sitAt);
  const held = seatedGames().filter((snapshot) => isHanded(snapshot, handed));
  const matches = await matchesAmong(text, held);
  const hasOtherNames = !matches.some(({ snapshot }) => isHanded(snapshot, { ...handed, names }));
  const mayBeAnother = hasOtherNames || !names.A || !names.B;
  if (matches.length) await showMatches(matches, sitAt, mayBeAnother ? takeAsNew : undefined);
  else await takeAsNew();
  return "";
};

/**
 * A move with a slip or a resignation proves no game, so the child says whose it is.
 * @type {(text: string, sitAt: SitAt) => Promise<string>}
 */
const takeWithNoString = async (text, sitAt) => {
  const matches = await matchesAmong(text, seatedGames());
  if (matches.length) {
    await showMatches(matches, sitAt);
    return "";
  }
  const possible = seatedGames().filter((snapshot) => {
    const me = snapshot.me ?? "A";
    const knowledge = { isWord: null, ownName: namesOf(snapshot)[me] };
    return understand(snapshot.game, partnerOf(me), text, knowledge).kind !== "nothing";
  });
  if (!possible.length) return problemWith("no_string");
  const { readInGame } = await import("../game/paste.js");
  const cards = possible.map((one) =>
    gameCard(one, async () => readInGame(await sitAt(one), text)),
  );
  showPanel(
    _("Which game?"),
    element("div", "cards", ...cards),
    paragraph(_("If it isn't here, scan the code on your sheet, or paste the arbiter's message.")),
  );
  return "";
};

/** @param {HandedGame} handed */
const labelOf = ({ string, names, round }) =>
  round
    ? `${_("Round %(number)d", { number: round })}: ${names.A} – ${names.B}`
    : _("The string %(tiles)s…", { tiles: string.slice(0, TILES_SHOWN) });

/** @type {(text: string, sitAt: SitAt) => Promise<string>} Gives what is wrong, if anything is. */
export const takeChat = async (text, sitAt) => {
  const chat = readChat(text);
  if (chat.kind === "no_string") return takeWithNoString(text, sitAt);
  if (chat.kind !== "game") return problemWith(chat.kind);
  const handed = handedGamesIn(text, chat.strings);
  if (handed.length > MOST_OFFERED) return problemWith("too_long");
  if (handed.length === 1) return takeWithString(text, handed[0], sitAt);
  const problem = element("p", { class: "error", role: "alert" });
  /** @param {HandedGame} game */
  const choose = async (game) => problem.replaceChildren(await takeWithString(text, game, sitAt));
  showPanel(
    _("Which game?"),
    paragraph(_("There are several games here. For the next one, paste the message again.")),
    ...handed.map((game) => button(labelOf(game), () => choose(game), "wide")),
    problem,
  );
  return "";
};

/**
 * It takes what is more than a message of the partner's: another game's string, moves of the
 * holder's own, or a run of moves that differs from the game.
 * @type {(pasted: Pasted, alone: Understanding) => Promise<boolean>}
 */
export const takeChatInGame = async ({ table, text, isWord }, alone) => {
  const { snapshot, sitAt } = table;
  const news = newsIn(snapshot.game, text, isWord);
  if (!news) return readChat(text).kind === "game" && !(await takeChat(text, sitAt));
  const isARun = news.chat.steps.length > 1;
  const addsOwnMove = news.added.some(({ player }) => player === snapshot.me);
  const isOwnMessage = addsOwnMove && hasPaperSeat(snapshot) && alone.kind !== "move";
  if (!(isARun ? addsOwnMove || news.differs : isOwnMessage && !news.differs)) return false;
  await showNews(snapshot, news, { sitAt });
  return true;
};
