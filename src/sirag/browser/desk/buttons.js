// The buttons that a page has only when scripts run: copying and sharing.

import { copyText } from "../sharing.js";

/** @type {(selector: string) => HTMLElement[]} */
const all = (selector) => [
  .../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(selector)),
];

for (const button of all("[data-copy]")) {
  const label = button.textContent;
  button.hidden = false;
  button.setAttribute("aria-live", "polite");
  button.onclick = async () => {
    const message = button.closest(".share")?.querySelector(".message")?.textContent;
    if (!(await copyText(message ?? ""))) return;
    button.textContent = `✓ ${button.dataset.copy}`;
    setTimeout(() => (button.textContent = label), 2500);
  };
}

for (const button of "share" in navigator ? all("[data-share]") : []) {
  const text = button.closest(".share")?.getAttribute("data-whole") ?? "";
  button.hidden = false;
  button.onclick = () => navigator.share({ text }).catch(() => {});
}
