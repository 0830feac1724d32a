// The buttons that a page has only when scripts run: copying, sharing and learning.

import { offerLesson } from "../lesson/offer.js";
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

// The link opens WhatsApp. A phone can offer every app that the child has.
const isPhone = "share" in navigator && matchMedia("(pointer: coarse)").matches;
for (const link of isPhone ? all("[data-any-app]") : []) {
  link.onclick = (event) => {
    event.preventDefault();
    navigator.share({ text: link.dataset.anyApp }).catch((error) => {
      if (error.name !== "AbortError") location.assign(link.getAttribute("href") ?? "");
    });
  };
}

// The picture's address holds the personal link, so the picture itself is shared or saved.
for (const link of "canShare" in navigator ? all("[data-picture]") : []) {
  const address = link.getAttribute("href") ?? "";
  link.onclick = async (event) => {
    event.preventDefault();
    try {
      const picture = await (await fetch(address)).blob();
      await navigator.share({ files: [new File([picture], "sirag.png", { type: "image/png" })] });
    } catch (error) {
      if (!(error instanceof DOMException && error.name === "AbortError")) location.assign(address);
    }
  };
}

for (const link of all("[data-look-up]")) {
  const address = link.getAttribute("href") ?? "";
  link.onclick = (event) => {
    event.preventDefault();
    import("./look_up.js").then(
      ({ lookUpAt }) => lookUpAt(address),
      () => location.assign(address),
    );
  };
}

// Anything else that the player is told comes first.
for (const place of all("[data-lesson]")) {
  if (!place.closest(".notes")?.querySelector(":scope > :not([hidden]):not([data-lesson])"))
    offerLesson(place, place.dataset.lesson ?? "");
}
