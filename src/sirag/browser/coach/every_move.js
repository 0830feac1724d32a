// For strong players, watchers and arbiters: each turn on the board, with the best that it had.

import { stillBoard } from "../board/grid.js";
import { button, element, fill, icon, paragraph } from "../dom.js";
import { _ } from "../language.js";
import { lastTurn, play } from "../rules/game.js";
import { moveName, PLAYERS } from "../rules/turn.js";
import { gamesAlong, search, verdictOf } from "./deep_search.js";
import { decidingTurn, whoWasAhead } from "./leads.js";
import { shareOfTheTop } from "./looking_back.js";
import { steppingBar } from "./parts.js";

/**
 * @import { WordList } from "../carriers/snapshot.js"
 * @import { Game } from "../rules/game.js"
 * @import { Player, Turn } from "../rules/turn.js"
 * @import { Progress } from "./deep_search.js"
 * @import { Step } from "./engine/review.js"
 *
 * @typedef {object} Analysis
 * @property {Game} game
 * @property {Record<Player, string>} names
 * @property {WordList} words
 * @property {Step[]} steps
 * @property {{seat: string} | null} search Null where there is no server.
 *
 * @typedef {{after: Game, remark: string}} Choice A move, to be shown on the board.
 */

/** @param {Turn} turn */
const moveAndScore = ({ move, score }) => [
  element("span", {}, moveName(move)),
  element("b", {}, String(score.points)),
];

/**
 * The move played, then those that score at least as much. The one with common words comes first.
 * @type {(step: Step) => Choice[]}
 */
const choicesAt = ({ before, played, common, best }) => {
  /** @type {Map<string, Choice>} */
  const byName = new Map();
  for (const turn of [played, common, ...best]) {
    if (!turn || turn.score.points < played.score.points || byName.has(moveName(turn.move)))
      continue;
    const remark = turn === played ? _("Played") : turn === common ? _("With common words") : "";
    byName.set(moveName(turn.move), { after: play(before, turn.move), remark });
  }
  return [...byName.values()];
};

/**
 * Of equal scores, the word that a child knows is named.
 * @param {Step} step
 */
const betterCell = ({ played, common, best: [top] }) => {
  if (!top || top.score.points <= played.score.points) {
    return element(
      "td",
      {},
      icon("check"),
      element("span", "unseen", _("I found nothing better.")),
    );
  }
  const named = common?.score.points === top.score.points ? common : top;
  return element("td", {}, element("span", {}, ...moveAndScore(named)));
};

/** @type {(analysis: Analysis, showTurn: (at: number) => void) => HTMLTableElement} */
const turnsTable = ({ game, names, steps }, showTurn) => {
  const deciding = decidingTurn(game);
  const heads = [_("Turn"), _("Played"), _("The best")];
  const rows = steps.map((step, at) => {
    const { number, player } = step.played;
    return element(
      "tr",
      player,
      element(
        "th",
        { scope: "row" },
        `${number}${at === deciding ? "★" : ""}`,
        element("span", "unseen", `, ${names[player]}`),
      ),
      element(
        "td",
        {},
        button(moveAndScore(step.played), () => showTurn(at), "link named"),
      ),
      betterCell(step),
    );
  });
  return element(
    "table",
    "turns compared",
    element(
      "thead",
      {},
      element("tr", {}, ...heads.map((head) => element("th", { scope: "col" }, head))),
    ),
    element("tbody", {}, ...rows),
  );
};

/** @param {Analysis} analysis */
const sharesLine = ({ steps, names }) => {
  const shares = PLAYERS.flatMap((player) => {
    const share = shareOfTheTop(steps, player);
    return share === null ? [] : `${names[player]} ${share}%`;
  }).join(", ");
  return paragraph(_("Share of the top score: %(shares)s.", { shares }));
};

