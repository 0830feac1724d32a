// The first screen: the phone's games, and the doors to a new one.

import { button, element, icon, paragraph } from "../dom.js";
import { _ } from "../language.js";
import { finishedGames, gamesInPlay } from "./cards.js";
import { footer } from "./footer.js";
import { door, frontScreen } from "./front.js";

/**
 * @import { Table } from "../app/table.js"
 * @import { NewGame } from "../carriers/carrier.js"
 * @import { Snapshot } from "../carriers/snapshot.js"
 */

/**
 * Where home can lead.
 * @typedef {object} Ways
 * @property {Table["open"]} open
 * @property {Table["sitAt"]} sitAt
 * @property {() => void} goHome
 * @property {(snapshot: Snapshot) => Promise<unknown>} openGame
 * @property {(game: NewGame) => Promise<Table>} startGame It may throw a `Refusal`.
 * @property {(address: string) => Promise<string>} tryAddress It opens it, or gives why it can't.
 * @property {(snapshot: Snapshot) => Promise<void>} forget
 */

/**
 * What the address that led here has to say. A contest's personal link has a title and notes.
 * @typedef {object} Greeting
 * @property {string} [problem]
 * @property {string} [title]
 * @property {{sentence: string, address?: string}[]} [notes]
 */

/** @param {Ways} ways */
export const friendDoor = (ways) =>
  door({
    face: icon("friend"),
    colour: "A",
    title: _("Play a friend"),
    remarks: [_("Send an invitation")],
    open: async () => (await import("./new_game.js")).showNewGame(ways),
    kind: "large A",
  });

/** @param {Ways} ways */
const doors = (ways) =>
  element(
    "div",
    "doors",
    friendDoor(ways),
    door({
      face: icon("robot"),
      colour: "B",
      title: _("Practise"),
      remarks: [_("With Șirag, at your level")],
      open: async () => (await import("../coach/practice_start.js")).startPractice(ways.open),
      kind: "large B",
    }),
    door({
      face: icon("chat"),
      colour: "lit",
      title: _("I got a message"),
      remarks: [_("Paste it here")],
      open: async () => (await import("./paste.js")).showPasteDoor(ways),
      kind: "large",
    }),
  );

/** @param {Ways} ways */
const smallEntries = (ways) => {
  const lookUp = async () => (await import("../words/look_up.js")).showLookUp(null);
  return element(
    "div",
    "entries",
    button([icon("book"), _("Learn by playing")], () => ways.open("#learn")),
    button([icon("puzzle"), _("Puzzle of the day")], () => ways.open("#puzzle")),
    button([icon("search"), _("Look up a word")], lookUp),
  );
};

/** @param {NonNullable<Greeting["notes"]>[number]} note */
const contestNote = ({ sentence, address }) =>
  paragraph(address ? element("a", { href: address }, sentence) : sentence);

/** An icon on an iPhone's home screen has storage of its own, and no link ever opens in it. */
const iconAdvice = () =>
  "standalone" in navigator &&
  navigator.standalone === true &&
  paragraph(
    _(
      "Your games from Safari don't come here by themselves. Copy a game's last link from your chat, tap “I got a message”, and paste it.",
    ),
    "note",
  );

/** @type {(games: Snapshot[], greeting: Greeting, ways: Ways) => HTMLElement[]} */
export const homeScreen = (games, { problem, title, notes = [] }, ways) => {
  const hasGames = games.length > 0;
  const hasSeat = games.some(({ me }) => me);
  const heading = title ?? (hasGames ? "" : _("Scrabble with your friends, one move a day"));
  /** @param {Snapshot} snapshot */
  const open = (snapshot) => {
    const { page } = snapshot.addresses;
    return page && !snapshot.me ? location.assign(page) : ways.openGame(snapshot);
  };
  const inPlay = gamesInPlay(games, open);
  const forget = async () => (await import("./forgetting.js")).showForgetting(ways);
  const [masthead, main] = frontScreen(
    heading ? element("h1", {}, heading) : element("h1", "unseen", _("My games")),
    problem && element("p", { class: "note", role: "alert" }, problem),
    !hasGames && iconAdvice(),
    ...inPlay,
    ...notes.map(contestNote),
    inPlay.length > 0 && element("h2", {}, _("A new game")),
    doors(ways),
    smallEntries(ways),
    hasSeat && button(_("My progress"), () => ways.open("#progress"), "link wide"),
    ...finishedGames(games, open),
    hasGames && button(_("Forget a game"), forget, "link wide quiet"),
  );
  main.classList.add("front");
  return [masthead, main, footer()];
};
