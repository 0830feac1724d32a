// The lesson, with its ways out.

import { button, element, loadStyle } from "../dom.js";
import { _ } from "../language.js";
import { lessonScreen } from "../lesson/lesson.js";
import { showNewGame } from "./new_game.js";

/**
 * @param {import("./home.js").Ways} ways
 * @param {boolean} isFromGame Then it ends back at that game, or at its invitation.
 */
export const lessonPage = async (ways, isFromGame) => {
  await Promise.all(["typeface.css", "pointer.css", "lesson.css"].map(loadStyle));
  const leave = isFromGame ? () => history.back() : ways.goHome;
  const practise = async () =>
    (await import("../coach/practice_start.js")).startPractice(ways.open);
  const doors = isFromGame
    ? [button(_("Back to the game"), leave, "primary main")]
    : [
        button(_("Practise"), practise, "primary main"),
        button(_("Play a friend"), () => showNewGame(ways), "main"),
      ];
  return [element("main", {}, lessonScreen(doors, leave))];
};
