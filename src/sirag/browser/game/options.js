// What a game needs seldom: links for others, another way to play, giving up, and this phone.

import { button, element, form, paragraph } from "../dom.js";
import { _ } from "../language.js";
import { closePanel, showPanel } from "../panel.js";
import { shareBox } from "../sharing.js";
import { showNaming } from "./invitation.js";
import { entryButton } from "./menu.js";
import { showMessage, tell } from "./message.js";
import { partnerIn } from "./names.js";
import { openPanel } from "./panels.js";
import { showResignation } from "./resignation.js";

/**
 * @import { Table } from "../app/table.js"
 * @import { Command } from "../carriers/commands.js"
 * @import { Entry } from "./menu.js"
 */

/** @param {Table} table */
const showOwnLink = ({ snapshot }) =>
  showPanel(
    _("My link"),
    paragraph(
      _(
        "It opens your game on another phone. Whoever has it plays your moves, so give it only to a parent.",
      ),
    ),
    shareBox("", snapshot.addresses.own),
  );

/** @param {Table} table */
const showViewersLink = ({ snapshot }) =>
  showPanel(
    _("For those who only watch"),
    paragraph(_("Family and friends can follow the game with this link, but can't play.")),
    shareBox("", snapshot.addresses.viewer),
  );

/** @param {Table} table */
const showPhoneNumber = (table) => {
  const { me, seats } = table.snapshot;
  const input = element("input", { type: "tel", maxlength: 30, value: me ? seats[me].phone : "" });
  showPanel(
    _("My phone number"),
    form(
      () => tell(table, { kind: "phone", phone: input.value }),
      element("label", {}, _("Only your partner sees it. Ask a parent first."), input),
      element("button", "primary main wide", _("Save")),
    ),
  );
};

/** @type {(title: string, consequence: string, act: () => unknown) => void} */
const askFirst = (title, consequence, act) =>
  void showPanel(
    title,
    paragraph(consequence),
    button(_("Not yet"), closePanel, "primary main wide"),
    button(title, act, "wide"),
  );

/** @param {Table} table */
const showPaper = (table) =>
  askFirst(
    _("From now on I play on paper"),
    _("If you switch to paper, %(name)s enters your moves here. You can come back at any time.", {
      name: partnerIn(table.snapshot).name,
    }),
    () => tell(table, { kind: "way", onPaper: true }),
  );

/** @param {Table} table */
const showGoingByLink = (table) =>
  askFirst(
    _("Play on by link"),
    _(
      "Each phone then keeps the game, and you send each other a link with every move. Those moves don't show here.",
    ),
    () =>
      tell(table, { kind: "go_by_link", saying: _("Let's play on by link. Here is our game.") }),
  );

/** @param {Table} table */
const showForgetting = (table) =>
  askFirst(
    _("Remove the game from this phone"),
    _("If you remove the game, only a link can bring it back."),
    () => table.forget(),
  );

/** @type {(table: Table) => Entry[]} */
export const optionsOf = (table) => {
  const { me, seats, may, mayReport, addresses } = table.snapshot;
  const partner = partnerIn(table.snapshot);
  const { name } = partner;
  const isOnPaper = Boolean(me) && seats[me ?? "A"].way !== "app";
  /** @type {(command: Command) => () => unknown} */
  const sending = (command) => () => tell(table, command);
  /** @type {(Entry | false | "" | null | undefined)[]} */
  const entries = [
    may.includes("notices") && {
      icon: "bell",
      label: _("Notices and e-mail"),
      open: () => openPanel(table, "notices"),
    },
    me &&
      addresses.partner && {
        icon: "send",
        label: _("Send the game to %(name)s", { name }),
        open: () => showMessage(table),
      },
    addresses.own && { icon: "link", label: _("My link"), open: () => showOwnLink(table) },
    me &&
      addresses.viewer && {
        icon: "ahead",
        label: _("For those who only watch"),
        open: () => showViewersLink(table),
      },
    addresses.page && {
      icon: "friend",
      label: _("The links of this game"),
      open: () => location.assign(addresses.page ?? ""),
    },
    may.includes("phone") && {
      icon: "chat",
      label: _("My phone number"),
      open: () => showPhoneNumber(table),
    },
    mayReport.includes("name") && {
      icon: "friend",
      label: _("My friend's name"),
      open: () => showNaming(table, _("My friend's name")),
    },
    may.includes("hand_in") && {
      icon: "picture",
      label: _("Hand in the sheet"),
      open: () => openPanel(table, "handIn"),
    },
    may.includes("way") &&
      (isOnPaper
        ? {
            icon: "home",
            label: _("From now on I play here"),
            open: sending({ kind: "way", onPaper: false }),
          }
        : { icon: "paper", label: _("From now on I play on paper"), open: () => showPaper(table) }),
    may.includes("go_by_link") && {
      icon: "link",
      label: _("Play on by link"),
      open: () => showGoingByLink(table),
    },
    may.includes("resign") && {
      icon: "flag",
      label: _("Resign"),
      open: () => showResignation(table),
    },
    may.includes("swap_seats") && {
      icon: "shuffle",
      label: _("I am %(name)s", { name }),
      open: sending({ kind: "swap_seats" }),
    },
    {
      icon: "close",
      label: _("Remove the game from this phone"),
      open: () => showForgetting(table),
    },
  ];
  return /** @type {Entry[]} */ (entries.filter(Boolean));
};

/** @param {Table} table */
export const showOptions = (table) => {
  const buttons = optionsOf(table).map((entry) => entryButton(entry, "bare"));
  showPanel(_("Options"), element("div", "options", ...buttons));
};
