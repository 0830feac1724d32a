// The panels that open over a game. A first move needs none, so each is fetched when it is wanted.

import { button } from "../dom.js";

/**
 * @import { Table } from "../app/table.js"
 * @import { Child } from "../dom.js"
 * @typedef {"absence" | "arbiter" | "corrections" | "entry" | "handIn" | "help" | "invitation" | "lateness"
 *   | "menu" | "message" | "moves" | "notices" | "options" | "paste" | "phrases" | "request"
 *   | "review" | "sheet" | "string" | "takeBack"} PanelName
 */

/** @type {Record<PanelName, () => Promise<(table: Table) => unknown>>} */
const PANELS = {
  absence: async () => (await import("./absence.js")).showAbsence,
  arbiter: async () => (await import("./arbiter.js")).showArbiter,
  corrections: async () => (await import("./correction.js")).showCorrections,
  entry: async () => (await import("../paper/entry_panel.js")).showEntry,
  handIn: async () => (await import("./hand_in.js")).showHandIn,
  help: async () => (await import("./help.js")).showHelp,
  invitation: async () => (await import("./invitation.js")).showInvitation,
  lateness: async () => (await import("./lateness.js")).showLateness,
  menu: async () => (await import("./menu.js")).showMenu,
  message: async () => (await import("./message.js")).showMessage,
  moves: async () => (await import("./moves.js")).showMoves,
  notices: async () => (await import("./notices.js")).showNotices,
  options: async () => (await import("./options.js")).showOptions,
  paste: async () => (await import("./paste.js")).showPaste,
  phrases: async () => (await import("./phrases.js")).showPhrases,
  request: async () => (await import("./request.js")).showRequest,
  review: async () => (await import("../coach/review.js")).showReview,
  sheet: async () => (await import("./sheet.js")).showSheet,
  string: async () => (await import("./invitation.js")).showStringForPaper,
  takeBack: async () => (await import("./correction.js")).showTakingBack,
};

/** @type {(table: Table, name: PanelName) => Promise<unknown>} */
export const openPanel = async (table, name) => (await PANELS[name]())(table);

/** @type {(table: Table, name: PanelName, label: Child | Child[], kind?: string) => HTMLElement} */
export const panelButton = (table, name, label, kind) =>
  button(label, () => openPanel(table, name), kind);
