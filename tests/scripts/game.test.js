import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { examplesOf } from "./game_examples.js";
import { MESSAGES, MOVES } from "./support.js";

// Panels listen to the page as they load.
globalThis.document = { addEventListener() {} };
const source = (name) => import(`../../src/sirag/browser/${name}.js`);
const { dayOf } = await source("days");
const { standingOf, stepsOf } = await source("ending/steps");
const { problemWith } = await source("game/absence");
const { stringMessage } = await source("game/invitation");
const { menuOf } = await source("game/menu");
const { messageIn } = await source("game/message");
const { outlookOf } = await source("game/moves");
const { namesOf } = await source("game/names");
const { noteOf, phraseOf } = await source("game/notes");
const { optionsOf } = await source("game/options");
const { describeRequest, warningsOf } = await source("game/request");
const { sayingOf } = await source("game/sayings");
const { stageOf } = await source("game/stage");
const { dayLine, statusOf } = await source("game/status");

const NOW = dayOf("2027-07-12");
const RULEBOOK = JSON.parse(readFileSync(new URL("../data/games/rulebook.json", import.meta.url)));
const examples = examplesOf(RULEBOOK, NOW);
const tableOf = (snapshot) => ({ snapshot, names: namesOf(snapshot) });
const note = (snapshot, now = NOW, doubted = []) => noteOf(snapshot, { now, doubted });
const labels = (entries) => entries.map(({ label }) => label);

const MINE = "Your turn, Ana!";
const THEIRS = "Waiting for Bogdan";
const OVER = "The game is over.";
const ASKED = "Do you agree?";
const SCREENS = {
  first_move: ["my_turn", MINE],
  my_turn: ["my_turn", MINE],
  my_turn_with_a_message_unsent: ["my_turn", MINE, "You have a message for Bogdan."],
  i_am_late: ["my_turn", MINE, "Bogdan has been waiting for you for 3 days."],
  unsent: ["waiting", "Not sent yet"],
  waiting: ["waiting", THEIRS],
  waiting_on_a_server: ["waiting", THEIRS],
  partner_late: ["waiting", THEIRS, "Bogdan is late. It is time for a friendly call."],
  partner_silent: ["waiting", THEIRS, "Bogdan has not answered for 5 days. Tell a grown-up."],
  partner_at_camp: ["waiting", THEIRS, "Bogdan is away from July 9 to July 16."],
  partner_needs_the_string: ["waiting", THEIRS, "Bogdan needs the sheet with the tile string."],
  phrase_and_ruling: ["my_turn", MINE, "Arbiter: Bogdan: +5 points. O adunare greșită."],
  refused_in_a_contest: ["my_turn", MINE, "Bogdan did not agree."],
  overtime: ["my_turn", MINE, "The last day has passed, but you can play on."],
  with_an_arbiter: ["my_turn", MINE],
  mediation: ["waiting", "Waiting for the arbiter", "Ana called the arbiter."],
  on_paper: ["my_turn", MINE, "You play on paper."],
  invitation: ["invitation", "The invitation is waiting"],
  question_of_a_correction: ["question", ASKED],
  question_of_a_word: ["question", ASKED],
  question_of_a_copy: ["question", ASKED],
  question_of_an_arbiter: ["question", ASKED],
  question_of_a_seat: ["question", ASKED],
  asked: ["asked", "Not sent yet"],
  asked_and_on_turn: ["my_turn", MINE, "You have asked. Now Bogdan has to answer."],
  asked_for_my_seat: ["asked", THEIRS],
  watching: ["watching", THEIRS],
  moved: ["moved", "The game has moved"],
  held_move: ["held_move", "Your move is waiting"],
  refused_move: ["my_turn", MINE, "Partida s-a schimbat."],
  offline: ["my_turn", MINE, "No signal. This is the game as you last saw it."],
  unsaved: [
    "my_turn",
    MINE,
    "This phone can't keep the game. Play on from the links, and don't delete them.",
  ],
  to_confirm: ["ending", "Confirm the scores"],
  confirmation_unsent: ["ending", "Not sent yet"],
  partner_to_confirm: ["ending", OVER],
  confirmed: ["ending", OVER],
  confirmed_in_a_contest: ["ending", OVER],
  confirmed_at_the_desk: ["ending", OVER],
  awarded: ["ending", OVER],
};

