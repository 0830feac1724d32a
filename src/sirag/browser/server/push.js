// Offering notices on this phone, or saying why its browser can't give them.

import { button, element, fill, paragraph } from "../dom.js";
import { _ } from "../language.js";
import { load, save } from "../storage.js";
import { jsonIn, postForm } from "./network.js";

const place = /** @type {HTMLElement} */ (document.getElementById("push"));
/** @type {{here: string, name: string, key: string, isOn: boolean, isShared: boolean, isOffer: boolean}} */
const { here, name, key, isOn, isShared, isOffer } = JSON.parse(place.dataset.switch ?? "");
const TIMES_OFFERED = `sirag:offered:${name}`;
const [MOST_OFFERS, MOST_SECONDS] = [3, 20];

/** What the player must do first, if this browser can't subscribe. */
const obstacle = () => {
  const agent = navigator.userAgent;
  if ("PushManager" in self && "Notification" in self && "serviceWorker" in navigator)
    return Notification.permission === "denied"
      ? _("Notices are blocked. A grown-up can allow them in the browser's settings for this site.")
      : "";
  const isApple = /iPhone|iPad|Macintosh/.test(agent) && navigator.maxTouchPoints > 0;
  if (isApple && matchMedia("(display-mode: standalone)").matches)
    return _("Notices need a newer iPhone: iOS 16.4 or later.");
  // A chat app's own browser doesn't call itself Safari.
  return isApple && /Safari/.test(agent)
    ? _("For notices, tap Share, then “Add to Home Screen”, and play from there.")
    : _("For notices, open this page in Chrome or Safari.");
};

/** @type {(text: string, ...buttons: (HTMLElement | false)[]) => void} */
const say = (text, ...buttons) =>
  fill(place, element("div", "note", element("span", {}, text), ...buttons));

/** @param {string} label */
const noMore = (label) =>
  isOffer &&
  button(
    label,
    () => {
      save(TIMES_OFFERED, MOST_OFFERS);
      fill(place);
    },
    "link",
  );

/** @type {(manager: PushManager, old: PushSubscription | null) => Promise<string>} The fault. */
const subscribe = async (manager, old) => {
  // One that the server doesn't hold has lapsed. With none, nothing comes between the tap and the
  // browser's question, as an iPhone demands.
  if (old && !isShared) await old.unsubscribe();
  const made = await manager.subscribe({ userVisibleOnly: true, applicationServerKey: key });
  const { endpoint = "", keys } = made.toJSON();
  const response = await postForm(`${here}push/`, { endpoint, ...keys }, MOST_SECONDS);
  const answer = await jsonIn(response);
  if (!answer) throw new Error("no answer");
  return response?.ok ? "" : answer.detail;
};

/** @type {(manager: PushManager, old: PushSubscription | null, text: string) => void} */
const offer = (manager, old, text) => {
  const turnOn = async () => {
    say(_("One moment…"));
    try {
      const fault = await subscribe(manager, old);
      if (fault) return say(fault);
      save(TIMES_OFFERED, null);
      if (isOffer) fill(place, paragraph(`✓ ${_("You will be told on this phone.")}`, "note"));
      else location.reload();
    } catch {
      if (obstacle()) say(obstacle());
      else offer(manager, null, _("That didn't work. Try again?"));
    }
  };
  say(text, button(_("Yes"), turnOn), noMore(_("No")));
};

const show = async () => {
  const times = load(TIMES_OFFERED) ?? 0;
  if (!isSecureContext || (isOffer && times >= MOST_OFFERS)) return;
  if (obstacle()) {
    // Whoever blocked them has answered.
    if (isOffer && self.Notification?.permission === "denied") return;
    say(obstacle(), noMore(_("I see")));
  } else {
    const { pushManager } = await navigator.serviceWorker.ready;
    const old = await pushManager.getSubscription();
    if (old && isOn) return;
    offer(pushManager, old, _("Shall this phone tell you when it is your turn?"));
  }
  if (isOffer) save(TIMES_OFFERED, times + 1);
};

place.querySelector("form")?.addEventListener("submit", () => save(TIMES_OFFERED, MOST_OFFERS));
show();
