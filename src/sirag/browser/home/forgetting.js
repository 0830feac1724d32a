// Taking a game off this phone.

import { keptGames } from "../app/carriers.js";
import { button, element, paragraph, row } from "../dom.js";
import { _ } from "../language.js";
import { closePanel, showPanel } from "../panel.js";
import { gameCard } from "./cards.js";

/**
 * @import { Snapshot } from "../carriers/snapshot.js"
 * @import { Ways } from "./home.js"
 */

/** @param {Snapshot} snapshot */
const warningsFor = ({ carrier, untold, troubles }) => {
  if (carrier === "practice") return [_("A practice game can't be brought back.")];
  const hasUnsent = untold.length > 0 || troubles.some(({ kind }) => kind === "waiting");
  return [
    hasUnsent && _("You have something in it that is not sent yet. It will be lost."),
    _("The game goes on, but this phone forgets it. You will need your link to open it again."),
  ];
};

/** @type {(snapshot: Snapshot, ways: Ways) => void} */
const askToForget = (snapshot, ways) => {
  const forget = () => {
    closePanel();
    ways.forget(snapshot);
  };
  const card = gameCard(snapshot, ways.openGame);
  showPanel(
    _("Forget a game"),
    card,
    ...warningsFor(snapshot).map((warning) => warning && paragraph(warning)),
    row(button(_("Keep it"), closePanel), button(_("Forget it on this phone"), forget, "primary")),
  );
};

/** @type {(ways: Ways) => void} */
export const showForgetting = (ways) => {
  const cards = keptGames().map((game) => gameCard(game, () => askToForget(game, ways)));
  showPanel(_("Which game shall this phone forget?"), element("div", "cards", ...cards));
};
