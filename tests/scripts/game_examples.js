// A snapshot for each of a game's screens and notes. They run in Node and in a browser.

import { resign } from "../../src/sirag/browser/rules/ending.js";
import { corrected, onTurn, play, start } from "../../src/sirag/browser/rules/game.js";
import { parsePosition } from "../../src/sirag/browser/rules/position.js";
import { scoredBy } from "../../src/sirag/browser/rules/rulings.js";

const LINK = "https://club.example/joc/#sirag2AbCdEfGhIjKlMnOpQrStUvWxYz0123456789";
const SEAT = "https://sirag.example/g/AbCdEfGhIjKlMnOpQrStUv/";
const IN_PLAY = ["resign", "correct", "away"];
const ON_A_SERVER = ["say", "phone", "notices", "way", "go_by_link"];
const CONTEST = { name: "Cupa Verii", round: 2, mayLookUp: true, sharesString: false };
const ARBITER = { name: "Doamna Pop", phone: "+40722000111", email: "", calledBy: null };
const NO_ADDRESSES = { invitation: "", own: "", viewer: "", movedTo: "", files: "" };

const moveOf = (position, word) => ({ position: parsePosition(position), word, drawn: null });
const seat = (name) => ({ name, way: "app", confirmation: "no", absences: [], phone: "" });
const ruling = (kind, more) => ({ kind, player: "B", number: 0, word: "", scores: null, ...more });

