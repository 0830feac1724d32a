// Which screen an address opens, and the ways from one screen to the next.

import { today } from "../days.js";
import { gameScreen } from "../game/screen.js";
import { statusOf } from "../game/status.js";
import { arrivalScreen, holderScreen } from "../home/arrivals.js";
import { homeScreen } from "../home/home.js";
import { _ } from "../language.js";
import { closePanel } from "../panel.js";
import { save } from "../storage.js";
import { gameOfThisEntry, goTo, ownAddress, stayAt, stayAtHome } from "./addresses.js";
import {
  arrivalAt,
  carrierNamed,
  FOR_NEW_GAMES,
  keptGame,
  keptGames,
  refreshAll,
} from "./carriers.js";
import { otherHolder, takeSeat } from "./holder.js";
import { settle } from "./offline.js";
import { present } from "./stage.js";
import { tableOf } from "./table.js";

/**
 * @import { Arrival } from "../carriers/carrier.js"
 * @import { Snapshot } from "../carriers/snapshot.js"
 * @import { Greeting, Ways } from "../home/home.js"
 * @import { Screen } from "./stage.js"
 * @import { Room, Table } from "./table.js"
 */

/**
 * What stands on the page. A game's `day` and home's `text` tell whether it is out of date.
 * @type {{kind: "game", table: Table, day: number} | {kind: "home", greeting: Greeting, text: string}
 *   | {kind: "question"} | null}
 */
let shown = null;
let visits = 0;

/** @param {string} address */
const leaveFor = (address) => {
  visits++;
  closePanel();
  goTo(address);
};

/** @param {Snapshot} snapshot */
const isOpen = ({ id }) => shown?.kind === "game" && shown.table.snapshot.id === id;

/** @param {Table} table */
const partsOf = async (table) => {
  if (table.snapshot.carrier !== "practice") return gameScreen(table);
  return (await import("../coach/practice_screen.js")).practiceScreen(table);
};

/** @param {Table} table */
const draw = async (table) => {
  const { snapshot } = table;
  const isRedrawn = isOpen(snapshot);
  shown = { kind: "game", table, day: today() };
  stayAt(snapshot);
  const title = statusOf(snapshot).text;
  if (!(await present({ title, parts: partsOf(table), hasBoard: true, isRedrawn }))) return;
  setTimeout(async () => {
    settle();
    (await import("../motion.js")).countScores();
    if (snapshot.carrier === "server")
      (await import("../carriers/server/push.js")).closeNotices(snapshot.addresses.here);
  });
};

/** @type {(snapshot: Snapshot, sentence?: string) => Promise<Table>} */
const sitDown = async (snapshot, sentence) => {
  const table = tableOf(ROOM, snapshot, sentence);
  takeSeat(snapshot);
  await draw(table);
  return table;
};

/** @type {(snapshot: Snapshot, sentence?: string) => Promise<unknown>} */
const showGame = (snapshot, sentence) => {
  const other = otherHolder(snapshot, keptGames);
  if (!other) return sitDown(snapshot, sentence);
  shown = { kind: "question" };
  const agree = () => sitDown(keptGame(snapshot.id) ?? snapshot, sentence);
  return present(holderScreen(snapshot, other, agree, goHome));
};

/** @type {Table["sitAt"]} */
const sitAt = (snapshot) => {
  if (isOpen(snapshot)) closePanel();
  else leaveFor(snapshot.addresses.here);
  return sitDown(snapshot);
};

/** @param {HTMLElement[]} parts */
const textOf = (parts) => parts.map((part) => part.textContent).join("");

/** @param {Greeting} greeting */
const drawHome = (greeting) => {
  const parts = homeScreen(keptGames(), greeting, WAYS);
  const before = shown?.kind === "home" && shown.greeting === greeting ? shown.text : null;
  shown = { kind: "home", greeting, text: textOf(parts) };
  return (
    shown.text === before || present({ title: _("My games"), parts, isRedrawn: before !== null })
  );
};

/** @param {Greeting} [greeting] */
const showHome = async (greeting = {}) => {
  await drawHome(greeting);
  refreshAll();
};

const goHome = () => {
  leaveFor("");
  showHome();
};

/** @type {(arrival: Arrival) => Promise<unknown>} */
const showArrival = (arrival) => {
  switch (arrival.kind) {
    case "game":
      return showGame(arrival.snapshot, arrival.sentence);
    case "games":
      return showHome(arrival);
    case "problem":
      return showHome({ problem: arrival.sentence });
    default:
      shown = { kind: "question" };
      return present(arrivalScreen(arrival, showAnswered, WAYS));
  }
};

/**
 * The child has just said who she is, so she isn't asked again.
 * @param {Arrival} arrival
 */
const showAnswered = (arrival) => {
  if (arrival.kind === "game") takeSeat(arrival.snapshot);
  return showArrival(arrival);
};

