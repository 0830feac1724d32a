// Which of the browsers in package.json lack what a piece of CSS uses, by MDN's data.

import { createRequire } from "node:module";

import browserslist from "browserslist";

const { css } = createRequire(import.meta.url)("@mdn/browser-compat-data");

const MDN_NAMES = {
  ios_saf: "safari_ios",
  and_chr: "chrome_android",
  samsung: "samsunginternet_android",
};
const OLDEST = browserslist().map((name) => {
  const [browser, version] = name.split(/[ -]/);
  return { name: `${browser} ${version}`, browser: MDN_NAMES[browser] ?? browser, version };
});
const UNIT_FAMILIES = [
  [/^cq/, "container_query_length_units"],
  [/^dv/, "viewport_percentage_units_dynamic"],
  [/^lv/, "viewport_percentage_units_large"],
  [/^sv/, "viewport_percentage_units_small"],
];
const { media } = css["at-rules"];

/** "14.10" is later than "14.5", and MDN writes "≤15" where it knows no better. */
const isBy = (release, version) =>
  /\d/.test(release) &&
  release.replace("≤", "").localeCompare(version, "en", { numeric: true }) <= 0;

const functionNamed = (name) =>
  [css.types, ...Object.values(css.types)].map((family) => family[name]).find(Boolean);

/** By the type of a css-tree node: its name, and MDN's entry for it. */
const LOOK_UP = {
  Atrule: ({ name }) => [`@${name}`, css["at-rules"][name]],
  Declaration: ({ property }) => [property, css.properties[property]],
  Dimension: ({ unit }) => {
    const family = UNIT_FAMILIES.find(([units]) => units.test(unit))?.[1];
    return [unit, css.types.length[family ?? unit]];
  },
  Feature: ({ name }) => [`(${name})`, media[name.replace(/^(min|max)-/, "")]],
  FeatureRange: () => ["A range in a query", media.range_syntax],
  Function: ({ name }, { property }) => [
    `${name}()`,
    css.properties[property]?.[name] ?? functionNamed(name),
  ],
  Identifier: ({ name }, { property }) => [
    `${property}: ${name}`,
    css.properties[property]?.[name] ?? css.types.global_keywords[name],
  ],
  Nth: ({ selector }) => ["of", selector && css.selectors["nth-child"].of_syntax],
  PseudoClassSelector: ({ name }) => [`:${name}`, css.selectors[name]],
  PseudoElementSelector: ({ name }) => [`::${name}`, css.selectors[name]],
  Rule: (_rule, { isNested }) => ["Nesting", isNested && css.selectors.nesting],
};

/**
 * Null if every browser has what this node uses.
 * `place` has the `property` that it stands in, a `prefix` that the property is also given with,
 * and `isNested` for what stands inside a rule.
 */
export const lackOf = (node, place = {}) => {
  const [feature, entry] = LOOK_UP[node.type]?.(node, place) ?? [];
  const support = entry?.__compat?.support;
  if (!support) return null;
  const has = ({ browser, version }) =>
    [support[browser]]
      .flat()
      .some(
        (way) =>
          isBy(way.version_added, version) &&
          !isBy(way.version_removed, version) &&
          !way.flags &&
          !way.alternative_name &&
          [undefined, place.prefix].includes(way.prefix),
      );
  const browsers = OLDEST.filter((one) => !has(one)).map(({ name }) => name);
  return browsers.length ? { feature, browsers: browsers.join(", ") } : null;
};
