// The lesson's screen: beads for the progress, the teacher's one line, and the task's stage.

import { bead } from "../board/beads.js";
import { button, element, fill, icon, iconButton } from "../dom.js";
import { _ } from "../language.js";
import { celebrate, isStill } from "../motion.js";
import { load, save } from "../storage.js";
import { stopOffering } from "./offer.js";
import { stageAfter, stageFor } from "./stages.js";
import { mistakeIn, STEPS } from "./steps.js";

/** @import { Stage } from "./stages.js" */

const PLACE = "sirag:lesson";
const MISTAKES_BEFORE_HELP = 2;
const COLOURS = ["A", "lit", "B", "lit"];

/**
 * `doors` lead on from its end, and `leave` is the way out before that.
 * @type {(doors: HTMLElement[], leave: () => void) => HTMLElement}
 */
export const lessonScreen = (doors, leave) => {
  const progress = element("div", {
    class: "progress",
    role: "progressbar",
    "aria-label": _("The lesson"),
    "aria-valuemax": STEPS.length,
  });
  const line = element("p", { role: "status" });
  const teacher = element("div", "teacher", line);
  /** @type {Stage} */
  let stage = { root: element("div"), start: null };
  let reached = 0;

  /** @type {(text: string, mood?: string) => void} */
  const say = (text, mood = "") => {
    fill(line, text);
    teacher.className = `teacher ${mood}`;
    // The same mistake twice must be seen to be answered twice.
    if (mood === "warning" && !isStill())
      teacher.animate({ transform: [0, -5, 5, 0].map((x) => `translateX(${x}px)`) }, 250);
  };

  /** @type {(next: Stage, done: number) => void} */
  const put = (next, done) => {
    const hadFocus = stage.root.contains(document.activeElement);
    stage.root.replaceWith(next.root);
    stage = next;
    if (hadFocus) stage.start?.focus({ preventScroll: true });
    fill(progress, ...STEPS.map((_step, at) => bead("", at < done ? COLOURS[at % 4] : "")));
    progress.setAttribute("aria-valuenow", String(done));
    save(PLACE, done % STEPS.length || null);
    back.style.visibility = reached ? "" : "hidden";
  };

  const finish = () => {
    say(_("Well done! Now you know how to play."), "good");
    const trophy = element("div", "illustration prize", element("b", "bead lit", icon("trophy")));
    const root = element("div", "exits", trophy, ...doors);
    put({ root, start: root.querySelector("a, button") }, STEPS.length);
    stopOffering();
    celebrate();
  };

  const praise = () => {
    const { praise: text, after, tasks } = STEPS[reached];
    const next = button(_("Next"), () => ask(reached + 1), "main primary");
    say(text, "good");
    put(stageAfter(after, tasks[0].kind === "sheet", next), reached + 1);
  };

  /** @type {(step: number, count?: number) => void} */
  const ask = (step, count = 0) => {
    reached = step;
    if (step === STEPS.length) return finish();
    const task = STEPS[step].tasks[count];
    if (!task) return praise();
    let mistakes = 0;
    const goOn = () => ask(step, count + 1);
    /** @param {string} given */
    const hear = (given) => {
      const mistake = task.kind !== "word" && mistakeIn(task, given);
      if (!mistake) return goOn();
      say(mistake, "warning");
      if (++mistakes >= MISTAKES_BEFORE_HELP) stage.reveal?.();
    };
    const reveal = () => {
      say(task.line);
      stage.reveal?.();
    };
    const help = button([icon("idea"), _("Show me")], reveal, "help");
    say(task.line);
    put(stageFor(task, { say, hear, goOn }, help), step);
  };

  const back = iconButton("back", _("One step back"), () => ask(reached - 1));
  const screen = element(
    "div",
    "lesson",
    element("h1", "unseen", _("The lesson")),
    element("div", "bar", back, progress, iconButton("close", _("Close"), leave)),
    teacher,
    stage.root,
  );
  const kept = load(PLACE);
  ask(Number.isInteger(kept) && STEPS[kept] ? kept : 0);
  return screen;
};
