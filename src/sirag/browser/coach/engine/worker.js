// The engine's thread, so that the page stays alive while it thinks.

import { carryOut } from "./tasks.js";

onmessage = ({ data: order, ports: [reply] }) => {
  try {
    reply.postMessage({ result: carryOut(order) });
  } catch (error) {
    reply.postMessage({ error: String(error) });
  }
};

postMessage("ready");
