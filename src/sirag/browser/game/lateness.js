// What to do about a partner who is late: a friendly call, and after five silent days the arbiter.

import { today } from "../days.js";
import { button, element, paragraph } from "../dom.js";
import { _ } from "../language.js";
import { showPanel } from "../panel.js";
import { callButton, shareBox } from "../sharing.js";
import { tell } from "./message.js";
import { partnerIn } from "./names.js";
import { latenessOf } from "./pace.js";
import { panelButton } from "./panels.js";

/** @import { Table } from "../app/table.js" */

/** @param {Table} table */
const escalation = (table) => {
  const { arbiter, contest } = table.snapshot;
  const hasArbiter = arbiter || contest;
  const label = hasArbiter ? _("Tell the arbiter") : _("Ask a grown-up");
  return [
    !hasArbiter &&
      paragraph(_("Show this page to a parent or a teacher. They can be your arbiter.")),
    panelButton(table, "arbiter", label, "primary main wide"),
    element("h3", {}, _("Or try once more")),
  ];
};

/** @param {Table} table */
export const showLateness = (table) => {
  const { snapshot } = table;
  const { name, phone } = partnerIn(snapshot);
  const isSilent = latenessOf(snapshot, today()) === "silent";
  const text = _("Hi, %(name)s! Our Scrabble game is waiting for you. Is everything all right?", {
    name,
  });
  const report = () => tell(table, { kind: "say", phrase: "soon", forPartner: true });
  showPanel(
    _("%(name)s is late", { name }),
    ...(isSilent ? escalation(table) : []),
    callButton(phone),
    shareBox(text, snapshot.addresses.partner, () => {}, phone),
    snapshot.mayReport.includes("say") &&
      button(_("%(name)s has answered, and will move soon", { name }), report, "link wide"),
  );
};
