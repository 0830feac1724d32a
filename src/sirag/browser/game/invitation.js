// Getting the partner to the game: by a link, or with the string for a game on paper.

import { button, element, form, icon, paragraph } from "../dom.js";
import { _ } from "../language.js";
import { closePanel, showPanel } from "../panel.js";
import { shareBox } from "../sharing.js";
import { boardAndCard } from "./card.js";
import { partnerIn } from "./names.js";
import { panelButton } from "./panels.js";

/**
 * @import { Table } from "../app/table.js"
 */

const LONGEST_NAME = 40;

/** @param {Table} table */
export const showInvitation = ({ snapshot, names }) => {
  const text = _("%(name)s invites you to Scrabble!", { name: names[snapshot.me ?? "B"] });
  showPanel(_("Send the invitation to one friend"), shareBox(text, snapshot.addresses.invitation));
};

/** @param {Table} table The string in tens, as on the sheet, and who is which colour. */
export const stringMessage = ({ snapshot: { game }, names }) =>
  [
    `${_("The tile string")}: ${game.string.replace(/(.{10})(?!$)/g, "$1 ")}`,
    _("%(A)s is red, and starts. %(B)s is blue.", names),
  ].join("\n");

/** @param {Table} table */
export const showStringForPaper = (table) =>
  showPanel(
    _("Send the string to %(name)s", { name: partnerIn(table.snapshot).name }),
    shareBox(stringMessage(table), "", () => {}, partnerIn(table.snapshot).phone),
    panelButton(table, "sheet", [icon("paper"), _("Contest sheet")], "wide"),
  );

/**
 * Asks for the partner's name, and goes on with the game that has it.
 * @type {(table: Table, title: string, then?: (named: Table) => unknown) => void}
 */
export const showNaming = (table, title, then) => {
  const input = element("input", {
    required: true,
    autofocus: true,
    autocomplete: "off",
    maxlength: LONGEST_NAME,
    pattern: ".*\\S.*",
    value: table.snapshot.seats[partnerIn(table.snapshot).player].name,
  });
  const save = async () => {
    closePanel();
    const named = await table.send({ kind: "name", name: input.value.trim(), forPartner: true });
    if (named) then?.(named);
  };
  showPanel(
    title,
    form(
      save,
      element("label", {}, _("What is your friend's name?"), input),
      element("button", "primary main wide", _("Done")),
    ),
  );
};

/** @param {Table} table */
const putGuestOnPaper = (table) =>
  showNaming(table, _("My friend plays on paper"), async (named) => {
    const onPaper = await named.send({ kind: "way", onPaper: true, forPartner: true });
    if (onPaper) showStringForPaper(onPaper);
  });

/** @param {Table} table */
export const invitationScreen = (table) => {
  const { game, mayReport } = table.snapshot;
  const sending = [icon("send"), _("Send the invitation")];
  return boardAndCard(
    game,
    {},
    element("h2", {}, _("Your game is ready")),
    paragraph(_("Your friend opens the link, and plays first.")),
    button(sending, () => showInvitation(table), "primary main wide"),
    element(
      "div",
      "buttons minor",
      mayReport.includes("way") &&
        button(_("My friend plays on paper"), () => putGuestOnPaper(table)),
      mayReport.includes("move") && panelButton(table, "paste", _("I got a message")),
    ),
  );
};
