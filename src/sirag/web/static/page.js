// What every page gets when scripts run: copying, sharing, and keeping itself up to date.

import { forgetAllBut } from "./drafts.js";

const all = (selector) => document.querySelectorAll(selector);

async function copy(element) {
  try {
    await navigator.clipboard.writeText(element.textContent);
    return true;
  } catch {
    // Without HTTPS there is no clipboard object, but the older command still works.
    getSelection().selectAllChildren(element);
    return document.execCommand("copy");
  }
}

for (const button of all("[data-copy]")) {
  const label = button.textContent;
  button.hidden = false;
  button.setAttribute("aria-live", "polite");
  button.onclick = async () => {
    if (!(await copy(button.closest(".share").querySelector(".message")))) return;
    button.textContent = `✓ ${button.dataset.copy}`;
    setTimeout(() => (button.textContent = label), 2500);
  };
}

for (const button of navigator.share ? all("[data-share]") : []) {
  button.hidden = false;
  button.onclick = () => navigator.share({ text: button.closest(".share").dataset.whole }).catch(() => {});
}

// The picture's address holds the personal link, so the picture itself is shared or saved.
for (const link of navigator.canShare ? all("[data-picture]") : []) {
  link.onclick = async (event) => {
    event.preventDefault();
    try {
      const picture = await (await fetch(link.href)).blob();
      await navigator.share({ files: [new File([picture], "sirag.png", { type: "image/png" })] });
    } catch (error) {
      if (error.name !== "AbortError") location.assign(link.href);
    }
  };
}

function reloadWhenStale({ here, stamp, soon }) {
  let wait = soon === undefined ? 2000 : 400;
  let timer;
  // On a slow line the next page may still be on its way, and a reload would cancel it.
  let leavingUntil = 0;
  const leave = () => (leavingUntil = Date.now() + 10000);
  addEventListener("submit", (event) => event.target.method !== "dialog" && leave());
  addEventListener("click", (event) => event.target.closest("a[href]") && leave());
  async function look() {
    clearTimeout(timer);
    if (document.hidden) return;
    try {
      const answer = await fetch(`${here}stamp`);
      const isStale = answer.ok && (await answer.text()) !== stamp;
      const isWriting = document.querySelector("dialog[open], details[open], textarea:focus");
      if (isStale && !isWriting && Date.now() > leavingUntil) return location.replace(here);
    } catch {
      // Offline: the next look may do better.
    }
    wait = Math.min(wait * 1.2, 30000);
    clearTimeout(timer);
    timer = setTimeout(look, wait);
  }
  timer = setTimeout(look, wait);
  document.addEventListener("visibilitychange", look);
}

const watched = document.querySelector("[data-stamp]");
if (watched) reloadWhenStale(watched.dataset);

if (document.querySelector("[data-waiting]")) setTimeout(() => location.reload(), 1500);

const myGames = document.getElementById("my-games");
if (myGames) forgetAllBut([...all("[data-token]")].map((game) => game.dataset.token));

navigator.serviceWorker?.register("/service-worker.js");
