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
    const focused = document.activeElement;
    const holder = element("textarea", "unseen", text);
    (focused?.parentElement ?? document.body).append(holder);
    holder.select();
    const isCopied = document.execCommand("copy");
    holder.remove();
    if (focused instanceof HTMLElement) focused.focus();
    return isCopied;
  }
};

/**
 * `?&` is the one form that both Android and iPhones read.
 * @type {(text: string, phone: string) => string}
 */
export const smsAddress = (text, phone) => `sms:${phone}?&body=${encodeURIComponent(text)}`;

/** @type {(text: string, phone: string) => string} */
const whatsAppAddress = (text, phone) =>
  `https://wa.me/${phone.replace("+", "")}?text=${encodeURIComponent(text)}`;

/** @param {string} phone There is no button without one. */
export const callButton = (phone) =>
  phone && element("a", { class: "button wide", href: `tel:${phone}` }, `${_("Call")}: ${phone}`);

/** @type {(text: string, onSent: () => void) => HTMLElement} */
const copyButton = (text, onSent) => {
  const copy = button(_("Copy"), async () => {
    if (!(await copyText(text))) return;
    copy.textContent = `✓ ${_("Copied")}`;
    onSent();
  });
  copy.setAttribute("aria-live", "polite");
  return copy;
};

/**
 * With the receiver's `phone`, WhatsApp and SMS open at their chat.
 * @type {(message: string, link?: string, onSent?: () => void, phone?: string) => HTMLElement}
 */
export const shareBox = (message, link = "", onSent = () => {}, phone = "") => {
  const text = `${message}\n${link}`.trim();
  const shown = paragraph(message && `${message}\n`, "message");
  shown.append(element("small", "address", link));
  const whatsApp = {
    class: "button primary main wide",
    href: whatsAppAddress(text, phone),
    target: "_blank",
    rel: "noreferrer",
    onclick: onSent,
  };
  const sms = { class: "button", href: smsAddress(text, phone), onclick: onSent };
  const share = () => navigator.share({ text }).then(onSent, () => {});
  return element(
    "div",
    "share",
    shown,
    element("a", whatsApp, "WhatsApp"),
    row(
      element("a", sms, "SMS"),
      copyButton(text, onSent),
      "share" in navigator && button(_("Another way"), share),
    ),
  );
};
