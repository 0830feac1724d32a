// The lesson's page. A kept copy serves for any `?back=`, so the way back is read here.

import { element } from "../dom.js";
import { _ } from "../language.js";
import { lessonScreen } from "../lesson/lesson.js";

const place = /** @type {HTMLElement} */ (document.querySelector("main"));
const [back] = /^\/[gp]\/\w+\/$/.exec(new URLSearchParams(location.search).get("back") ?? "") ?? [];
const doors = back
  ? [element("a", { class: "button primary main", href: back }, _("Back to the game"))]
  : /** @type {HTMLElement[]} */ ([...place.querySelectorAll("#doors > *")]);

place
  .querySelector("#lesson")
  ?.replaceWith(lessonScreen(doors, () => location.assign(back ?? "/")));
