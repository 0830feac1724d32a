// The line that offers the lesson to a newcomer, until they finish it, decline it or make a move.

import { element, iconButton } from "../dom.js";
import { _ } from "../language.js";
import { load, save } from "../storage.js";

const DECLINED = "sirag:knows-the-game";

export const stopOffering = () => save(DECLINED, true);

/** @type {(place: Element, href: string) => void} */
export const offerLesson = (place, href) => {
  if (load(DECLINED)) return;
  const decline = () => {
    stopOffering();
    offer.remove();
  };
  const offer = element(
    "p",
    "note offer",
    element("a", { href }, _("First time? Learn in 3 minutes")),
    iconButton("close", _("I know how to play"), decline),
  );
  place.append(offer);
};
