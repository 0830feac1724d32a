// Looking back at a finished game. Its address is `#review&of=<id>`, with `&again=<turn>` or `&moves`.

import { keptGame } from "../app/carriers.js";
import { IS_ON_A_SERVER } from "../app/site.js";
import { Refusal } from "../carriers/commands.js";
import { button, element, icon, paragraph } from "../dom.js";
import { namesOf } from "../game/names.js";
import { _, points } from "../language.js";
import { onTurn } from "../rules/game.js";
import { admittedIn } from "../words/doubts.js";
import { everyMove } from "./every_move.js";
import { exerciseParts } from "./exercise.js";
import { noHelp, wouldHelp } from "./guard.js";
import { judgeFor } from "./judge.js";
import { secondTries, shareOfTheTop, whatWentWell } from "./looking_back.js";
import { bar, loadStyles, lookUpButton, sentenceOf, wordTiles } from "./parts.js";
import { ask } from "./thread.js";

/**
 * @import { Table } from "../app/table.js"
 * @import { Snapshot } from "../carriers/snapshot.js"
 * @import { Ways } from "../home/home.js"
 * @import { Player } from "../rules/turn.js"
 * @import { Step } from "./engine/review.js"
 * @import { Praise } from "./looking_back.js"
 * @import { Exercise, Judge } from "./replies.js"
 *
 * @typedef {object} Review
 * @property {Snapshot} snapshot
 * @property {Step[]} steps
 * @property {Judge} judge
 * @property {(page?: string) => unknown} go To another of the review's pages.
 */

/** @type {(id: string, page?: string) => string} */
const addressOf = (id, page) =>
  [`#review&of=${encodeURIComponent(id)}`, page].filter(Boolean).join("&");

/** @param {Table} table */
export const showReview = (table) => table.open(addressOf(table.snapshot.id));

/** @param {Snapshot} snapshot */
const reviewed = async (snapshot) => {
  const { game, words } = snapshot;
  if (onTurn(game) || !game.turns.length)
    throw new Refusal(_("A game is reviewed once it is over."));
  if (!words.graph || (await wouldHelp("review", game))) throw noHelp();
  const [steps, judge] = await Promise.all([
    ask(words, "reviewOf", game),
    judgeFor(words, admittedIn(snapshot)),
  ]);
  return { steps, judge };
};

/** @param {Praise[]} praises */
const praisesCard = (praises) =>
  element(
    "section",
    "card good praises",
    element("h2", {}, _("What went well")),
    element(
      "ul",
      {},
      ...praises.map(({ line, word }) =>
        element("li", {}, icon("star"), element("div", {}, line, word && wordTiles(word))),
      ),
    ),
  );

/** @param {number} share */
const shareCard = (share) =>
  element(
    "section",
    "card share",
    element("b", {}, `${share}%`),
    element("span", {}, _("of the points that Șirag could have made with your tiles")),
  );

/** @type {(review: Review, exercise: Exercise, at: number) => HTMLElement} */
const secondTryDoor = ({ go }, { answer: { number, score } }, at) =>
  button(
    [
      element("b", "bead lit", String(at + 1)),
      element(
        "span",
        {},
        _("A word for %(points)s", { points: points(score.points) }),
        element("small", {}, _("It hides in turn %(number)d.", { number })),
      ),
      icon("next"),
    ],
    () => go(`again=${number}`),
    "door again",
  );

/** @type {(review: Review, me: Player) => HTMLElement[]} */
const howIPlayed = (review, me) => {
  const { steps, judge, go } = review;
  const praises = whatWentWell(steps, me, judge);
  const share = shareOfTheTop(steps, me);
  const doors = secondTries(steps, me).map((one, at) => secondTryDoor(review, one, at));
  return [
    ...(praises.length ? [praisesCard(praises)] : []),
    ...(share ? [shareCard(share)] : []),
    doors.length
      ? element("h2", {}, _("Try again, on the board"))
      : paragraph(_("I found nothing for you to try again."), "card"),
    ...doors,
    button(_("Every move, for strong players"), () => go("moves"), "link wide"),
  ];
};

/** @type {(review: Review, tries: Exercise[], at: number) => HTMLElement} */
const secondTryPage = ({ snapshot, judge, go }, tries, at) => {
  const next = tries[at + 1];
  const onwards = next
    ? button(_("The next one"), () => go(`again=${next.answer.number}`), "primary main wide")
    : button(_("Done"), go, "primary main wide");
  const title = _("Try again: %(at)d of %(count)d", { at: at + 1, count: tries.length });
  const top = bar(title, go, lookUpButton(snapshot));
  return element("main", "exercise", top, ...exerciseParts(tries[at], judge, [onwards]));
};

/** @type {(review: Review, goBack: () => unknown) => HTMLElement} */
const movesPage = ({ snapshot, steps }, goBack) => {
  const { game, words, id } = snapshot;
  const seat = id.startsWith("/g/") ? id.split("/")[2] : "";
  const search = IS_ON_A_SERVER ? { seat } : null;
  const view = everyMove({ game, names: namesOf(snapshot), words, steps, search });
  return element("main", "coach analysed", bar(_("Every move"), goBack), view);
};

/** @type {(review: Review, asked: URLSearchParams, toGame: () => unknown) => HTMLElement} */
const pageOf = (review, asked, toGame) => {
  const { me } = review.snapshot;
  if (!me) return movesPage(review, toGame);
  if (asked.has("moves")) return movesPage(review, review.go);
  const tries = secondTries(review.steps, me);
  // By its turn, so that an address from before a correction never poses another one.
  const at = tries.findIndex(({ answer }) => String(answer.number) === asked.get("again"));
  if (at >= 0) return secondTryPage(review, tries, at);
  return element("main", "coach", bar(_("How you played"), toGame), ...howIPlayed(review, me));
};

/** @type {(ways: Ways, hash: string) => Promise<HTMLElement[]>} */
export const reviewScreen = async (ways, hash) => {
  const asked = new URLSearchParams(hash);
  await loadStyles();
  const snapshot = keptGame(asked.get("of") ?? "");
  const toGame = () => (snapshot ? ways.openGame(snapshot) : ways.goHome());
  const line = element("p", { class: "task", role: "status" }, _("Let me look…"));
  const waiting = element("main", "coach", bar(_("Look back at the game"), toGame), line);
  const draw = async () => {
    if (!snapshot) throw new Refusal(_("That game is no longer on this phone."));
    /** @param {string} [page] */
    const go = (page) => ways.open(addressOf(snapshot.id, page));
    waiting.replaceWith(pageOf({ snapshot, go, ...(await reviewed(snapshot)) }, asked, toGame));
  };
  draw().catch((error) => (line.textContent = sentenceOf(error)));
  return [waiting];
};
