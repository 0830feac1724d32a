// A bare message, from an SMS or a partner on paper: which turn it is, and how it reads.

import { claimsIn } from "../notation/claims.js";
import { readings, slips } from "../notation/readings.js";
import { attempt, IllegalMove } from "../rules/errors.js";
import { onTurn, rewound, turnOf } from "../rules/game.js";
import { sameTiles, without } from "../rules/tiles.js";
import { moveName } from "../rules/turn.js";

/**
 * @import { Claim } from "../notation/claims.js"
 * @import { Reading } from "../notation/readings.js"
 * @import { Game } from "../rules/game.js"
 * @import { Player, Turn } from "../rules/turn.js"
 * @typedef {{index: number, readings: Reading[]}} Heard An earlier `index` is a correction.
 */

/** @param {Claim} claim */
const writtenTiles = ({ rest }) =>
  (/[a-z?]+ ?\+ ?[a-z?]+|[A-Z?]{3,}/i.exec(rest)?.[0] ?? "").replace(/[ +]/g, "").toUpperCase();

/** @type {(turn: Turn, claim: Claim, partner: Player) => boolean} */
const tells = (turn, claim, partner) => {
  if (claim.position) return moveName(turn.move).toUpperCase() === moveName(claim).toUpperCase();
  const isTheirs = turn.player === partner || sameTiles(writtenTiles(claim), turn.kept);
  return !turn.placement && turn.number === claim.number && isTheirs;
};

/**
 * A move on a later line stands for the whole message: above it is a quotation, or a first thought.
 * @type {(game: Game, partner: Player, claims: Claim[]) => Claim[]}
 */
const lastWord = (game, partner, claims) => {
  const isPlayable = (/** @type {Claim} */ claim) =>
    claim.scores.length > 0 && !(readings(game, partner, [claim]) instanceof IllegalMove);
  const later = claims.filter(({ line }) => line > claims[0].line);
  const last = onTurn(game) === partner && later.reverse().find(isPlayable);
  if (!last) return claims;
  const own = claims.filter(({ line }) => line === last.line);
  const isQuoted = claims.some((claim) => game.turns.some((turn) => tells(turn, claim, partner)));
  return isQuoted ? own.map((claim) => ({ ...claim, number: null })) : own;
};

/** @type {(game: Game, partner: Player, text: string) => Heard | IllegalMove | "nothing" | "known" | "gap"} */
export const hear = (game, partner, text) => {
  const messages = claimsIn(text).map((claims) => lastWord(game, partner, claims));
  if (!messages.length) return "nothing";
  const isKnown = (/** @type {Claim} */ claim) =>
    game.turns.some((turn) => tells(turn, claim, partner));
  const claims = messages.filter((possible) => !possible.some(isKnown)).pop();
  if (!claims) return "known";
  const [{ number }] = claims;
  const next = onTurn(game) === partner ? [game.turns.length] : [];
  const latest = game.turns.map(({ player }) => player).lastIndexOf(partner);
  const said = number ? 2 * (number - 1) + +(partner === "B") : (next[0] ?? latest);
  const isThere = said >= 0 && said < game.turns.length + next.length;
  const tried = [...(isThere ? [said] : []), ...next].flatMap((index) => {
    const read = readings(rewound(game, index), partner, claims);
    return read instanceof IllegalMove ? [] : [{ index, readings: read }];
  });
  // A wrong turn number does no harm to a move that is borne out as the next one.
  const best = tried.find(({ readings: [one] }) => one.scoreAgrees && !slips(one));
  if (best || tried[0]?.index === said) return best ?? tried[0];
  if (!number && claims.every(({ hasTalk, scores }) => hasTalk && !scores.length)) return "nothing";
  if (!isThere) return onTurn(game) ? "gap" : new IllegalMove("GameOver");
  return /** @type {IllegalMove} */ (readings(rewound(game, said), partner, claims));
};

/**
 * Whether it can be written down unseen. Any word beside a move may doubt it or take it back.
 * @param {Heard} heard
 */
export const isBeyondDoubt = ({
  readings: [{ claim, turn, scoreAgrees, lettersAgree }, other],
}) => {
  const signs = claim.rest.replace(/[^a-z?\d]/gi, "").length;
  const isBare = !claim.hasTalk && signs === (lettersAgree ? (turn.kept + turn.drawn).length : 0);
  const isInStep = [null, turn.number].includes(claim.number);
  return Boolean(scoreAgrees) && claim.scores.length === 1 && isBare && isInStep && !other;
};

/**
 * The turn with the tiles that the partner says they took, if the string has them.
 * @type {(game: Game, reading: Reading) => Turn | null}
 */
export const asWritten = (game, { claim, turn, lettersAgree }) => {
  const written = writtenTiles(claim);
  if (lettersAgree !== false || !written || without(turn.kept, written)) return null;
  const drawn = without(written, turn.kept);
  const played = attempt(() => turnOf(game, turn.player, { ...turn.move, drawn }));
  return played instanceof IllegalMove ? null : played;
};
