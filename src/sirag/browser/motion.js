// The motion that a stylesheet can't make. Those who ask for less get none.

import { element } from "./dom.js";
import { load, save } from "./storage.js";

const [COUNTING, FALLING] = [900, 1800];
const COUNTED = "sirag:counted";
const SHOWER = Array.from({ length: 30 }, (_bead, at) => ["A", "lit", "B"][at % 3]);

export const isStill = () => matchMedia("(prefers-reduced-motion)").matches;

/** @type {(counter: Element, from: number, to: number) => void} */
export const countUp = (counter, from, to) => {
  const start = performance.now();
  const tick = () => {
    const left = isStill() ? 0 : Math.max(0, 1 - (performance.now() - start) / COUNTING);
    counter.textContent = String(Math.round(to - (to - from) * left ** 3));
    if (left) requestAnimationFrame(tick);
  };
  tick();
};

/** The score of the last move is added before the players' eyes, once. */
export const countScores = () => {
  for (const total of document.querySelectorAll("[data-from]")) {
    const [from, to] = [total.getAttribute("data-from"), total.textContent].map(Number);
    if (load(COUNTED) !== `${from}+${to - from}`) countUp(total, from, to);
    save(COUNTED, `${from}+${to - from}`);
  }
};

/** A shower of beads. */
export const celebrate = () => {
  for (const colour of isStill() ? [] : SHOWER) {
    const bead = element("b", `bead thrown ${colour}`);
    const [x, rise] = [Math.random() * 100 - 50, 20 + Math.random() * 40];
    document.body.append(bead);
    bead.animate(
      [
        { transform: "scale(.3)", easing: "ease-out" },
        { transform: `translate(${x * 0.6}vw, ${-rise}vh)`, easing: "ease-in", offset: 0.35 },
        { transform: `translate(${x}vw, 40vh)` },
      ],
      FALLING * (0.7 + Math.random() / 2),
    ).onfinish = () => bead.remove();
  }
};
