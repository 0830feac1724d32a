// The page's one script. It picks the theme, and loads the modules that speak the chosen language.

import { preferred, remember } from "./preferences.js";

const theme = preferred("theme");
if (theme === "dark" || theme === "light") {
  document.getElementById("dark")?.setAttribute("media", theme === "dark" ? "screen" : "not all");
  remember("theme", theme);
}

const language = preferred("language");
if (language) {
  document.documentElement.lang = language;
  remember("language", language);
}

import(`../../${document.documentElement.lang}/app/main.js`);