/** @type {Record<string, (isFromGame: boolean) => Screen>} The screens that are no game's. */
const SCREENS = {
  "#learn": (isFromGame) => ({
    title: _("The lesson"),
    parts: import("../home/lesson.js").then((made) => made.lessonPage(WAYS, isFromGame)),
    hasBoard: true,
  }),
  "#practice": () => ({
    title: _("Practise"),
    parts: import("../coach/practice_start.js").then((made) => made.practiceSetup(open)),
  }),
  "#puzzle": () => ({
    title: _("Puzzle of the day"),
    parts: import("../coach/puzzle.js").then((made) => made.puzzleScreen()),
    hasBoard: true,
  }),
  "#review": () => ({
    title: _("Look back at the game"),
    parts: import("../coach/review.js").then((made) => made.reviewScreen(WAYS, location.hash)),
    hasBoard: location.hash.includes("&again="),
  }),
  "#again": () => ({
    title: _("Try again"),
    parts: import("../coach/report_exercises.js").then((made) =>
      made.reportExercisesScreen(WAYS, location.hash),
    ),
    hasBoard: true,
  }),
  "#progress": () => ({
    title: _("My progress"),
    parts: import("../progress/screen.js").then((made) => made.progressScreen(WAYS, location.hash)),
    hasBoard: location.hash.endsWith("&again"),
  }),
  "#watch": () => ({
    title: _("Every move"),
    parts: import("../watch/screen.js").then((made) => made.watchScreen(WAYS, location.hash)),
  }),
  "#words": () => ({
    title: _("Learn words"),
    parts: import("../words/screen.js").then((made) => made.wordsScreen(WAYS, location.hash)),
  }),
};

/** @param {Snapshot} snapshot As the phone has it. Any news follows. */
const reopen = async (snapshot) => {
  await showGame(snapshot);
  (await carrierNamed(snapshot.carrier)).refresh(snapshot.id);
};

/** Shows what the address bar holds. */
export const route = async () => {
  const visit = ++visits;
  closePanel();
  const id = gameOfThisEntry();
  const kept = id && keptGame(id);
  if (kept) return reopen(kept);
  const [screenName] = location.hash.split("&");
  if (screenName in SCREENS) {
    const isFromGame = shown?.kind === "game" || shown?.kind === "question";
    shown = null;
    return present(SCREENS[screenName](isFromGame));
  }
  const arrival = await arrivalAt(new URL(location.href));
  if (visit !== visits) return undefined;
  if (arrival) return showArrival(arrival);
  const problem = _("This link is cut short or changed; ask for it to be sent again.");
  return showHome(location.hash ? { problem } : {});
};

/** @type {Table["open"]} */
export const open = async (address) => {
  leaveFor(address);
  await route();
};

/** Draws the page again, if its games have changed or another child has taken the phone. */
export const catchUp = () => {
  if (shown?.kind === "game") catchUpWith(shown.table, shown.day);
  else if (shown?.kind === "home") drawHome(shown.greeting);
};

/** @type {(table: Table, drawnOn: number) => void} */
const catchUpWith = ({ snapshot, sentence, refusal }, drawnOn) => {
  const kept = keptGame(snapshot.id);
  if (!kept) {
    stayAtHome();
    showHome({ problem: _("That game is no longer on this phone.") });
  } else if (otherHolder(kept, keptGames)) {
    showGame(kept);
  } else if (drawnOn !== today() || JSON.stringify(kept) !== JSON.stringify(snapshot)) {
    const isSameMoves = kept.game.turns.length === snapshot.game.turns.length;
    draw(tableOf(ROOM, kept, isSameMoves ? (refusal ?? sentence) : ""));
  }
};

export const refreshHome = () => shown?.kind === "home" && refreshAll();

/** @param {Snapshot} snapshot It leaves the list at once, however long a server takes to hear. */
const forget = async (snapshot) => {
  const forgetting = (await carrierNamed(snapshot.carrier)).forget(snapshot.id);
  save(`sirag:progress:${snapshot.id}`, null);
  if (isOpen(snapshot)) goHome();
  else catchUp();
  await forgetting;
};

/** @type {Room} */
const ROOM = {
  async follow(next, former) {
    // An answer may come after the child has left the game.
    if (!isOpen(former.snapshot)) return catchUp();
    const isRematch = next.snapshot.id !== former.snapshot.id;
    if (isRematch) leaveFor(next.snapshot.addresses.here);
    return draw(next);
  },
  open,
  sitAt,
  forget,
  goHome,
};

/** @type {Ways} */
const WAYS = {
  open,
  sitAt,
  goHome,
  openGame(snapshot) {
    leaveFor(snapshot.addresses.here);
    return reopen(keptGame(snapshot.id) ?? snapshot);
  },
  async startGame(game) {
    const carrier = await carrierNamed(FOR_NEW_GAMES);
    return sitAt(await carrier.start(game));
  },
  async tryAddress(address) {
    const arrival = await arrivalAt(ownAddress(address));
    if (!arrival) return _("There is no whole link to a game here. Copy it again.");
    if (arrival.kind === "problem") return arrival.sentence;
    leaveFor(address);
    await showArrival(arrival);
    return "";
  },
  forget,
};
