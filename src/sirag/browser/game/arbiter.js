// Turning to the arbiter: by a call that stops the game, or by a message with the game's link.

import { button, element, form, paragraph, row } from "../dom.js";
import { _ } from "../language.js";
import { checkCode } from "../notation/check_code.js";
import { closePanel, showPanel } from "../panel.js";
import { callButton, shareBox } from "../sharing.js";
import { tell } from "./message.js";
import { partnerIn } from "./names.js";
import { panelButton } from "./panels.js";
import { scoreLine } from "./sayings.js";

/**
 * @import { Table } from "../app/table.js"
 * @import { Arbiter, Snapshot } from "../carriers/snapshot.js"
 * @import { Child } from "../dom.js"
 */

const LONGEST_NAME = 40;

/** @param {Arbiter} arbiter */
const contacts = ({ name, phone, email }) => [
  paragraph(`${_("Arbiter")}: ${name}`),
  callButton(phone),
  email && element("a", { class: "button wide", href: `mailto:${encodeURI(email)}` }, email),
];

/** @type {(table: Table, arbiter: Arbiter) => unknown} */
const showMediation = (table, arbiter) =>
  showPanel(
    _("Waiting for the arbiter"),
    paragraph(_("Until the ruling nobody moves, and no days are counted.")),
    ...contacts(arbiter),
    table.snapshot.may.includes("withdraw_call") &&
      button(
        _("We have settled it ourselves"),
        () => tell(table, { kind: "withdraw_call" }),
        "wide",
      ),
  );

/** @type {(table: Table, arbiter: Arbiter) => Child[]} */
const appointment = ({ snapshot: { addresses } }, { name }) =>
  addresses.appointment
    ? [
        element("h3", {}, _("Send this link to %(name)s alone", { name })),
        shareBox(_("Please be the arbiter of our Scrabble game."), addresses.appointment),
      ]
    : [];

/** @type {(table: Table, arbiter: Arbiter) => void} */
const showCalling = (table, arbiter) => {
  const { name } = partnerIn(table.snapshot);
  showPanel(
    _("Call the arbiter?"),
    ...appointment(table, arbiter),
    paragraph(
      _("If you call the arbiter, the game stops until they decide, and %(name)s is told.", {
        name,
      }),
    ),
    ...contacts(arbiter),
    row(
      button(_("No, play on"), closePanel, "primary"),
      button(_("Yes, call the arbiter"), () => tell(table, { kind: "call_arbiter" })),
    ),
  );
};

/** @type {(table: Table, arbiter: Arbiter) => void} One who can't be called now. */
const showContacts = (table, arbiter) => {
  const { name } = partnerIn(table.snapshot);
  showPanel(
    _("The arbiter"),
    ...appointment(table, arbiter),
    table.snapshot.addresses.appointment &&
      paragraph(_("First %(name)s must agree to this arbiter.", { name }), "note"),
    ...contacts(arbiter),
  );
};

/** @param {Table} table */
const showAdding = (table) => {
  const name = element("input", { required: true, maxlength: LONGEST_NAME, autocomplete: "off" });
  const email = element("input", { type: "email", autocomplete: "off" });
  const add = async () => {
    const after = await tell(table, { kind: "add_arbiter", name: name.value, email: email.value });
    if (after) showArbiter(after);
  };
  showPanel(
    _("Add an arbiter"),
    paragraph(_("Choose a grown-up whom you both trust. They decide when you two can't.")),
    form(
      add,
      element("label", {}, _("The arbiter's name"), name),
      element("label", {}, _("Their e-mail, if you know it"), email),
      element("button", "primary main wide", _("Add an arbiter")),
    ),
  );
};

/** @param {Snapshot} snapshot */
const factsOf = (snapshot) =>
  `${scoreLine(snapshot)}. ${_("Check code")} ${checkCode(snapshot.game)}`;

/** @param {Table} table */
const showAppeal = ({ snapshot, names }) => {
  const plea = _("Hello! This is %(name)s. Please help us with our Scrabble game.", {
    name: names[snapshot.me ?? "A"],
  });
  showPanel(
    _("Write to the arbiter"),
    paragraph(
      snapshot.contest
        ? _("The link shows the whole game. Add what has happened.")
        : _("With no arbiter, send it to a grown-up whom you both trust. Add what has happened."),
    ),
    shareBox(`${plea}\n${factsOf(snapshot)}`, snapshot.addresses.arbiter),
  );
};

/** @param {Table} table */
export const showResultForArbiter = (table) =>
  showPanel(
    _("Send the result to the arbiter"),
    shareBox(factsOf(table.snapshot), table.snapshot.addresses.arbiter),
    panelButton(table, "sheet", _("The sheet as a picture"), "link wide"),
  );

/** @type {(table: Table) => unknown} */
export const showArbiter = (table) => {
  const { arbiter, phase, may } = table.snapshot;
  if (!arbiter) return may.includes("add_arbiter") ? showAdding(table) : showAppeal(table);
  if (phase === "mediation") return showMediation(table, arbiter);
  return may.includes("call_arbiter") ? showCalling(table, arbiter) : showContacts(table, arbiter);
};
