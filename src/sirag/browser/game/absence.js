// Days away, at a camp or on a trip. They are not counted against anybody.

import { dateOf, dayOf, LONGEST_ABSENCE, today } from "../days.js";
import { button, element, form, paragraph } from "../dom.js";
import { _ } from "../language.js";
import { showPanel } from "../panel.js";
import { tell } from "./message.js";
import { partnerIn } from "./names.js";
import { comingAbsences } from "./notes.js";
import { daysNamed } from "./sayings.js";

/**
 * @import { Table } from "../app/table.js"
 * @import { Period } from "../carriers/snapshot.js"
 */

/**
 * Empty if the days will do.
 * @type {(period: Period, now: number) => string}
 */
export const problemWith = ({ first, last }, now) => {
  if (last < first) return _("The last day can't come before the first.");
  if (last < now) return _("Those days have passed.");
  if (last - Math.max(first, now) >= LONGEST_ABSENCE) {
    return _("An absence lasts at most %(most)d days.", { most: LONGEST_ABSENCE });
  }
  return "";
};

/** @type {(table: Table, forPartner: boolean) => HTMLElement[]} */
const announced = (table, forPartner) => {
  const { me, seats, may, mayReport } = table.snapshot;
  const player = forPartner || !me ? partnerIn(table.snapshot).player : me;
  const mayEnd = (forPartner ? mayReport : may).includes("back");
  return comingAbsences(seats[player].absences, today()).map(({ first, last }) => {
    const facts = { name: table.names[player], ...daysNamed({ first, last }) };
    const end = () => tell(table, { kind: "back", first, last, forPartner });
    return element(
      "p",
      "note",
      element("span", {}, _("%(name)s is away from %(first)s to %(last)s.", facts)),
      mayEnd && button(_("Not any more"), end),
    );
  });
};

const dayField = () => {
  const value = dateOf(today()).toISOString().slice(0, 10);
  return element("input", { type: "date", value, required: true });
};

/** @param {Table} table */
export const showAbsence = (table) => {
  const { name } = partnerIn(table.snapshot);
  const firstDay = dayField();
  const lastDay = dayField();
  const problem = element("p", { class: "error", role: "alert" });
  /** @param {boolean} forPartner */
  const announce = (forPartner) => {
    if (!fields.reportValidity()) return;
    const [first, last] = [dayOf(firstDay.value), dayOf(lastDay.value)];
    problem.textContent = problemWith({ first, last }, today());
    if (problem.textContent) return;
    tell(table, { kind: "away", first: Math.max(first, today()), last, forPartner });
  };
  const fields = form(
    () => announce(false),
    element("label", {}, _("First day"), firstDay),
    element("label", {}, _("Last day"), lastDay),
    problem,
    element("button", "primary main wide", _("Say that I am away")),
    table.snapshot.mayReport.includes("away") &&
      button(_("It is %(name)s who is away", { name }), () => announce(true), "link wide"),
  );
  showPanel(
    _("I will be away"),
    paragraph(_("A camp or a trip? Tell your partner, and those days are not counted.")),
    ...announced(table, false),
    ...announced(table, true),
    fields,
  );
};
