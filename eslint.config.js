import css from "@eslint/css";
import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import globals from "globals";

import oldest from "./scripts/oldest_browsers/rules.js";

// With `browserslist` in package.json and `lib` in tsconfig.json, this holds the oldest browsers.
const oldestBrowsers = {
  files: ["src/**/*.js"],
  languageOptions: { ecmaVersion: 2021, globals: globals.browser },
  plugins: { compat, oldest },
  settings: { lintAllEsApis: true },
  rules: {
    "compat/compat": "error",
    "oldest/selectors": "error",
    "no-restricted-syntax": [
      "error",
      { selector: "Literal[regex.pattern=/\\(\\?<[=!]/]", message: "Safari 14 can't look behind." },
      {
        selector: "TemplateElement[value.raw=/\\n/]",
        message: "assets.py finds a template string within one line, so write \\n.",
      },
      {
        selector: "MemberExpression[property.name=/^(innerHTML|outerHTML|insertAdjacentHTML)$/]",
        message: "People's text stays text: build elements with dom.js.",
      },
    ],
  },
};

// Where one of these is missing, a page only looks plainer.
const NICETIES = [
  ":focus-visible",
  "@page",
  "accent-color",
  "contain",
  "cursor",
  "overscroll-behavior",
  "resize",
  "scrollbar-width",
  "text-wrap",
  "user-select: all",
];
// The adults' pages use these to hide what doesn't apply, and to fit a table to its room.
const ADULTS_NICETIES = [...NICETIES, ":has", "@container", "container-type", "field-sizing"];

const stylesheets = {
  files: ["src/**/*.css"],
  language: "css/css",
  plugins: { css, oldest },
  rules: { "oldest/stylesheets": ["error", NICETIES] },
};

export default [
  { ignores: [".pytest_cache", ".venv", ".uv"] },
  {
    files: ["**/*.js"],
    rules: {
      ...js.configs.recommended.rules,
      complexity: ["error", 30],
      eqeqeq: "error",
      "no-unused-vars": ["error", { argsIgnorePattern: "^_" }],
      "no-var": "error",
      "prefer-const": ["error", { destructuring: "all" }],
    },
  },
  oldestBrowsers,
  stylesheets,
  {
    files: ["src/sirag/web/**/*.css"],
    rules: { "oldest/stylesheets": ["error", ADULTS_NICETIES] },
  },
  {
    files: ["src/sirag/browser/{rules,notation}/*.js", "src/sirag/browser/board/state.js"],
    rules: { "no-restricted-globals": ["error", "document", "window", "navigator", "location"] },
  },
  { files: ["{tests,benchmarks,scripts}/**/*.js"], languageOptions: { globals: globals.node } },
];
