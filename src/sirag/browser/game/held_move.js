// A move that was made with no signal, and waits on the phone.

import { button, element, paragraph, row } from "../dom.js";
import { _ } from "../language.js";
import { attempt, IllegalMove } from "../rules/errors.js";
import { turnOf } from "../rules/game.js";
import { messageOf, moveName, PASS } from "../rules/turn.js";
import { smsAddress } from "../sharing.js";
import { boardAndCard } from "./card.js";
import { partnerIn } from "./names.js";
import { troubleOf } from "./stage.js";

/** @param {import("../app/table.js").Table} table */
export const heldMoveScreen = (table) => {
  const { snapshot } = table;
  const move = troubleOf(snapshot, "waiting")?.move ?? PASS;
  const tried = attempt(() => turnOf(snapshot.game, snapshot.me ?? "A", move));
  const turn = tried instanceof IllegalMove ? null : tried;
  const message = turn ? messageOf(turn) : moveName(move);
  const href = smsAddress(message, partnerIn(snapshot).phone);
  return boardAndCard(
    snapshot.game,
    { tried: turn?.placement?.placed },
    element("h2", {}, _("No signal, so your move waits here.")),
    paragraph(
      troubleOf(snapshot, "unsaved")
        ? _("Keep this page open until it has gone.")
        : _("It goes by itself when you have a signal and Șirag is open."),
    ),
    paragraph(message, "message"),
    row(
      element("a", { class: "button primary", href }, _("Send it by SMS too")),
      button(_("Don't send it"), () => table.send({ kind: "dismiss" })),
    ),
  );
};
