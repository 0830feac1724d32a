// The foot of home: the language, the theme, and on a server the ways to the adults' pages.

import { prefer } from "../app/preferences.js";
import { IS_ON_A_SERVER } from "../app/site.js";
import { button, element } from "../dom.js";
import { _, LANGUAGE } from "../language.js";

/** @type {(label: string, href: string) => HTMLElement} */
const pageLink = (label, href) => element("a", { class: "button link", href }, label);

const languageSwitch = () => {
  const [other, name] = String(LANGUAGE) === "ro" ? ["en", "English"] : ["ro", "Română"];
  const made = button(name, () => prefer("language", other), "link");
  made.lang = other;
  return made;
};

/** The stylesheets show the one that changes something. */
const themeSwitches = () => [
  button(_("Dark"), () => prefer("theme", "dark"), "link in-light"),
  button(_("Light"), () => prefer("theme", "light"), "link in-dark"),
];

export const footer = () =>
  element(
    "footer",
    {},
    IS_ON_A_SERVER && pageLink(_("Check a game"), "/referee/"),
    IS_ON_A_SERVER && pageLink(_("For arbiters"), "/desk/"),
    languageSwitch(),
    ...themeSwitches(),
  );
