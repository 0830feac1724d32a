// A chat, or the arbiter's message, of a game that the phone doesn't have yet: who is the child?

import { carrierNamed, keptGames } from "../app/carriers.js";
import { childrenOf, isSameChild } from "../app/holder.js";
import { Refusal } from "../carriers/commands.js";
import { button, element, loadStyle, paragraph, row } from "../dom.js";
import { nameField, problemLine } from "../home/front.js";
import { _ } from "../language.js";
import { showPanel } from "../panel.js";
import { byPlayer, PLAYERS } from "../rules/turn.js";
import { enter, newsOf } from "./chat_news.js";
import { showFindings, showNews } from "./chat_panel.js";

/**
 * @import { Table } from "../app/table.js"
 * @import { ChatGame } from "../messages/whole_chat.js"
 * @import { Player } from "../rules/turn.js"
 *
 * @typedef {object} Found
 * @property {ChatGame} chat
 * @property {Record<Player, string>} names As far as they are told.
 * @property {Player | null} receiver Of the arbiter's message.
 */

/** @type {(chat: ChatGame, names: Found["names"], me: Player, sitAt: Table["sitAt"]) => Promise<void>} */
const begin = async (chat, names, me, sitAt) => {
  if (!names.A.trim() || !names.B.trim()) throw new Refusal(_("Write both names."));
  const carrier = await carrierNamed("link");
  const { string } = chat.game;
  const snapshot = await carrier.start({ names, me, string, onPaper: true, partnerOnPaper: true });
  const news = newsOf(snapshot.game, chat);
  // These names and this string may be those of a game that the phone has after all.
  if (snapshot.game.turns.length) return showNews(snapshot, news, { sitAt });
  return showFindings(await sitAt(await enter(carrier, snapshot, news)), news);
};

/** @type {(found: Found, sitAt: Table["sitAt"]) => Promise<void>} */
const askWho = async ({ chat, names }, sitAt) => {
  await loadStyle("paper.css");
  const { problem, attempt } = problemLine();
  const fields = byPlayer((player) => nameField(names[player]));
  const colours = { A: _("Red, who starts"), B: _("Blue") };
  const choices = PLAYERS.map((player) => {
    const typed = () => byPlayer((one) => fields[one].value);
    const choose = () => attempt(() => begin(chat, typed(), player, sitAt));
    const choice = button("", choose, "main");
    const label = () => {
      const name = fields[player].value.trim() || (player === "A" ? _("Red") : _("Blue"));
      choice.textContent = _("I am %(name)s", { name });
    };
    fields[player].addEventListener("input", label);
    label();
    return choice;
  });
  showPanel(
    _("Who are you?"),
    paragraph(_("Write both names as on your sheet, then tap yours.")),
    ...PLAYERS.map((player) => element("label", player, colours[player], fields[player])),
    problem,
    row(...choices),
  ).classList.add("companion");
};

/**
 * The arbiter's message is its receiver's, but in a chat the partner may have passed it on.
 * @type {(found: Found) => Player | null} Null where only the holder knows.
 */
const holderIn = ({ chat, names, receiver }) => {
  if (!names.A || !names.B || isSameChild(names.A, names.B)) return null;
  const children = childrenOf(keptGames());
  const known = PLAYERS.filter((one) => children.some((name) => isSameChild(name, names[one])));
  const greeted = chat.steps.length ? null : receiver;
  if (greeted) return !known.length || known.includes(greeted) ? greeted : null;
  return known.length === 1 ? known[0] : null;
};

/** @type {(found: Found, sitAt: Table["sitAt"]) => Promise<void>} */
export const takeFirstChat = (found, sitAt) => {
  const holder = holderIn(found);
  return holder ? begin(found.chat, found.names, holder, sitAt) : askWho(found, sitAt);
};
