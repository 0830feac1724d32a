// A figure from game to game, as beads on a string.

import { shape } from "../coach/parts.js";

const WIDTH = 320;
const HEIGHT = 84;
const MARGIN = { side: 18, top: 24, bottom: 10 };
const MOST_BEADS = 12;
/** Of the highest value. A smaller range would make a mountain of a few points. */
const LEAST_RANGE = 0.4;

/** @param {number[]} values */
export const latestOf = (values) => values.slice(-MOST_BEADS);

/** @type {(values: number[], label: string) => Element} Two values at least, the oldest first. */
export const beadChart = (values, label) => {
  const [lowest, highest] = [Math.min(...values), Math.max(...values)];
  const range = Math.max(highest - lowest, LEAST_RANGE * Math.abs(highest), 1);
  const top = (highest + lowest + range) / 2;
  const beads = values.map((value, at) => ({
    value,
    x: MARGIN.side + (at * (WIDTH - 2 * MARGIN.side)) / (values.length - 1),
    y: MARGIN.top + ((top - value) / range) * (HEIGHT - MARGIN.top - MARGIN.bottom),
  }));
  const chart = shape("svg", {
    viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
    role: "img",
    "aria-label": `${label}: ${values.join(", ")}`,
  });
  chart.append(shape("polyline", { points: beads.map(({ x, y }) => `${x},${y}`).join(" ") }));
  for (const { value, x, y } of beads) {
    const figure = shape("text", { x, y: y - 11 });
    figure.textContent = String(value);
    chart.append(shape("circle", { cx: x, cy: y, r: 6 }), figure);
  }
  return chart;
};
