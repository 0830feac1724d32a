// The word tools. Their address is `#words`, with `&anagrams` for the second.

import { bar, loadStyles } from "../coach/parts.js";
import { noWords } from "../coach/thread.js";
import { button, element, fill, loadStyle, paragraph } from "../dom.js";
import { _ } from "../language.js";
import { anagramParts } from "./anagrams.js";
import { aboutList, forbiddenNote } from "./look_up.js";
import { coachsGraph, pageWords } from "./shelf.js";
import { twoLetterParts } from "./two_letters.js";

/**
 * @import { Child } from "../dom.js"
 * @import { Ways } from "../home/home.js"
 */

/** @type {(partsOf: (edges: Uint32Array) => Child[]) => Promise<Child[]>} */
const bodyOf = async (partsOf) => {
  const forbidden = forbiddenNote(null);
  if (forbidden) return [forbidden];
  const list = pageWords();
  const edges = await coachsGraph(list);
  if (!edges) return [paragraph(noWords().message, "warning")];
  return [...partsOf(edges), paragraph(element("small", {}, aboutList(list)))];
};

/** @type {(ways: Ways, hash: string) => Promise<HTMLElement[]>} */
export const wordsScreen = async (ways, hash) => {
  await Promise.all([loadStyles(), loadStyle("words.css")]);
  const tools = [
    { title: _("Two letters"), address: "#words", partsOf: twoLetterParts },
    { title: _("Anagrams and hooks"), address: "#words&anagrams", partsOf: anagramParts },
  ];
  const shown = tools.find(({ address }) => address === hash) ?? tools[0];
  const choices = tools.map((tool) => {
    const choice = button(tool.title, () => ways.open(tool.address));
    choice.setAttribute("aria-current", String(tool === shown));
    return choice;
  });
  const body = element("div", {}, paragraph(_("Let me look…")));
  bodyOf(shown.partsOf).then((parts) => fill(body, ...parts));
  const top = bar(_("Learn words"), ways.goHome);
  return [
    element("main", "coach word-tools", top, element("nav", "buttons even", ...choices), body),
  ];
};
