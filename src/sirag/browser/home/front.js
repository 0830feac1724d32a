// What the screens in front of a game share: the necklace, doors, and a child's name.

import { lastHolder } from "../app/holder.js";
import { bead } from "../board/beads.js";
import { Refusal } from "../carriers/commands.js";
import { button, element } from "../dom.js";
import { _ } from "../language.js";
import { NAME_LENGTH } from "../notation/link_fields.js";

/** @import { Child } from "../dom.js" */

const COLOURS = ["A", "lit", "B", "lit", "A"];

/** @type {(...children: Child[]) => HTMLElement[]} */
export const frontScreen = (...children) => {
  const beads = [..."ȘIRAG"].map((letter, at) => bead(letter, COLOURS[at]));
  return [
    element("header", "masthead", element("p", { role: "img", "aria-label": "Șirag" }, ...beads)),
    element("main", "home", ...children),
  ];
};

/**
 * @typedef {object} Door
 * @property {Child} face What its bead shows.
 * @property {string} colour Of its bead.
 * @property {string} title
 * @property {Child[]} remarks A line each.
 * @property {() => unknown} open
 * @property {string} [kind]
 * @property {Child} [aside]
 */

/** @param {Door} door */
export const door = ({ face, colour, title, remarks, open, kind = "", aside }) => {
  const lines = remarks.map((remark) => remark && element("small", {}, remark));
  const parts = [
    element("b", { class: `bead ${colour}`, "aria-hidden": "true" }, face),
    element("span", {}, title, ...lines),
    aside,
  ];
  return button(parts, open, `door ${kind}`);
};

/** @param {string} name */
export const initialOf = (name) => [...name][0]?.toUpperCase() ?? "?";

export const nameField = (value = "") =>
  element("input", { maxlength: NAME_LENGTH, autocomplete: "off", autocapitalize: "words", value });

/**
 * It is filled in on a phone that only one child uses.
 * @param {string[]} children Those who have games on the phone.
 */
export const ownNameField = (children) => {
  const field = nameField(children.length === 1 ? lastHolder() || children[0] : "");
  field.toggleAttribute("autofocus");
  return field;
};

/** @type {(own: string, partners: string) => string} */
export const problemWithNames = (own, partners) => {
  if (!own) return _("Write your name.");
  return own.toLowerCase() === partners.toLowerCase() ? _("The two names must differ.") : "";
};

/**
 * A line for what goes wrong, and a way to run work that may be refused, once at a time.
 * @returns {{problem: HTMLElement, attempt: (work: () => Promise<unknown>) => Promise<void>}}
 */
export const problemLine = () => {
  const problem = element("p", { class: "error", role: "alert" });
  let isUnderWay = false;
  /** @param {() => Promise<unknown>} work */
  const attempt = async (work) => {
    if (isUnderWay) return;
    isUnderWay = true;
    problem.textContent = "";
    try {
      await work();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      problem.textContent = error.message;
    } finally {
      isUnderWay = false;
    }
  };
  return { problem, attempt };
};
