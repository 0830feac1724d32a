// Starting a practice game: in one tap, or with a level and a string.

import { keptGames } from "../app/carriers.js";
import { childrenOf, lastHolder } from "../app/holder.js";
import { practice } from "../carriers/practice.js";
import { button, element, fill, form, loadStyle, paragraph } from "../dom.js";
import { problemWithString, tilesIn } from "../home/typed_string.js";
import { _ } from "../language.js";
import { NAME_LENGTH, tidy } from "../notation/link_fields.js";
import { showPanel } from "../panel.js";
import { EASY, FOLLOWING, HARD, levelNames, MEDIUM } from "./levels.js";
import { bar, sentenceOf } from "./parts.js";

/** @typedef {(address: string) => unknown} Open */

/** The phone's holder, or whoever gave a name to practise last. */
const usualName = () => {
  const names = practice.kept().map(({ me, seats }) => seats[me ?? "A"].name);
  return lastHolder() || (names.filter((name) => name !== _("Me")).pop() ?? "");
};

/** @type {(open: Open, name: string, level: number, string?: string) => Promise<unknown>} */
const begin = async (open, name, level, string) => {
  const snapshot = await practice.start({ names: { A: name, B: "" }, me: "A", level, string });
  return open(snapshot.addresses.here);
};

/** @type {(open: Open, name: string) => Promise<unknown>} */
export const startPracticeAs = (open, name) =>
  begin(open, name, FOLLOWING).catch((error) =>
    showPanel(_("Practise with Șirag"), paragraph(sentenceOf(error), "warning")),
  );

/**
 * The game counts in one child's progress, so on a shared phone she says who she is.
 * @param {Open} open
 */
export const startPractice = (open) => {
  const children = childrenOf(keptGames());
  if (children.length < 2) return startPracticeAs(open, usualName());
  const choices = children.map((name) =>
    button(_("I am %(name)s", { name }), () => startPracticeAs(open, name), "main wide"),
  );
  return showPanel(_("Who are you?"), ...choices);
};

/** @param {number} level */
const levelChoice = (level) =>
  element(
    "label",
    "tick",
    element("input", { type: "radio", name: "level", value: level, checked: level === FOLLOWING }),
    levelNames()[level],
  );

/** @param {Open} open */
export const practiceSetup = async (open) => {
  await loadStyle("coach.css");
  const name = element("input", { maxlength: NAME_LENGTH, value: usualName() });
  const string = element("textarea", { class: "tiles", rows: 5, spellcheck: "false" });
  const problem = element("p", { class: "error", role: "alert" });

  const submit = async () => {
    const tiles = tilesIn(string.value);
    fill(problem, string.value.trim() && problemWithString(tiles));
    if (problem.textContent) return;
    try {
      const level = Number(new FormData(choices).get("level"));
      await begin(open, tidy(name.value), level, tiles);
    } catch (error) {
      fill(problem, sentenceOf(error));
    }
  };

  const choices = form(
    submit,
    element("label", {}, _("What is your name?"), name),
    element(
      "fieldset",
      "levels",
      element("legend", {}, _("How hard?")),
      ...[FOLLOWING, EASY, MEDIUM, HARD].map(levelChoice),
    ),
    element(
      "details",
      {},
      element("summary", {}, _("I have a string of my own")),
      element("label", {}, _("The tile string"), string),
    ),
    problem,
    element("button", "primary main wide", _("Start the game")),
  );
  return [
    element(
      "main",
      "coach",
      bar(_("Practise with Șirag"), () => open("")),
      paragraph(_("Șirag answers at once, gives hints, and lets you take any move back.")),
      choices,
    ),
  ];
};