for (const [name, snapshot] of Object.entries(examples)) {
  test(`the screen, heading and note of ${name}`, () => {
    const [stage, heading, text] = SCREENS[name];
    const { text: shown, isMine } = statusOf(snapshot, NOW);
    assert.deepEqual([stageOf(snapshot), shown, note(snapshot)?.text], [stage, heading, text]);
    assert.equal(isMine, [MINE, ASKED, "Not sent yet", "Confirm the scores"].includes(heading));
  });
}

test("the wait leaves out a camp, and the game's days leave out a mediation", () => {
  const { waiting, partner_at_camp: away, confirmed, overtime } = examples;
  const since = (snapshot, now = NOW) => statusOf(snapshot, now).since;
  assert.deepEqual(
    [since(waiting), since(away), since(confirmed)],
    ["for 1 day", "for 5 days", ""],
  );
  assert.equal(since(away, NOW + 6), "for 7 days");
  const mediations = [{ first: NOW - 5, last: NOW - 3 }];
  const mediated = { ...waiting, days: { ...waiting.days, mediations } };
  const lines = [waiting, mediated, overtime, confirmed].map((one) => dayLine(one, NOW));
  assert.deepEqual(lines, ["Day 12 of 30", "Day 9 of 27", "Day 12", ""]);
});

test("after two days she is told to call, and after five silent ones to turn to the arbiter", () => {
  const inAContest = { ...examples.waiting, contest: examples.refused_in_a_contest.contest };
  const advice = [0, 1, 3, 4].map((days) => note(inAContest, NOW + days)?.text);
  const call = "Bogdan is late. It is time for a friendly call.";
  const silence = "Bogdan has not answered for 5 days. Tell the arbiter.";
  assert.deepEqual(advice, [undefined, call, call, silence]);
});

test("a friend who hasn't taken the invitation is not late", () => {
  assert.equal(note(examples.invitation, NOW + 9), undefined);
});

test("no note hides what the partner said", () => {
  assert.equal(phraseOf(examples.phrase_and_ruling), "Bogdan: Well played!");
  assert.equal(phraseOf(examples.my_turn), "");
});

test("a doubted word can be questioned", () => {
  const { text, opens } = note(examples.i_am_late, NOW, ["ZDUP"]);
  assert.deepEqual([text, opens], ["Not in the word list: ZDUP", "takeBack"]);
});

test("an unsent message is offered even where the phone can't keep the game", () => {
  const snapshot = { ...examples.unsaved, untold: ["Hello!"] };
  assert.equal(note(snapshot).opens, "message");
});

test("a move that was not sent goes with the next message", () => {
  const { my_turn: before, unsent, waiting } = examples;
  const move = sayingOf(before, { kind: "move", move: MOVES[10] });
  const camp = sayingOf(unsent, { kind: "away", first: NOW, last: NOW + 3 });
  assert.equal(
    messageIn({ ...unsent, untold: [move, camp] }),
    `${MESSAGES[10]}\nI will be away from July 12 to July 15.`,
  );
  assert.equal(messageIn(waiting), MESSAGES[10]);
  assert.equal(messageIn(examples.waiting_on_a_server, camp), camp);
  assert.equal(messageIn(before), "Here is our game.");
});

test("the partner is told of each deed, but not of their own", () => {
  const { my_turn: game, to_confirm: over, asked, question_of_a_correction: question } = examples;
  const asPlayed = { ...MOVES[0], drawn: "ETMAE" };
  for (const [snapshot, command, sentence] of [
    [over, { kind: "confirm" }, "I confirm the scores: Ana 428 – Bogdan 362."],
    [over, { kind: "confirm", forPartner: true }, ""],
    [over, { kind: "rematch" }, "A rematch? This time you start."],
    [{ ...over, me: "B" }, { kind: "rematch" }, ""],
    [game, { kind: "correct", index: 1, move: null }, "May we take back turn 1, G5 TIV?"],
    [
      game,
      { kind: "correct", index: 0, move: asPlayed },
      "May we change turn 1 from H4 VENIT to H4 VENIT? The letters taken would be ETMAE, as on paper.",
    ],
    [
      game,
      { kind: "admit", move: MOVES[0], words: ["VENIT"] },
      "I would like to play H4 VENIT. Do you admit VENIT?",
    ],
    [question, { kind: "answer", agrees: true }, "I agree to the correction."],
    [question, { kind: "answer", agrees: false }, "I don't agree. Let's leave it as it was."],
    [asked, { kind: "answer", agrees: true, forPartner: true }, "The correction is made."],
    [game, { kind: "phone", phone: "0722" }, ""],
  ]) {
    assert.equal(sayingOf(snapshot, command), sentence);
  }
});

