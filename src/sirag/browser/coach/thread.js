// Asking the engine, which runs in a thread of its own.

import { Refusal } from "../carriers/commands.js";
import { _ } from "../language.js";
import { coachsGraph } from "../words/shelf.js";

/**
 * @import { WordList } from "../carriers/snapshot.js"
 * @import { Order, TASKS } from "./engine/tasks.js"
 * @typedef {typeof TASKS} Tasks
 * @typedef {(order: Order) => Promise<any>} Engine
 */

/** @type {(worker: Worker) => Engine} */
const inWorker = (worker) => (order) =>
  new Promise((resolve, reject) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => {
      port1.close();
      if (data.error) reject(new Error(data.error));
      else resolve(data.result);
    };
    worker.postMessage(order, [port2]);
  });

/** @type {Engine} Safari 14 can't run a module in a worker, so there the page itself thinks. */
const inPage = async (order) => (await import("./engine/tasks.js")).carryOut(order);

/** @returns {Promise<Engine>} */
const startEngine = () =>
  new Promise((resolve) => {
    const worker = new Worker(new URL("engine/worker.js", import.meta.url), { type: "module" });
    worker.onmessage = () => resolve(inWorker(worker));
    worker.onerror = () => resolve(inPage);
  });

export const noWords = () => new Refusal(_("Șirag needs a signal once, to fetch its words."));

/** @type {Promise<Engine> | undefined} */
let engine;
/** @type {Uint32Array | undefined} */
let edgesSent;

/**
 * It throws a `Refusal` if the list's words have yet to be fetched, and can't be.
 * @template {keyof Tasks} Task
 * @param {WordList} list
 * @param {Task} task
 * @param {Parameters<Tasks[Task]> extends [unknown, ...infer Given] ? Given : never} given
 * @returns {Promise<ReturnType<Tasks[Task]>>}
 */
export const ask = async (list, task, ...given) => {
  engine = engine ?? startEngine();
  const [carryOut, edges] = await Promise.all([engine, coachsGraph(list)]);
  if (!edges) throw noWords();
  const isNew = edges !== edgesSent;
  edgesSent = edges;
  return carryOut({ task, given, edges: isNew ? edges : null });
};
