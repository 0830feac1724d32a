// A command's way to the server. Only a move can wait for a signal.

import { moveJson } from "../../game_json.js";
import { _ } from "../../language.js";
import { attempt, IllegalMove } from "../../rules/errors.js";
import { lastTurn, play } from "../../rules/game.js";
import { messageOf } from "../../rules/turn.js";
import { Refusal } from "../commands.js";
import { welcome } from "./arrivals.js";
import { granted } from "./calls.js";
import { post } from "./network.js";
import { shown, takeIn, tell } from "./news.js";
import { deliver, hold, waitingIn } from "./outbox.js";
import { keptGame, read, UNTOLD, write } from "./shelf.js";
import { addUntold } from "./untold.js";

/**
 * @import { Command } from "../commands.js"
 * @import { Snapshot } from "../snapshot.js"
 * @import { Reply } from "./network.js"
 * @import { Seen } from "./snapshots.js"
 */

const SECONDS_OF_PATIENCE = 4;

const changedMeanwhile = () => new Refusal(_("The game has changed meanwhile. Look at it again."));

/**
 * On a line that hangs, the child sees that the move waits, and hears of the answer later.
 * @type {(id: string) => Promise<Reply | null>}
 */
const deliverOrGoOn = (id) =>
  new Promise((resolve, reject) => {
    const delivery = deliver(id);
    const patience = setTimeout(() => {
      resolve(null);
      delivery.then(() => tell(id));
    }, SECONDS_OF_PATIENCE * 1000);
    delivery.then(resolve, reject).finally(() => clearTimeout(patience));
  });

/** @type {(seen: Seen, command: Command & {kind: "move"}) => Promise<void>} */
const sendMove = async (seen, { move, forPartner, saying = "" }) => {
  const after = attempt(() => play(seen.game, move));
  const turn = after instanceof IllegalMove ? null : lastTurn(after);
  const earlier = waitingIn(seen.id);
  if (!turn || (earlier && !earlier.refusal)) throw changedMeanwhile();
  hold(seen.id, {
    fields: { ...moveJson(turn.move), version: String(seen.version) },
    index: seen.game.turns.length,
    message: messageOf(turn),
    forPartner,
    saying,
  });
  const reply = await deliverOrGoOn(seen.id);
  if (!reply || reply.status === 200) return;
  // The child is still here to read why, so it need not be kept.
  hold(seen.id, null);
  if (reply.body.snapshot?.version !== seen.version) tell(seen.id);
  try {
    granted(reply);
  } catch (refusal) {
    throw Object.assign(/** @type {Refusal} */ (refusal), { move });
  }
};

/**
 * A game that has gone on by link can't come back without the moves made there.
 * @param {Snapshot} seen
 */
const requireNoMovesByLink = async ({ game }) => {
  const { link } = await import("../link.js");
  const copies = link.kept().filter((copy) => copy.game.string === game.string);
  if (copies.some((copy) => copy.game.turns.length > game.turns.length)) {
    throw new Refusal(_("You have played on by link, so the game stays there."));
  }
};

/** @type {(seen: Seen, command: Command) => Promise<Snapshot>} */
const sendNow = async (seen, { saying, ...command }) => {
  const move = "move" in command && command.move ? { move: moveJson(command.move) } : {};
  const about = { version: seen.version, request: seen.request?.id };
  const reply = await post(`${seen.id}command`, { ...command, ...move, ...about });
  if (reply?.status !== 200 && reply?.body.snapshot && takeIn(reply.body.snapshot)) tell(seen.id);
  const { snapshot } = granted(reply);
  welcome(snapshot);
  addUntold(snapshot, saying ?? "");
  return shown(snapshot);
};

/** @param {Seen} seen What was added since the child looked is still untold. */
const markTold = ({ id, untold }) => {
  /** @type {string[]} */
  const rest = (read(UNTOLD, id) ?? []).slice(untold.length);
  write(UNTOLD, id, rest.length ? rest : null);
};

/** @type {(seen: Seen, command: Command) => Promise<Snapshot>} */
export const send = async (seen, command) => {
  switch (command.kind) {
    case "move":
      await sendMove(seen, command);
      break;
    case "told":
      markTold(seen);
      break;
    case "dismiss":
      hold(seen.id, null);
      break;
    case "come_back":
      await requireNoMovesByLink(seen);
      return sendNow(seen, command);
    default:
      return sendNow(seen, command);
  }
  const kept = keptGame(seen.id);
  if (!kept) throw changedMeanwhile();
  return shown(kept);
};
