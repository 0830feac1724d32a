// ESLint rules that hold stylesheets, and the selectors in scripts, to the oldest browsers.
//
// The plugins for this go by a year's "baseline" or by whole features, and read no scripts.

import { parse, walk } from "@eslint/css-tree";

import { lackOf } from "./features.js";

const messages = { lacks: "{{feature}} is missing from {{browsers}}." };

/** The oldest browsers do read what stands under `@supports not`. */
const isGuarded = (node, ancestors, source) =>
  ancestors.some(
    ({ type, name, prelude }) =>
      type === "Atrule" &&
      name === "supports" &&
      (node.loc.start.offset < prelude.loc.end.offset || !/^not\b/.test(source.getText(prelude))),
  );

/** A browser drops a declaration that it can't read, but with var() it finds that out too late. */
const hasFallback = (declaration, block, source) =>
  !/^--|var\(/.test(source.getText(declaration)) &&
  block.children.find(({ property }) => property === declaration.property) !== declaration;

/** A browser drops a whole rule for one selector that it can't read. */
const takesOthersAlong = (feature, list, source) =>
  list.children.some((selector) => !source.getText(selector).includes(feature));

/** Its option lists the features that a page does well enough without. */
const stylesheets = {
  meta: { messages, schema: [{ type: "array", items: { type: "string" } }] },
  create({ sourceCode: source, options: [niceties], report }) {
    const check = (node, ancestors) => {
      const nearest = (wanted) => [...ancestors, node].findLast(({ type }) => type === wanted);
      const [declaration, block] = [nearest("Declaration"), nearest("Block")];
      const property = declaration?.property;
      const isPrefixed = block?.children.some((one) => one.property === `-webkit-${property}`);
      const isNested = ancestors.some(({ type }) => type === "Rule");
      const data = lackOf(node, { property, prefix: isPrefixed && "-webkit-", isNested });
      if (!data || isGuarded(node, ancestors, source)) return;
      const list = ancestors.find(({ type }) => type === "SelectorList");
      const isNicety = niceties.includes(data.feature) || niceties.includes(property);
      if (isNicety && !(list && takesOthersAlong(data.feature, list, source))) return;
      if (declaration && node !== declaration && hasFallback(declaration, block, source)) return;
      report({ loc: node.loc, messageId: "lacks", data });
    };
    return {
      "*": (node) => check(node, source.getAncestors(node)),
      // The parser leaves a custom property's value as text.
      "Declaration > Raw"(raw) {
        const value = parse(raw.value, { context: "value", positions: true, ...raw.loc.start });
        walk(value, (node) => check(node, source.getAncestors(raw)));
      },
    };
  },
};

const selectorsIn = (text) => {
  try {
    return parse(text, { context: "selectorList" });
  } catch {
    return null;
  }
};

/** Selectors reach the DOM through constants and helpers too, so any string that is one counts. */
const selectors = {
  meta: { messages },
  create({ report }) {
    const check = (node, text) => {
      const list = selectorsIn(text);
      if (!list) return;
      walk(list, (part) => {
        const data = lackOf(part);
        if (data) report({ node, messageId: "lacks", data });
      });
    };
    return {
      "Literal[value=/:/]": (node) => check(node, node.value),
      TemplateLiteral: (node) => check(node, node.quasis.map(({ value }) => value.raw).join("x")),
    };
  },
};

export default { rules: { stylesheets, selectors } };
