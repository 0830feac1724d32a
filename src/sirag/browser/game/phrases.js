// The few things that a child can say to the partner. There is no free chat.

import { button, row } from "../dom.js";
import { _ } from "../language.js";
import { showPanel } from "../panel.js";
import { callButton } from "../sharing.js";
import { tell } from "./message.js";
import { partnerIn } from "./names.js";
import { PHRASES } from "./sayings.js";

/** @param {import("../app/table.js").Table} table */
export const showPhrases = (table) => {
  const { phone } = partnerIn(table.snapshot);
  const phrases = Object.entries(PHRASES).map(([phrase, text]) =>
    button(text, () => tell(table, { kind: "say", phrase })),
  );
  showPanel(_("Say something"), row(...phrases), callButton(phone));
};
