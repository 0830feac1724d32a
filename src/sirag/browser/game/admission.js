// A word that the list lacks can still be played, if the partner admits it for this game.

import { wordAsTiles } from "../board/last_look.js";
import { doubtAbout } from "../board/remarks.js";
import { button, paragraph, row } from "../dom.js";
import { _ } from "../language.js";
import { closePanel, showPanel } from "../panel.js";
import { turnOf } from "../rules/game.js";
import { tell } from "./message.js";
import { partnerIn } from "./names.js";

/**
 * @import { Table } from "../app/table.js"
 * @import { Move } from "../rules/turn.js"
 */

/** @type {(table: Table, move: Move, words: string[], forPartner?: boolean) => void} */
export const showAdmission = (table, move, words, forPartner = false) => {
  const { game, me, may, mayReport } = table.snapshot;
  const { player, name } = partnerIn(table.snapshot);
  const mayAsk = (forPartner ? mayReport : may).includes("admit");
  const ask = () => tell(table, { kind: "admit", move, words, forPartner });
  const asking = forPartner
    ? _("It is %(name)s who asks", { name })
    : _("Ask %(name)s to agree", { name });
  showPanel(
    _("Is it a word?"),
    wordAsTiles(turnOf(game, forPartner || !me ? player : me, move)),
    paragraph(doubtAbout(words), "warning"),
    mayAsk && paragraph(_("If it is a good word, the partner can admit it for this game.")),
    row(button(_("Not yet"), closePanel, "primary"), mayAsk && button(asking, ask)),
  );
};
