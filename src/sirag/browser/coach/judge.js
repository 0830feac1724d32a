// What the coach knows of a child's own words.

import { holds } from "../words/graph.js";
import { coachsGraph, graphAt } from "../words/shelf.js";
import { isObscene } from "./engine/vocabularies.js";
import { noWords } from "./thread.js";

/**
 * @type {(list: import("../carriers/snapshot.js").WordList, admitted?: string[]) =>
 *   Promise<import("./replies.js").Judge>}
 */
export const judgeFor = async (list, admitted = []) => {
  const [listed, coachs] = await Promise.all([graphAt(list.graph), coachsGraph(list)]);
  if (!listed || !coachs) throw noWords();
  return {
    knows: (word) => admitted.includes(word) || holds(listed, word),
    isObscene: (word) => isObscene(coachs, word),
  };
};
