// Being told when it is one's turn: on this phone, and by e-mail.

import { granted, refusalOf } from "../carriers/server/calls.js";
import { get, post } from "../carriers/server/network.js";
import { isBlocked, obstacle, wayToTurnOn } from "../carriers/server/push.js";
import { dayName } from "../days.js";
import { button, element, fill, form, paragraph } from "../dom.js";
import { _ } from "../language.js";
import { showPanel } from "../panel.js";
import { load, save } from "../storage.js";

/**
 * @import { Table } from "../app/table.js"
 * @import { Switch } from "../carriers/server/push.js"
 * @import { Child } from "../dom.js"
 *
 * @typedef {{state: "waiting" | "sent" | "failed", day: number | null, cause: string}} Delivery
 * @typedef {"confirmed" | "stopped" | "asked" | "asking" | "unconfirmed"} Standing
 * @typedef {{address: string, standing: Standing | null, last: Delivery | null}} Mail
 *
 * @typedef {object} Notices See `web/notices/views.py`.
 * @property {(Switch & {last: Delivery | null}) | null} push
 * @property {Mail | null} mail
 * @property {{day: number, sentence: string}[]} log
 */

const MOST_OFFERS = 3;

/** @param {Table} table Siblings each choose for themselves. */
const offersKey = ({ snapshot, names }) => `sirag:offered:${names[snapshot.me ?? "A"]}`;

/** @type {(table: Table) => Promise<Notices>} */
const noticesOf = async ({ snapshot }) => granted(await get(`${snapshot.addresses.here}notices`));

/** @type {(text: string, ...buttons: Child[]) => HTMLElement} */
const note = (text, ...buttons) => element("div", "note", element("span", {}, text), ...buttons);

/**
 * @param {HTMLElement} place
 * @param {() => Promise<void>} turnOn
 * @param {{onDone: () => void, decline?: Child}} rest
 */
const ask = (place, turnOn, { onDone, decline }) => {
  const agree = async () => {
    fill(place, note(_("One moment…")));
    const problem = await refusalOf(turnOn);
    if (problem) fill(place, note(problem, !isBlocked() && yes, decline));
    else onDone();
  };
  const yes = button(_("Yes"), agree);
  fill(place, note(_("Shall this phone tell you when it is your turn?"), yes, decline));
};

const toldHere = () => `✓ ${_("You will be told on this phone.")}`;

/** @type {(table: Table, place: HTMLElement) => Promise<void>} */
const offer = async (table, place) => {
  const key = offersKey(table);
  const times = load(key) ?? 0;
  // Whoever blocked them has answered.
  if (!isSecureContext || times >= MOST_OFFERS || isBlocked()) return;
  const { push } = await noticesOf(table);
  if (!push) return;
  const stop = () => {
    save(key, MOST_OFFERS);
    fill(place);
  };
  if (obstacle()) {
    fill(place, note(obstacle(), button(_("I see"), stop, "link")));
  } else {
    const turnOn = await wayToTurnOn(table.snapshot.addresses.here, push);
    if (!turnOn) return;
    const onDone = () => {
      save(key, null);
      fill(place, note(toldHere()));
    };
    ask(place, turnOn, { onDone, decline: button(_("No"), stop, "link") });
  }
  save(key, times + 1);
};

/** @param {Table} table The place stays empty with no signal, and after a few offers. */
export const noticeOffer = (table) => {
  const place = element("div", { id: "push", role: "status" });
  refusalOf(() => offer(table, place));
  return place;
};

/** @type {(label: string, last: Delivery | null) => Child} */
const lastDelivery = (label, last) => {
  if (!last) return null;
  const words = {
    sent: () => `✓ ${_("sent on %(day)s", { day: dayName(last.day ?? 0) })}`,
    waiting: () => _("has not left yet"),
    failed: () => _("could not be sent"),
  };
  return element("p", {}, `${label} ${words[last.state]()} `, element("small", {}, last.cause));
};

/** @type {(table: Table, push: NonNullable<Notices["push"]>, place: HTMLElement) => Promise<void>} */
const drawSwitch = async (table, push, place) => {
  const { here } = table.snapshot.addresses;
  if (obstacle()) return fill(place, note(obstacle()));
  const turnOn = await wayToTurnOn(here, push);
  if (turnOn) return ask(place, turnOn, { onDone: () => showNotices(table) });
  const turnOff = async () => {
    const problem = await refusalOf(async () => granted(await post(`${here}push/off`, {})));
    if (problem) return place.append(paragraph(problem, "error"));
    save(offersKey(table), MOST_OFFERS);
    showNotices(table);
  };
  fill(
    place,
    paragraph(toldHere()),
    lastDelivery(_("The last notice:"), push.last),
    button(_("Turn them off"), turnOff),
  );
};

/** @type {(table: Table, push: NonNullable<Notices["push"]>) => HTMLElement} */
const phoneCard = (table, push) => {
  const place = element("div", { role: "status" });
  drawSwitch(table, push, place);
  return element("section", "card", element("h3", {}, _("On this phone")), place);
};

/** @param {Standing} standing */
const standingLine = (standing) => {
  const sentences = {
    confirmed: `${_("The address is confirmed")}.`,
    stopped: _("E-mail to this address has been stopped. Press Save to ask for it again."),
    asked: _("Open the link in the e-mail that we sent. Until then we send nothing more."),
    asking: _("You will get an e-mail with a link. Open it, and then the notices will come."),
    unconfirmed: _("The address is not confirmed. Check it, and press Save to get a link."),
  };
  return paragraph(sentences[standing], standing === "confirmed" ? "good" : "warning");
};

/** @type {(table: Table, mail: Mail) => HTMLElement} */
const mailCard = (table, mail) => {
  const field = element("input", { type: "email", maxlength: 254, value: mail.address });
  const problem = element("p", { class: "error", role: "alert" });
  const choose = async () => {
    const address = `${table.snapshot.addresses.here}email`;
    const send = async () => granted(await post(address, { email: field.value }));
    problem.textContent = await refusalOf(send);
    if (!problem.textContent) showNotices(table);
  };
  return element(
    "section",
    "card",
    element("h3", {}, _("By e-mail")),
    mail.standing && standingLine(mail.standing),
    lastDelivery(_("The last e-mail:"), mail.last),
    form(
      choose,
      element("label", {}, _("E-mail address"), field),
      element("small", {}, _("A parent's will do. Leave it empty to get no e-mail.")),
      problem,
      element("button", "wide", _("Save")),
    ),
  );
};

/** @param {Notices["log"]} log */
const logOf = (log) => {
  const lines = log.map(({ day, sentence }) =>
    element("li", {}, element("small", {}, `${dayName(day)} `), sentence),
  );
  return element("ul", "log", ...lines);
};

/** @param {Table} table */
export const showNotices = async (table) => {
  const place = element("div", {}, paragraph(_("One moment…")));
  showPanel(_("Notices"), place);
  const problem = await refusalOf(async () => {
    const { push, mail, log } = await noticesOf(table);
    fill(
      place,
      push && phoneCard(table, push),
      mail && mailCard(table, mail),
      !push && !mail && paragraph(_("This Sirag can't send notices.")),
      log.length > 0 && logOf(log),
    );
  });
  if (problem) fill(place, paragraph(problem, "warning"));
};
