// A message, and the ways to send it.

import { button, element, paragraph, row } from "./dom.js";
import { _ } from "./language.js";

/** @param {string} text */
export const copyText = async (text) => {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // Without HTTPS there is no clipboard object, but the older command still works.
    const [focused, holder] = [document.activeElement, element("textarea", "unseen", text)];
    (focused?.parentElement ?? document.body).append(holder);
    holder.select();
    const isCopied = document.execCommand("copy");
    holder.remove();
    if (focused instanceof HTMLElement) focused.focus();
    return isCopied;
  }
};

/** @type {(message: string, link?: string, onSent?: () => void) => HTMLElement} */
export const shareBox = (message, link = "", onSent = () => {}) => {
  const text = `${message}\n${link}`.trim();
  /** @type {(label: string, start: string, kind?: string) => HTMLElement} */
  const app = (label, start, kind = "") => {
    const href = start + encodeURIComponent(text);
    const target = start.startsWith("http") && "_blank";
    const attributes = {
      href,
      target,
      rel: "noreferrer",
      class: `button ${kind}`,
      onclick: onSent,
    };
    return element("a", attributes, label);
  };
  const copy = button(_("Copy"), async () => {
    if (!(await copyText(text))) return;
    copy.textContent = `✓ ${_("Copied")}`;
    onSent();
  });
  copy.setAttribute("aria-live", "polite");
  const share = () => navigator.share({ text }).then(onSent, () => {});
  const shown = paragraph(`${message}\n`, "message");
  shown.append(element("small", "address", link));
  return element(
    "div",
    "share",
    shown,
    app("WhatsApp", "https://wa.me/?text=", "primary main wide"),
    // `?&` is the one form that both Android and iPhones read.
    row(app("SMS", "sms:?&body="), copy, "share" in navigator && button(_("Another way"), share)),
  );
};
