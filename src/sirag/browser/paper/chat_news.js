// What a pasted chat adds to a game on the phone, and the commands that enter it.

import { replyTo } from "../messages/sentences.js";
import { readChat } from "../messages/whole_chat.js";
import { rewound } from "../rules/game.js";
import { messageOf, partnerOf } from "../rules/turn.js";

/**
 * @import { Carrier } from "../carriers/carrier.js"
 * @import { Command } from "../carriers/commands.js"
 * @import { Snapshot } from "../carriers/snapshot.js"
 * @import { IsWord } from "../messages/placing.js"
 * @import { Step } from "../messages/replay.js"
 * @import { ChatGame } from "../messages/whole_chat.js"
 * @import { Game } from "../rules/game.js"
 * @import { Turn } from "../rules/turn.js"
 *
 * @typedef {object} News
 * @property {ChatGame} chat
 * @property {number} agreed How many turns the chat and the phone begin with alike.
 * @property {boolean} differs The turn after those is one move here, and another there.
 * @property {Turn[]} added The chat's turns after the agreed ones.
 * @property {Step[]} slipped Those of them that were sent with a slip.
 */

/** @type {(chat: ChatGame, step: Step) => boolean} Both played on with its letters as written. */
export const isKeptAsPlayed = ({ game }, { index, turn }) => turn.drawn !== game.turns[index].drawn;

/** @type {(snapshot: Snapshot, turn: Turn) => boolean} Its message is still in the chat. */
export const wasTakenBack = ({ takenBack = [] }, turn) => takenBack.includes(messageOf(turn));

/** @type {(game: Game, chat: ChatGame) => News} */
export const newsOf = (game, chat) => {
  const { turns } = chat.game;
  const shared = game.turns.slice(0, turns.length);
  const differing = shared.findIndex((turn, at) => messageOf(turn) !== messageOf(turns[at]));
  const agreed = differing < 0 ? shared.length : differing;
  const slipped = chat.steps.filter(
    ({ index, slips }) => index >= agreed && slips.some(({ kind }) => kind !== "number"),
  );
  return { chat, agreed, differs: differing >= 0, added: turns.slice(agreed), slipped };
};

/**
 * A child copies only the end of a long chat, so each turn is tried as the one that it begins with.
 * @type {(game: Game, pasted: string, isWord: IsWord) => News | null} Null if it's not of this game.
 */
export const newsIn = (game, pasted, isWord) => {
  const wanted = game.string;
  const whole = readChat(pasted, { isWord, wanted });
  if (whole.kind === "game" && whole.game.string !== wanted) return null;
  if (whole.kind === "game" && whole.steps.length && !whole.stop) return newsOf(game, whole);
  /** @type {News | null} */
  let differing = null;
  /** @type {News | null} The string, with no move that can be read. */
  let bare = null;
  for (let first = 0; first <= game.turns.length; first++) {
    const chat = readChat(pasted, { isWord, wanted, earlier: rewound(game, first) });
    if (chat.kind !== "game") return null;
    const news = newsOf(game, chat);
    if (!chat.steps.length) {
      if (chat.strings.length) bare = bare ?? news;
    } else if (news.agreed > first || !news.differs) {
      return news;
    } else if (chat.steps.length > (differing?.chat.steps.length ?? 0)) {
      differing = news;
    }
  }
  return differing ?? bare;
};

/** @type {(snapshot: Snapshot, news: News) => Command[]} */
const commandsFor = ({ me }, { chat, agreed, differs, added, slipped }) => {
  const toMend = slipped.filter((step) => !isKeptAsPlayed(chat, step));
  /** @type {Command[]} The chat is what both have said, so it stands for the partner's consent. */
  const takingBack = [
    { kind: "correct", index: agreed, move: null },
    { kind: "answer", agrees: true, forPartner: true },
  ];
  /** @type {Command[]} */
  const moves = added.map(({ player, move }, at) => {
    const forPartner = player !== me;
    const slip = forPartner && toMend.find(({ index }) => index === agreed + at);
    return { kind: "move", move, forPartner, saying: slip ? replyTo(slip) : undefined };
  });
  return differs ? [...takingBack, ...moves] : moves;
};

/** @type {(snapshot: Snapshot, news: News) => boolean} */
export const mayEnter = ({ me, may, mayReport, request, isShared, seats }, { differs, added }) => {
  if (!added.length) return true;
  if (request || !me) return false;
  if (differs) return may.includes("correct") && mayReport.includes("correct");
  const hasPartners = added.some(({ player }) => player !== me);
  const first = added[0].player === me ? may : mayReport;
  const movesForHimself = isShared && seats[partnerOf(me)].way === "app";
  return first.includes("move") && !(hasPartners && movesForHimself);
};

/**
 * It throws a `Refusal` at a move that the carrier won't take. Those before it stay.
 * @type {(carrier: Carrier, snapshot: Snapshot, news: News) => Promise<Snapshot>}
 */
export const enter = async (carrier, snapshot, news) => {
  const inTheChat = news.chat.steps.map(({ turn }) => messageOf(turn));
  const sent = snapshot.untold.filter((line) => inTheChat.includes(line));
  const lost = snapshot.game.turns.slice(news.differs ? news.agreed : Infinity).map(messageOf);
  const untold = [...sent, ...snapshot.untold.filter((line) => lost.includes(line))];
  let now = untold.length
    ? await carrier.send({ ...snapshot, untold }, { kind: "told" })
    : snapshot;
  for (const command of commandsFor(now, news)) now = await carrier.send(now, command);
  return now;
};
