// A game that has left the server, and goes on by link.

import { button, element, paragraph, row } from "../dom.js";
import { _ } from "../language.js";
import { boardAndCard } from "./card.js";
import { panelButton } from "./panels.js";

const MAIN = "primary main wide";

/** @param {import("../app/table.js").Table} table */
export const movedScreen = (table) => {
  const { game, me, may, addresses, contest, untold } = table.snapshot;
  const comeBack = () => table.send({ kind: "come_back" });
  const opening = (kind = "") =>
    button(_("Open my copy"), () => table.open(addresses.movedTo), kind);
  const sending = (kind = "") => panelButton(table, "message", _("Send the message"), kind);
  return boardAndCard(
    game,
    {},
    element("h2", {}, _("This game goes on by link.")),
    paragraph(
      me && contest
        ? _("Tell the arbiter, and send them the last link at the end.")
        : _("Its new moves don't show here."),
    ),
    me && (untold.length ? sending(MAIN) : opening(MAIN)),
    me &&
      row(
        untold.length ? opening() : sending(),
        may.includes("come_back") && button(_("Play on here"), comeBack),
      ),
  );
};
