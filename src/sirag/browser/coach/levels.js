// How the practice partner plays. Stored games hold these numbers.

import { _ } from "../language.js";

export const EASY = 1;
export const MEDIUM = 2;
export const HARD = 3;
/** It scores about as the child does. */
export const FOLLOWING = 4;

/** @returns {Record<number, string>} */
export const levelNames = () => ({
  [FOLLOWING]: _("at my level"),
  [EASY]: _("easy"),
  [MEDIUM]: _("medium"),
  [HARD]: _("hard"),
});
