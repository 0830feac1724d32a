// Building elements. Text only ever goes in as text.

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

const ICONS = {
  ahead: "M2 12q10-13 20 0-10 13-20 0M9 12a3 3 0 1 0 6 0 3 3 0 1 0-6 0",
  back: "M15 5l-7 7 7 7",
  close: "M6 6l12 12M18 6L6 18",
  idea: "M9 17v-2a6.5 6.5 0 1 1 6 0v2zM10 21h4",
  keys: "M3 6h18v12H3zM7 10h.1M12 10h.1M17 10h.1M8 14h8",
  menu: "M4 6h16M4 12h16M4 18h16",
  recall: "M12 3v12M7 10l5 5 5-5M4 20h16",
  shuffle: "M3 7h3l9 10h6M3 17h3l9-10h6M18 4l3 3-3 3M18 14l3 3-3 3",
  zoom: "M3 10a7 7 0 1 0 14 0 7 7 0 1 0-14 0M15 15l6 6M7 10h6",
};

/** @param {keyof ICONS} name */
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

/** @type {(name: keyof ICONS, label: string, onclick: () => unknown) => HTMLButtonElement} */
export const iconButton = (name, label, onclick) =>
  button([icon(name), element("span", "unseen", label)], onclick, "bare");
