// Which screen an address opens, and the ways from one screen to the next.
//
// An entry of the tab's history remembers its game. So going back or reloading shows the game as it
// is now, and doesn't take the entry's old link for one that has just come.

import { _ } from "../language.js";
import { gameScreen } from "../game/screen.js";
import { statusOf } from "../game/status.js";
import { arrivalScreen, holderScreen } from "../home/arrivals.js";
import { homeScreen } from "../home/home.js";
import { closePanel } from "../panel.js";
import { arrivalAt, carrierOfNewGames, CARRIERS } from "./carriers.js";
import { keptGame, keptGames, refreshAll } from "./carriers.js";
import { otherHolder, takeSeat } from "./holder.js";
import { settle } from "./offline.js";
import { HOME } from "./site.js";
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
 * What stands on the page. Home's `facts` are what it was drawn from.
 * @type {{kind: "game", table: Table} | {kind: "home", greeting: Greeting, facts: string}
 *   | {kind: "question"} | null}
 */
let shown = null;
let visits = 0;

/** @param {string} address Relative to home. The query may hold the language and the theme. */
const resolved = (address) => {
  const isCode = /^sirag\w+$/.test(address);
  const url = new URL(isCode ? `#${address}` : address, HOME);
  url.search = location.search;
  return url;
};

/** @param {URL} address */
const addEntry = (address) => {
  visits++;
  closePanel();
  if (address.href !== location.href) history.pushState(null, "", address);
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
  shown = { kind: "game", table };
  history.replaceState({ game: snapshot.id }, "", resolved(snapshot.addresses.here));
  const title = statusOf(snapshot).text;
  if (!(await present({ title, parts: partsOf(table), hasBoard: true, isRedrawn }))) return;
  setTimeout(async () => {
    settle();
    (await import("../motion.js")).countScores();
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

/** @type {(greeting: Greeting, isRedrawn?: boolean) => Promise<unknown>} */
const drawHome = (greeting, isRedrawn = false) => {
  const games = keptGames();
  shown = { kind: "home", greeting, facts: JSON.stringify(games) };
  return present({ title: _("My games"), parts: homeScreen(games, greeting, WAYS), isRedrawn });
};

/** @param {Greeting} [greeting] */
const showHome = async (greeting = {}) => {
  await drawHome(greeting);
  refreshAll();
};

const goHome = () => {
  addEntry(resolved(""));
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
};

/** @param {Snapshot} snapshot As the phone has it. Any news follows. */
const reopen = async (snapshot) => {
  await showGame(snapshot);
  CARRIERS[snapshot.carrier].refresh(snapshot.id);
};

/** Shows what the address bar holds. */
export const route = async () => {
  const visit = ++visits;
  closePanel();
  const kept = history.state?.game && keptGame(history.state.game);
  if (kept) return reopen(kept);
  if (location.hash in SCREENS) {
    const isFromGame = shown?.kind === "game" || shown?.kind === "question";
    shown = null;
    return present(SCREENS[location.hash](isFromGame));
  }
  const arrival = await arrivalAt(new URL(location.href));
  if (visit !== visits) return undefined;
  return arrival ? showArrival(arrival) : showHome();
};

/** @type {Table["open"]} */
export const open = async (address) => {
  const url = resolved(address);
  addEntry(url);
  history.replaceState(null, "", url);
  await route();
};

/** Draws the page again, if its games have changed or another child has taken the phone. */
export const catchUp = () => {
  if (shown?.kind === "game") catchUpWith(shown.table);
  else if (shown?.kind === "home" && JSON.stringify(keptGames()) !== shown.facts) {
    drawHome(shown.greeting, true);
  }
};

/** @param {Table} table */
const catchUpWith = ({ snapshot, sentence, refusal }) => {
  const kept = keptGame(snapshot.id);
  if (!kept) {
    history.replaceState(null, "", resolved(""));
    showHome({ problem: _("That game is no longer on this phone.") });
  } else if (otherHolder(kept, keptGames)) {
    showGame(kept);
  } else if (JSON.stringify(kept) !== JSON.stringify(snapshot)) {
    const isSameMoves = kept.game.turns.length === snapshot.game.turns.length;
    draw(tableOf(ROOM, kept, isSameMoves ? (refusal ?? sentence) : ""));
  }
};

export const refreshHome = () => shown?.kind === "home" && refreshAll();

/** @type {Room} */
const ROOM = {
  async follow(next, former) {
    // An answer may come after the child has left the game.
    if (!isOpen(former.snapshot)) return catchUp();
    const isRematch = next.snapshot.id !== former.snapshot.id;
    if (isRematch) addEntry(resolved(next.snapshot.addresses.here));
    return draw(next);
  },
  open,
  goHome,
};

/** @type {Ways} */
const WAYS = {
  open,
  goHome,
  openGame(snapshot) {
    addEntry(resolved(snapshot.addresses.here));
    return reopen(keptGame(snapshot.id) ?? snapshot);
  },
  async startGame(game) {
    const snapshot = await carrierOfNewGames().start(game);
    addEntry(resolved(snapshot.addresses.here));
    return sitDown(snapshot);
  },
  async tryAddress(address) {
    const url = resolved(address);
    const arrival = await arrivalAt(url);
    if (!arrival) return _("There is no whole link to a game here. Copy it again.");
    if (arrival.kind === "problem") return arrival.sentence;
    addEntry(url);
    await showArrival(arrival);
    return "";
  },
  async forget(snapshot) {
    const forgetting = CARRIERS[snapshot.carrier].forget(snapshot.id);
    catchUp();
    await forgetting;
  },
};
