// The lesson in the pocket.

import { button, element, loadStyle } from "../dom.js";
import { _ } from "../language.js";
import { lessonScreen } from "../lesson/lesson.js";
import { showNewGame } from "./starting.js";

/**
 * @param {boolean} isFromGame Then it ends back at that game.
 * @param {Parameters<typeof showNewGame>[0]} open
 */
export const pocketLesson = async (isFromGame, open) => {
  await Promise.all(["later.css", "exercise.css", "lesson.css"].map(loadStyle));
  const leave = () => (isFromGame ? history.back() : location.replace("#"));
  const door = isFromGame
    ? button(_("Back to the game"), leave, "primary main")
    : button(_("Play a friend"), () => showNewGame(open), "primary main");
  return [element("main", {}, lessonScreen([door], leave))];
};
