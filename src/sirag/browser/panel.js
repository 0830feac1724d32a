// A panel that slides over the page. Safari had no `<dialog>` before 2022.

import { element, iconButton } from "./dom.js";
import { _ } from "./language.js";

const FOCUSABLE = "a[href], button:enabled, input, textarea, summary, [tabindex='0']";

/**
 * @typedef {{onclose: (() => void) | null, destroy: () => void}} Watcher
 * @type {{veil: Element, panel: HTMLElement, opener: Element | null, watcher?: Watcher} | null}
 */
let open = null;

/** @param {Element} [veil] With none, the page is shown again. */
const hidePageBehind = (veil) => {
  for (const part of document.body.children) {
    const isHidden = Boolean(veil) && part !== veil;
    part.toggleAttribute("inert", isHidden);
    part.setAttribute("aria-hidden", String(isHidden));
  }
};

export const closePanel = () => {
  if (!open) return;
  open.watcher?.destroy();
  // One with a name is part of the page.
  if (open.veil.id) open.veil.toggleAttribute("hidden", true);
  else open.veil.remove();
  hidePageBehind();
  if (open.opener instanceof HTMLElement) open.opener.focus({ preventScroll: true });
  open = null;
};

/** @type {(panel: HTMLElement, event: KeyboardEvent) => void} */
const keepFocus = (panel, event) => {
  const stops = [...panel.querySelectorAll(FOCUSABLE)].filter((one) => one.getClientRects().length);
  const [leaving, entering] = event.shiftKey ? [stops[0], stops.pop()] : [stops.pop(), stops[0]];
  const isAtEnd = event.target === leaving || (event.shiftKey && event.target === panel);
  if (!isAtEnd || !(entering instanceof HTMLElement)) return;
  event.preventDefault();
  entering.focus();
};

document.addEventListener("click", ({ target }) => target === open?.veil && closePanel());

document.addEventListener("keydown", (event) => {
  // The board uses Escape too, to take its tiles back.
  if (!open || event.defaultPrevented) return;
  if (event.key === "Escape") closePanel();
  else if (event.key === "Tab") keepFocus(open.panel, event);
});

/** Android's back button then closes the panel, from Chrome 126, and doesn't leave the game. */
const watchBackButton = () => {
  const { CloseWatcher } = /** @type {{CloseWatcher?: new () => Watcher}} */ (window);
  return CloseWatcher && Object.assign(new CloseWatcher(), { onclose: closePanel });
};

/**
 * It takes the place of any panel that is open.
 * @param {Element} veil Its one child is the panel.
 */
export const raise = (veil) => {
  closePanel();
  const panel = /** @type {HTMLElement} */ (veil.firstElementChild);
  open = { veil, panel, opener: document.activeElement, watcher: watchBackButton() };
  veil.removeAttribute("hidden");
  document.body.append(veil);
  hidePageBehind(veil);
  /** @type {HTMLElement} */ (panel.querySelector("[autofocus]") ?? panel).focus();
  return panel;
};

/** @type {(title: string, ...children: import("./dom.js").Child[]) => HTMLElement} */
export const showPanel = (title, ...children) => {
  const panel = element(
    "section",
    { class: "panel", role: "dialog", "aria-modal": "true", "aria-label": title, tabindex: -1 },
    element("div", "bar", element("h2", {}, title), iconButton("close", _("Close"), closePanel)),
    ...children,
  );
  return raise(element("div", "veil", panel));
};
