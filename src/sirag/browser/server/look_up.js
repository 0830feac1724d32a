// A link to the look-up page opens a panel instead, which asks that page.

import { showLookUp } from "../look_up.js";
import { jsonIn, reach } from "./network.js";

/** @param {string} address */
export const lookUpAt = (address) =>
  showLookUp(async (word) => {
    const options = { headers: { Accept: "application/json" } };
    const answer = await reach(`${address}?${new URLSearchParams({ word })}`, 10, options);
    return answer?.ok ? jsonIn(answer) : null;
  });
