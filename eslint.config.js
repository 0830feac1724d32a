import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import globals from "globals";

// With `browserslist` in package.json and `lib` in tsconfig.json, this holds the oldest browsers.
const oldestBrowsers = {
  files: ["src/**/*.js"],
  languageOptions: { ecmaVersion: 2021, globals: globals.browser },
  plugins: { compat },
  settings: { lintAllEsApis: true },
  rules: {
    "compat/compat": "error",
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

export default [
  { ignores: [".pytest_cache", ".venv", ".uv"] },
  js.configs.recommended,
  {
    rules: {
      complexity: ["error", 30],
      eqeqeq: "error",
      "no-unused-vars": ["error", { argsIgnorePattern: "^_" }],
      "no-var": "error",
      "prefer-const": ["error", { destructuring: "all" }],
    },
  },
  oldestBrowsers,
  {
    files: ["src/sirag/browser/{rules,notation}/*.js", "src/sirag/browser/board/state.js"],
    rules: { "no-restricted-globals": ["error", "document", "window", "navigator", "location"] },
  },
  { files: ["{tests,benchmarks}/**/*.js"], languageOptions: { globals: globals.node } },
];