test("a request says what is asked, and all that agreeing would cost", () => {
  const told = (snapshot) => {
    const table = tableOf(snapshot);
    return [describeRequest(table, snapshot.request), ...warningsOf(table, snapshot.request)];
  };
  assert.deepEqual(told(examples.question_of_a_correction), [
    "Bogdan asks to change H4 VENIT (turn 1) to H5 VENIT.",
    "8 moves would be taken back.",
  ]);
  assert.deepEqual(told(examples.question_of_a_word), ["Bogdan asks to admit ZDUP in this game."]);
  assert.deepEqual(told(examples.question_of_a_copy), [
    "This link differs from your game",
    "Arbiter: Bogdan: +5 points.",
    "Admitted words: ZDUP.",
    "1 move would be taken back.",
    "Ana resigned.",
  ]);
});

test("a confirmed contest game's main button sends it to the arbiter, who hasn't got it", () => {
  const main = (name) => stepsOf(examples[name])[0];
  assert.equal(main("confirmed_in_a_contest"), "arbiter");
  assert.deepEqual(stepsOf(examples.confirmed).slice(0, 2), ["rematch", "arbiter"]);
  assert.equal(main("confirmed_at_the_desk"), "rematch");
  assert.equal(standingOf(examples.confirmed_at_the_desk), "The sheet has reached the arbiter.");
  assert.deepEqual(["to_confirm", "confirmation_unsent", "partner_to_confirm"].map(main), [
    "confirm",
    "message",
    "paste",
  ]);
  assert.equal(standingOf(examples.partner_to_confirm), "Bogdan has yet to confirm.");
});

test("no picture shows the moves while other pairs play the string", () => {
  assert.ok(stepsOf(examples.confirmed).includes("picture"));
  assert.ok(!stepsOf(examples.confirmed_at_the_desk).includes("picture"));
});

test("a game by link reaches the arbiter, and a watcher is offered no deed", () => {
  assert.ok(labels(menuOf(tableOf(examples.my_turn))).includes("The arbiter"));
  const watcher = tableOf(examples.watching);
  const looking = ["The tile string", "Contest sheet", "How to play", "Options"];
  assert.deepEqual(labels(menuOf(watcher)), looking);
  assert.ok(!labels(optionsOf(watcher)).includes("Resign"));
});

test("a guest can be named, and a partner on paper gets the whole string", () => {
  const table = tableOf(examples.invitation);
  assert.ok(labels(optionsOf(table)).includes("My friend's name"));
  const [string, colours] = stringMessage(tableOf(examples.partner_needs_the_string)).split("\n");
  assert.equal(string.split(": ")[1].replaceAll(" ", ""), RULEBOOK.string);
  assert.equal(colours, "Ana is red, and starts. Bogdan is blue.");
});

test("an absence must lie ahead, in order, and within sixty days", () => {
  const problem = (first, last) => problemWith({ first: NOW + first, last: NOW + last }, NOW);
  assert.deepEqual([problem(0, 0), problem(0, 59), problem(-90, 59)], ["", "", ""]);
  assert.match(problem(3, 2), /can't come before/);
  assert.match(problem(-3, -1), /have passed/);
  assert.match(problem(0, 60), /at most 60 days/);
});

test("the forecast is for players only, since it would give a camp away", () => {
  const { my_turn: game, watching } = examples;
  const longer = { ...game, days: { ...game.days, last: NOW + 19 } };
  assert.match(outlookOf(game, NOW), /^The last day is July 30. .* around July 31, so move/);
  assert.match(outlookOf(longer, NOW), /^The last day is July 31. .* in time/);
  assert.equal(outlookOf(watching, NOW), "The last day is July 30.");
});