/** @param {WordList} words */
const sourceOf = ({ name, isStrict }) =>
  isStrict
    ? _("The words are those of the list %(name)s.", { name })
    : _(
        "Only the words that Sirag is sure of were tried. The official list has many more, so there may be better moves.",
      );

/** @param {Analysis} analysis */
export const everyMove = (analysis) => {
  const { game, names, steps } = analysis;
  const deciding = decidingTurn(game);
  const heading = element("h2", { "aria-live": "polite" });
  const board = element("div");
  const choices = element("div");
  const searching = element("div", { role: "status" });
  const ahead = element("section", "card");
  let at = 0;

  /** @param {Choice} choice */
  const choiceButton = ({ after, remark }) => {
    const [move, score] = moveAndScore(/** @type {Turn} */ (lastTurn(after)));
    const show = () => {
      root.querySelector(".choice[aria-current]")?.removeAttribute("aria-current");
      made.setAttribute("aria-current", "true");
      fill(board, stillBoard(after, _("The board")));
      board.scrollIntoView({ block: "nearest" });
    };
    const made = button([move, element("small", {}, remark), score], show, "choice");
    return made;
  };

  /** @param {Choice[]} offered */
  const choiceList = (offered) =>
    element("ul", "choices", ...offered.map((one) => element("li", {}, choiceButton(one))));

  /** @type {(progress: Progress) => (HTMLElement | null)[]} */
  const searchShown = (progress) => {
    if ("problem" in progress) return [paragraph(progress.problem, "warning"), searchButton()];
    if ("percent" in progress) {
      const facts = { max: 100, value: progress.percent, "aria-label": _("Working on it…") };
      return [element("progress", facts)];
    }
    const line = gamesAlong(steps[at], progress.found).map((after) => ({
      after,
      remark: names[lastTurn(after)?.player ?? "A"],
    }));
    const verdict = verdictOf(steps[at], progress.found, names);
    return [element("section", "card", ...verdict, choiceList(line))];
  };

  const searchButton = () => {
    if (!analysis.search) return null;
    const question = { game, turn: at, seat: analysis.search.seat };
    /** @param {Progress} progress */
    const tell = (progress) => {
      const isWanted = at === question.turn && root.isConnected;
      if (isWanted) fill(searching, ...searchShown(progress));
      return isWanted;
    };
    const label = steps[at].before.remaining
      ? _("Look ahead from here")
      : _("Solve the endgame from here");
    const begin = () => tell({ percent: 0 }) && search(question, tell);
    return button([icon("ahead"), label], begin, "primary wide");
  };

  /** @param {number} index */
  const showTurn = (index) => {
    at = (index + steps.length) % steps.length;
    const { before, played } = steps[at];
    fill(
      heading,
      element("span", `named ${played.player}`, names[played.player]),
      `, Tur ${played.number}${at === deciding ? " ★" : ""}`,
      element("small", {}, before.racks[played.player]),
    );
    fill(board, stillBoard(play(before, played.move), _("The board")));
    fill(choices, choiceList(choicesAt(steps[at])));
    choices.querySelector(".choice")?.setAttribute("aria-current", "true");
    fill(searching, searchButton());
    fill(ahead, ...whoWasAhead(game, names, at));
    [...table.tBodies[0].rows].forEach((row, of) => row.classList.toggle("now", of === at));
  };

  const table = turnsTable(analysis, (index) => {
    showTurn(index);
    heading.scrollIntoView({ block: "nearest" });
  });
  const stepping = steppingBar(heading, (step) => showTurn(at + step));
  const root = element(
    "div",
    "analysis",
    element("div", {}, stepping, board),
    element(
      "div",
      {},
      choices,
      searching,
      paragraph(element("small", {}, sourceOf(analysis.words))),
      ahead,
      sharesLine(analysis),
      table,
      deciding !== null && paragraph(`★ ${_("The turn that decided the game")}`, "legend"),
    ),
  );
  showTurn(0);
  return root;
};
