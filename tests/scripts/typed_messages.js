// Prints the phone's answer to each of the messages that `test_typed_messages.py` hands over.

import { readFileSync } from "node:fs";

import { understand } from "../../src/sirag/browser/messages/understanding.js";
import { readChat } from "../../src/sirag/browser/messages/whole_chat.js";
import { onTurn, play, start } from "../../src/sirag/browser/rules/game.js";
import { messageOf, moveName } from "../../src/sirag/browser/rules/turn.js";
import { holds } from "../../src/sirag/browser/words/graph.js";
import { cases, moveOf } from "./support.js";

const { graph, messages = [], chats = [] } = cases();
const edges = new Uint32Array(Uint8Array.from(readFileSync(graph)).buffer);
const isWord = (word) => holds(edges, word);
const kindOf = ({ kind }) => (["square", "direction"].includes(kind) ? "position" : kind);

const answerTo = ({ string, moves, text }) => {
  const game = moves.map(moveOf).reduce(play, start(string));
  const { kind, doubt, readings } = understand(game, onTurn(game), text, { isWord });
  if (kind !== "move" || doubt || readings[0].index < moves.length) return [null, []];
  return [moveName(readings[0].turn.move), readings[0].slips.map(kindOf).sort()];
};

const gameIn = ({ text, string }) => {
  const { kind, game, names, firstSlip, stop } = readChat(text, { isWord, string });
  if (kind !== "game") return kind;
  const slip = firstSlip && [kindOf(firstSlip.slips[0]), firstSlip.index];
  const finding = slip ?? (stop && [stop.kind, game.turns.length]);
  return { messages: game.turns.map(messageOf), names, finding };
};

console.log(JSON.stringify([...messages.map(answerTo), ...chats.map(gameIn)]));
