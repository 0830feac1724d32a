// Giving up a game, which is asked twice.

import { button, paragraph } from "../dom.js";
import { _ } from "../language.js";
import { closePanel, showPanel } from "../panel.js";
import { partnerOf } from "../rules/turn.js";
import { tell } from "./message.js";
import { partnerIn } from "./names.js";

/** @type {(table: import("../app/table.js").Table, forPartner?: boolean) => void} */
export const showResignation = (table, forPartner = false) => {
  const partner = partnerIn(table.snapshot).player;
  const resigner = forPartner ? partner : partnerOf(partner);
  const name = table.names[resigner];
  const winner = table.names[partnerOf(resigner)];
  const mayReport = !forPartner && table.snapshot.mayReport.includes("resign");
  const report = () => showResignation(table, true);
  showPanel(
    forPartner ? _("Does %(name)s resign?", { name }) : _("Do you resign, %(name)s?", { name }),
    paragraph(_("The game ends now, and %(name)s wins it.", { name: winner })),
    button(_("No, play on"), closePanel, "primary main wide"),
    button(_("Yes, resign"), () => tell(table, { kind: "resign", forPartner }), "wide"),
    mayReport && button(_("It is %(name)s who resigned", { name: winner }), report, "link wide"),
  );
};
