// Building elements. Text only ever goes in as text.

import { ICONS } from "./icons.js";

/** @typedef {Node | string | false | null | undefined} Child */

/** @param {Child[]} children */
const present = (children) => /** @type {(Node | string)[]} */ (children.filter(Boolean));

/** @type {(parent: Element, ...children: Child[]) => void} */
export const fill = (parent, ...children) => parent.replaceChildren(...present(children));

/**
 * A string for `attributes` is the class. A function is a handler, and `false` is left out.
 * @type {<K extends keyof HTMLElementTagNameMap>(tag: K,
 *   attributes?: string | Record<string, string | number | boolean | ((event: Event) => unknown)>,
 *   ...children: Child[]) => HTMLElementTagNameMap[K]}
 */
export const element = (tag, attributes = {}, ...children) => {
  const made = document.createElement(tag);
  const all = typeof attributes === "string" ? { class: attributes } : attributes;
  for (const [name, value] of Object.entries(all)) {
    if (typeof value === "function") made.addEventListener(name.slice(2), value);
    else if (value !== false) made.setAttribute(name, value === true ? "" : String(value));
  }
  fill(made, ...children);
  return made;
};

/** @type {(label: Child | Child[], onclick: () => unknown, kind?: string) => HTMLButtonElement} */
export const button = (label, onclick, kind = "") =>
  element("button", { type: "button", class: kind, onclick: () => onclick() }, ...[label].flat());

/** @type {(...children: Child[]) => HTMLElement} */
export const row = (...children) => element("div", "buttons even", ...children);

/** @type {(text: Child, kind?: string) => HTMLElement} */
export const paragraph = (text, kind = "") => element("p", kind, text);

/** @type {(onsubmit: () => unknown, ...children: Child[]) => HTMLFormElement} */
export const form = (onsubmit, ...children) => {
  const made = element("form", {}, ...children);
  made.onsubmit = (event) => {
    event.preventDefault();
    onsubmit();
  };
  return made;
};

/** @param {() => void} work What the next frame, which shows a tap's score, must not wait for. */
export const afterPaint = (work) => requestAnimationFrame(() => setTimeout(work));

/** @param {string} name A stylesheet that the page doesn't begin with. */
export const loadStyle = (name) => {
  const { href } = new URL(`../styles/${name}`, import.meta.url);
  if (document.querySelector(`link[href$="/${name}"]`)) return Promise.resolve();
  return new Promise((onload) =>
    document.head.append(element("link", { rel: "stylesheet", href, onload, onerror: onload })),
  );
};

/** @param {keyof typeof ICONS} name */
export const icon = (name) => {
  const [picture, path] = ["svg", "path"].map((tag) =>
    document.createElementNS("http://www.w3.org/2000/svg", tag),
  );
  picture.setAttribute("viewBox", "0 0 24 24");
  picture.setAttribute("aria-hidden", "true");
  picture.classList.add("icon");
  path.setAttribute("d", ICONS[name]);
  picture.append(path);
  return picture;
};

/** @type {(name: keyof typeof ICONS, label: string, onclick: () => unknown) => HTMLElement} */
export const iconButton = (name, label, onclick) =>
  button([icon(name), element("span", "unseen", label)], onclick, "bare");
