// The questions between an address and its game: whose seat is this?

import { keptGames } from "../app/carriers.js";
import { childrenOf, hasOtherSeat, joinNames, mayBeOneChild, ownerOf } from "../app/holder.js";
import { Refusal } from "../carriers/commands.js";
import { button, element, form, paragraph } from "../dom.js";
import { _ } from "../language.js";
import { tidy } from "../notation/link_fields.js";
import { partnerOf, PLAYERS } from "../rules/turn.js";
import { door, frontScreen, initialOf } from "./front.js";
import { ownNameField, problemLine, problemWithNames } from "./front.js";
import { friendDoor } from "./home.js";

/**
 * @import { Screen } from "../app/stage.js"
 * @import { Arrival } from "../carriers/carrier.js"
 * @import { Snapshot } from "../carriers/snapshot.js"
 * @import { Child } from "../dom.js"
 * @import { Player } from "../rules/turn.js"
 * @import { Ways } from "./home.js"
 * @typedef {(arrival: Arrival) => Promise<unknown>} GoOn
 */

/**
 * @template {Arrival["kind"]} Kind
 * @typedef {Extract<Arrival, {kind: Kind}>} Of
 */

/** @type {(title: string, ...children: Child[]) => Screen} */
const question = (title, ...children) => ({
  title,
  parts: frontScreen(element("h1", {}, title), ...children),
});

const lessonLink = () =>
  element("a", { class: "button link wide", href: "#learn" }, _("First time? Learn in 3 minutes"));

/** @type {(inviter: string, reclaim: () => unknown) => HTMLElement} */
const inviterButton = (inviter, reclaim) =>
  button(_("I am %(name)s, and I sent this invitation", { name: inviter }), reclaim, "link wide");

/**
 * Whoever sent a link has it in her chat too, and may tap it once Safari has cleared her games. So
 * where a player sent it, neither seat is put forward.
 * @type {(arrival: Of<"who">, goOn: GoOn) => Screen}
 */
const whoScreen = ({ names: given, sender, receiver, choose }, goOn) => {
  const names = { A: given.A || _("Red"), B: given.B || _("Blue") };
  const { problem, attempt } = problemLine();
  const meant = sender ? null : receiver;
  /** @param {Player} player */
  const remarkFor = (player) => {
    if (player === sender) return _("I sent this link myself.");
    if (sender) return _("%(name)s sent me this link.", { name: names[sender] });
    return player === meant && _("The link was sent to you.");
  };
  const doors = (meant ? [meant, partnerOf(meant)] : PLAYERS).map((player) =>
    door({
      face: initialOf(names[player]),
      colour: player,
      title: _("I am %(name)s", { name: names[player] }),
      remarks: [remarkFor(player)],
      open: () => attempt(async () => goOn(await choose(player))),
      kind: player === meant ? "yours" : "",
    }),
  );
  return question(_("Who are you?"), ...doors, problem, lessonLink());
};

/** @type {(arrival: Of<"invitation">, goOn: GoOn) => Screen} */
const invitationScreen = ({ inviter, join, reclaim }, goOn) => {
  const field = ownNameField(childrenOf(keptGames()));
  if (field.value === inviter) field.value = "";
  const { problem, attempt } = problemLine();
  const accept = async () => {
    const name = tidy(field.value);
    const fault = problemWithNames(name, inviter);
    if (fault) throw new Refusal(fault);
    await goOn(await join(name));
  };
  return question(
    _("%(name)s invites you to Scrabble!", { name: inviter }),
    form(
      () => attempt(accept),
      element("label", "naming", _("What is your name?"), field),
      problem,
      element("button", "primary main wide", _("Let's play")),
    ),
    lessonLink(),
    inviterButton(inviter, () => attempt(async () => goOn(await reclaim()))),
  );
};

/** @type {(arrival: Of<"taken">, goOn: GoOn, ways: Ways) => Screen} */
const takenScreen = ({ inviter, guest, reclaim }, goOn, ways) => {
  const { problem, attempt } = problemLine();
  return question(
    _("%(name)s has taken this invitation", { name: guest }),
    paragraph(_("An invitation is for one player. You can start a game of your own.")),
    friendDoor(ways),
    problem,
    inviterButton(inviter, () => attempt(async () => goOn(await reclaim()))),
    button(_("My games"), ways.goHome, "link wide"),
  );
};

/** @type {(arrival: Of<"who" | "invitation" | "taken">, goOn: GoOn, ways: Ways) => Screen} */
export const arrivalScreen = (arrival, goOn, ways) => {
  if (arrival.kind === "who") return whoScreen(arrival, goOn);
  if (arrival.kind === "invitation") return invitationScreen(arrival, goOn);
  return takenScreen(arrival, goOn, ways);
};

/**
 * The question for a seat that is not the last holder's.
 * @type {(snapshot: Snapshot, other: string, agree: () => unknown, goHome: () => void) => Screen}
 */
export const holderScreen = (snapshot, other, agree, goHome) => {
  const name = ownerOf(snapshot);
  const mayBeBoth = mayBeOneChild(name, other) && !hasOtherSeat(other, snapshot, keptGames());
  const beBoth = () => {
    joinNames(name, other);
    agree();
  };
  return question(
    _("Are you %(name)s?", { name }),
    paragraph(
      _("%(other)s played on this phone last. In this game %(name)s plays.", { other, name }),
    ),
    button(_("Yes, I am %(name)s", { name }), agree, "primary main wide"),
    button(_("No, show my games"), goHome, "wide"),
    mayBeBoth &&
      button(_("%(other)s and %(name)s are both me", { other, name }), beBoth, "link wide"),
  );
};
