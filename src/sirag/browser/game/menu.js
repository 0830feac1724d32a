// All that a month of play needs now and then.

import { showString } from "../board/necklace.js";
import { button, element, icon } from "../dom.js";
import { _ } from "../language.js";
import { showPanel } from "../panel.js";
import { onTurn } from "../rules/game.js";
import { openPanel } from "./panels.js";

/**
 * @import { Table } from "../app/table.js"
 * @import { PanelName } from "./panels.js"
 * @typedef {{icon: Parameters<typeof icon>[0], label: string, open: () => unknown}} Entry
 */

/** @type {(table: Table) => Entry[]} */
export const menuOf = (table) => {
  const { game, me, may, mayReport, arbiter, addresses } = table.snapshot;
  const reachesArbiter = arbiter || may.includes("add_arbiter") || addresses.arbiter;
  /** @type {(icon: Entry["icon"], label: string, panel: PanelName) => Entry} */
  const entry = (icon, label, panel) => ({ icon, label, open: () => openPanel(table, panel) });
  const entries = [
    mayReport.length > 0 && entry("link", _("I got a message"), "paste"),
    may.includes("say") && entry("chat", _("Say something"), "phrases"),
    may.includes("correct") && entry("pencil", _("Correct a move"), "corrections"),
    may.includes("away") && onTurn(game) && entry("camp", _("I will be away"), "absence"),
    me && reachesArbiter && entry("flag", _("The arbiter"), "arbiter"),
    { icon: "string", label: _("The tile string"), open: () => showString(game, table.names) },
    entry("paper", _("Contest sheet"), "sheet"),
    entry("help", _("How to play"), "help"),
    entry("settings", _("Options"), "options"),
  ];
  return /** @type {Entry[]} */ (entries.filter(Boolean));
};

/** @param {Entry} entry */
export const entryButton = (entry, kind = "") =>
  button([icon(entry.icon), entry.label], entry.open, kind);

/** @param {Table} table */
export const showMenu = (table) => {
  const buttons = menuOf(table).map((entry) => entryButton(entry));
  showPanel(_("More"), element("div", "menu", ...buttons));
};
