// “I got a message”: the child pastes or types what the partner sent, a link or a bare message.

import { keptGames } from "../app/carriers.js";
import { element, fill, form } from "../dom.js";
import { addressIn, belowLastLink } from "../home/pasted_address.js";
import { _ } from "../language.js";
import { MOST_PASTED } from "../messages/chat.js";
import { understand } from "../messages/understanding.js";
import { newestLinksIn } from "../paper/newest_links.js";
import { takeChatInGame } from "../paper/pasted_chat.js";
import { closePanel, showPanel } from "../panel.js";
import { partnerOf } from "../rules/turn.js";
import { wordTestFor } from "../words/doubts.js";
import { playsOnPaper } from "./names.js";
import { takeMove } from "./pasted_move.js";
import { problemWith, showStatement } from "./pasted_talk.js";

/**
 * @import { Table } from "../app/table.js"
 * @import { Child } from "../dom.js"
 * @import { IsWord } from "../messages/placing.js"
 *
 * @typedef {object} Pasted
 * @property {Table} table
 * @property {string} text
 * @property {IsWord} isWord
 * @property {() => void} goBack To the field, with the text still in it.
 */

/** @type {(pasted: Pasted, text: string) => ReturnType<typeof understand>} */
const understandingOf = ({ table: { snapshot, names }, isWord }, text) => {
  const me = snapshot.me ?? "A";
  return understand(snapshot.game, partnerOf(me), text, { isWord, ownName: names[me] });
};

/**
 * The newest link, unless a move was typed below it: a paper partner answers the holder's own link.
 * @param {Pasted} pasted
 */
const linkIn = (pasted) => {
  const text = pasted.text.slice(-MOST_PASTED);
  const address = addressIn(text);
  if (!address) return null;
  const below = belowLastLink(text);
  const { kind } = below === text ? { kind: "nothing" } : understandingOf(pasted, below);
  if (kind !== "nothing" && kind !== "played") return null;
  if (address.kind === "server") return address.site + address.path;
  return `#${newestLinksIn(text, keptGames())[0]?.code ?? address.code}`;
};

/** @type {(pasted: Pasted) => Promise<Child[]>} Gives what is wrong, if anything is. */
const take = async (pasted) => {
  const link = linkIn(pasted);
  const isCutShort = link === "#";
  if (link && !isCutShort) {
    closePanel();
    await pasted.table.open(link);
    return [];
  }
  const understanding = understandingOf(pasted, pasted.text);
  if (await takeChatInGame(pasted, understanding)) return [];
  switch (understanding.kind) {
    case "move":
      return takeMove(pasted, understanding);
    case "resignation":
    case "confirmation":
    case "take_back":
      return showStatement(pasted, understanding);
    default:
      return isCutShort
        ? [_("This link is cut short or changed; ask for it to be sent again.")]
        : problemWith(pasted.table, understanding);
  }
};

/** @type {(table: Table, typed?: string) => () => Promise<void>} Gives what its button does. */
export const showPaste = (table, typed = "") => {
  const field = element(
    "textarea",
    { rows: 4, autofocus: true, spellcheck: "false", placeholder: "Tur 1. H4 VENIT 40. CU+ETMAN" },
    typed,
  );
  const problem = element("div", { class: "error", role: "alert" });
  const read = async () => {
    const text = field.value;
    const isWord = await wordTestFor(table.snapshot);
    fill(problem, ...(await take({ table, text, isWord, goBack: () => showPaste(table, text) })));
  };
  const label = playsOnPaper(table.snapshot)
    ? _("Paste the last message, or your whole chat")
    : _("Paste the message here, or type it");
  // The list comes while the child pastes.
  wordTestFor(table.snapshot);
  showPanel(
    _("I got a message"),
    form(
      read,
      element("label", {}, label, field),
      problem,
      element("button", "primary main wide", _("Read it")),
    ),
  );
  return read;
};

/** @type {(table: Table, text: string) => Promise<void>} It was pasted at home. */
export const readInGame = (table, text) => showPaste(table, text)();