/** Ana is red, and holds the phone. `rulebook` is the JSON of the rulebook's game. */
export const examplesOf = (rulebook, now) => {
  const moves = rulebook.turns.map(({ position, word }) => moveOf(position, word));
  const played = (count) => moves.slice(0, count).reduce(play, start(rulebook.string));
  const days = (waited, silent = waited) => ({
    first: now - 11,
    last: now + 18,
    waitingSince: now - waited,
    silentSince: now - silent,
    mediations: [],
    remindAfter: 2,
    alertAfter: 5,
  });
  const seats = (A, B) => ({ A: { ...seat("Ana"), ...A }, B: { ...seat("Bogdan"), ...B } });

  const byLink = (count, more) => {
    const game = played(count);
    const turns = (player) => (onTurn(game) === player ? ["move", "admit"] : []);
    return {
      id: "example",
      game,
      me: "A",
      seats: seats(),
      phase: "playing",
      awaited: [onTurn(game)],
      request: null,
      rulings: [],
      admitted: [],
      days: days(0),
      contest: null,
      arbiter: null,
      words: { name: "", isStrict: false, graph: "" },
      news: [],
      untold: [],
      may: [...IN_PLAY, ...turns("A"), "swap_seats"],
      mayReport: [...IN_PLAY, ...turns("B")],
      addresses: { ...NO_ADDRESSES, here: LINK, partner: LINK, arbiter: LINK },
      rematchAsker: null,
      troubles: [],
      ...more,
    };
  };

  const onAServer = (count, more) => {
    const { may, addresses, ...rest } = byLink(count);
    return {
      ...rest,
      isShared: true,
      may: [...may.filter((kind) => kind !== "swap_seats"), ...ON_A_SERVER, "add_arbiter"],
      mayReport: [],
      addresses: { ...addresses, partner: SEAT, own: SEAT, viewer: SEAT, files: "/g/a/" },
      ...more,
    };
  };

  const asking = (asker, request) => ({
    phase: "proposal",
    awaited: [asker === "A" ? "B" : "A"],
    request: { asker, after: played(10), ...request },
    may: [asker === "A" ? "withdraw" : "answer"],
    mayReport: [asker === "A" ? "answer" : "withdraw"],
  });
  const shorter = moveOf("H5", "VENIT");
  const correction = { kind: "correction", index: 0, move: shorter };
  correction.after = corrected(played(10), 0, shorter);

  const over = (confirmations, more) => ({
    phase: confirmations.includes("no") ? "confirming" : "confirmed",
    seats: seats({ confirmation: confirmations[0] }, { confirmation: confirmations[1] }),
    awaited: ["A", "B"].filter((_player, at) => confirmations[at] === "no"),
    may: [...(confirmations[0] === "no" ? ["confirm", "correct"] : []), "rematch"],
    mayReport: confirmations[1] === "no" ? ["confirm"] : [],
    ...more,
  });
  const all = moves.length;
  const unsent = [rulebook.turns[10].message];
  const bonus = ruling("adjust", { number: 5, reason: "O adunare greșită." });
  const award = ruling("award", { player: "A" });
  const camp = { first: now - 3, last: now + 4 };

  return {
    first_move: byLink(0),
    my_turn: byLink(10),
    my_turn_with_a_message_unsent: byLink(10, { untold: ["Voi lipsi."] }),
    i_am_late: byLink(10, { days: days(3) }),
    unsent: byLink(11, { untold: unsent, days: days(3) }),
    waiting: byLink(11, { days: days(1) }),
    waiting_on_a_server: onAServer(11),
    partner_late: onAServer(11, { days: days(6, 1), seats: seats({}, { phone: "+40733000222" }) }),
    partner_silent: byLink(11, { days: days(5) }),
    partner_at_camp: byLink(11, { days: days(9), seats: seats({}, { absences: [camp] }) }),
    partner_needs_the_string: byLink(1, { seats: seats({}, { way: "paper" }) }),
    phrase_and_ruling: onAServer(10, {
      game: scoredBy([bonus], played(10)),
      rulings: [bonus],
      news: [
        { kind: "said", by: "B", phrase: "well_played" },
        { kind: "ruled", ruling: bonus },
      ],
    }),
    refused_in_a_contest: byLink(10, { contest: CONTEST, news: [{ kind: "refused", by: "B" }] }),
    overtime: byLink(10, { days: { ...days(0), last: now - 1 } }),
    with_an_arbiter: onAServer(10, { arbiter: ARBITER, may: ["move", "call_arbiter"] }),
    mediation: onAServer(10, {
      phase: "mediation",
      awaited: [],
      arbiter: { ...ARBITER, calledBy: "A" },
      may: ["say", "withdraw_call"],
    }),
    on_paper: onAServer(10, { seats: seats({ way: "paper" }) }),
    invitation: byLink(0, {
      me: "B",
      seats: seats({ name: "" }),
      may: [],
      mayReport: ["name", "way", "move"],
      addresses: { ...byLink(0).addresses, invitation: LINK },
    }),
    question_of_a_correction: byLink(10, asking("B", correction)),
    question_of_a_word: byLink(10, asking("B", { kind: "admission", words: ["ZDUP"] })),
    question_of_a_copy: byLink(10, {
      ...asking("B", {
        kind: "copy",
        after: scoredBy([bonus], resign(played(9), "A")),
        rulings: [bonus],
        words: ["ZDUP"],
      }),
    }),
    question_of_an_arbiter: onAServer(10, {
      ...asking("B", { kind: "arbiter" }),
      arbiter: ARBITER,
    }),
    question_of_a_seat: onAServer(10, asking("B", { kind: "seat" })),
    asked: byLink(10, { ...asking("A", correction), untold: ["Putem schimba?"] }),
    asked_and_on_turn: onAServer(10, { ...asking("A", correction), may: ["move", "withdraw"] }),
    asked_for_my_seat: onAServer(10, { ...asking("A", { kind: "seat" }), me: null, may: [] }),
    watching: onAServer(11, { me: null, may: [] }),
    moved: onAServer(10, {
      phase: "moved",
      awaited: [],
      may: ["come_back"],
      addresses: { ...onAServer(0).addresses, movedTo: LINK, partner: LINK },
    }),
    held_move: onAServer(10, {
      may: ["dismiss"],
      troubles: [{ kind: "waiting", move: moves[10] }, { kind: "offline" }],
    }),
    refused_move: onAServer(10, {
      troubles: [{ kind: "refused", move: moves[10], sentence: "Partida s-a schimbat." }],
    }),
    offline: onAServer(10, { troubles: [{ kind: "offline" }] }),
    unsaved: byLink(10, { troubles: [{ kind: "unsaved" }] }),
    to_confirm: byLink(all, over(["no", "no"], { untold: ["Tur 14. 2B NU 5."] })),
    confirmation_unsent: byLink(all, over(["yes", "no"], { untold: ["Confirm."] })),
    partner_to_confirm: byLink(all, over(["yes", "no"])),
    confirmed: byLink(all, over(["yes", "yes"])),
    confirmed_in_a_contest: byLink(all, over(["yes", "reported"], { contest: CONTEST })),
    confirmed_at_the_desk: onAServer(all, {
      ...over(["yes", "yes"], { contest: { ...CONTEST, sharesString: true } }),
      rematchAsker: "B",
    }),
    awarded: onAServer(10, {
      ...over(["no", "no"], { phase: "ruled", awaited: [], mayReport: [] }),
      game: scoredBy([award], played(10)),
      rulings: [award],
    }),
  };
};
