// The page's one script. It picks the theme, and loads the modules that speak the chosen language.

/** @param {string} name */
const preferred = (name) => {
  const inAddress = new URLSearchParams(location.search).get(name);
  try {
    return inAddress ?? JSON.parse(localStorage.getItem(`sirag:${name}`) ?? "null");
  } catch {
    return null;
  }
};

const [theme, language, root] = [
  preferred("theme"),
  preferred("language"),
  document.documentElement,
];
if (theme)
  document.getElementById("dark")?.setAttribute("media", theme === "dark" ? "screen" : "not all");
if (["ro", "en"].includes(language)) root.lang = language;
import(`../../${root.lang}/pocket/main.js`);
