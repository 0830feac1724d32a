// The inbox with scripts: files go one by one, so a pile has no limit and a weak line loses one.

import { paragraph } from "../dom.js";
import { _ } from "../language.js";
import { freshPage } from "./fresh_page.js";

const PAUSE = 1500;

/**
 * @param {HTMLFormElement} form
 * @param {File} file
 * @returns {Promise<string>} what went wrong, if anything
 */
async function send(form, file) {
  const limit = Number(form.dataset.mostMegabytes);
  if (file.size > limit * 1e6) return _("This is too large: the limit is %(limit)d MB.", { limit });
  const body = new FormData(form);
  body.set("files", file);
  body.set("text", "");
  body.set("quietly", "");
  const headers = { Accept: "application/json" };
  const answer = await fetch(form.action, { method: "POST", body, headers }).catch(() => null);
  if (answer?.status === 204) return "";
  if (answer?.status === 409) return answer.text();
  const refusal = await answer?.json().catch(() => null);
  return refusal?.detail ?? _("It did not get through. Choose it again.");
}

/** @param {HTMLFormElement} form */
function takeFiles(form) {
  const input = /** @type {HTMLInputElement} */ (form.querySelector("input[type=file]"));
  const bar = /** @type {HTMLProgressElement} */ (form.querySelector("progress"));
  const problems = /** @type {HTMLElement} */ (form.querySelector("[role=alert]"));
  /** @type {File[]} */
  const waiting = [];

  /** @param {File[]} files */
  async function add(files) {
    const isSending = waiting.length > 0;
    waiting.push(...files);
    input.value = "";
    if (isSending || !files.length) return;
    problems.replaceChildren();
    bar.hidden = false;
    for (const [done, file] of waiting.entries()) {
      Object.assign(bar, { max: waiting.length, value: done });
      const problem = await send(form, file);
      if (problem) problems.append(paragraph(`${file.name}: ${problem}`, "error"));
    }
    waiting.length = 0;
    await refresh();
    bar.hidden = true;
  }

  input.addEventListener("change", () => add([...(input.files ?? [])]));
  addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    form.classList.add("is-target");
  });
  addEventListener("dragleave", () => form.classList.remove("is-target"));
  addEventListener("drop", (event) => {
    form.classList.remove("is-target");
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    add([...event.dataTransfer.files]);
  });
  addEventListener("beforeunload", (event) => waiting.length && event.preventDefault());
}

let timer = 0;

/** Only the lists are replaced, so that an upload and its problems stay. */
async function refresh() {
  const fresh = (await freshPage())?.getElementById("piles");
  const shown = document.getElementById("piles");
  // A button that is replaced between the press and the release is never clicked.
  if (fresh && shown && !shown.querySelector(":active")) {
    const focused = document.activeElement?.id;
    shown.replaceWith(fresh);
    if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
  }
  watch(!document.contains(fresh ?? null));
}

function watch(isStale = false) {
  clearTimeout(timer);
  if (isStale || document.querySelector("[data-reading]")) timer = setTimeout(refresh, PAUSE);
}

/** @param {HTMLImageElement} photo */
function zoomToTheTap(photo) {
  const frame = /** @type {HTMLElement} */ (photo.parentElement);
  let [across, down] = [0, 0];
  photo.addEventListener("click", (event) => {
    [across, down] = [event.offsetX / photo.width, event.offsetY / photo.height];
  });
  frame.addEventListener("change", () => {
    frame.scrollTo(
      across * photo.width - frame.clientWidth / 2,
      down * photo.height - frame.clientHeight / 2,
    );
  });
}

const form = document.querySelector("form#drop");
if (form instanceof HTMLFormElement) takeFiles(form);
for (const photo of document.querySelectorAll(".zooming img")) {
  if (photo instanceof HTMLImageElement) zoomToTheTap(photo);
}
watch();
