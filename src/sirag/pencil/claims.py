"""Turns the best reading of a sheet into claims for the referee, with every doubt that is left."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import replace
from math import exp, log
from string import ascii_lowercase

import numpy as np

from sirag.language import _
from sirag.notation.claim import Claim
from sirag.pencil import slips
from sirag.pencil.flat import as_jpeg
from sirag.pencil.photo import Floats
from sirag.pencil.row import NO_WORD, POSITIONS, Row
from sirag.pencil.search import End, Step, rival_turns
from sirag.pencil.writing import Writing
from sirag.rules import Player, Turn
from sirag.rules.tiles import JOKER
from sirag.rules.turn import PASS

_WORTH_ASKING = 0.04
"""Another reading is offered if it is at least this likely, beside the best one."""
_MOST_READINGS = 4
_POOR_FIT = -20.0
"""A log-likelihood. Below it a row seems to say something that no move explains."""
_STRAINED_FIT, _STRAINED_TURN = -8.0, -18.5

Reading = tuple[float, Claim | None]


def claims_of(ends: list[End], copy: Writing) -> list[Claim]:
    """One for each step of the best reading, and void ones for the rows that take no turn."""
    last = ends[0].last
    path, rivals = last.path, rival_turns(ends, -log(_WORTH_ASKING))
    scores = _miscounts(path, copy)
    claims: list[Claim] = []
    for at, step in enumerate(path):
        claims += _unexplained(_skipped(step, copy))
        if not (row := step.row) or row.void > 0.5:
            claims.append(pictured(Claim.written(), row))
            continue
        claim, others = _as_written(step, row, scores[step], copy.rarest_slip)
        others += [(exp(-lag), _as_played(rival)) for lag, rival in rivals.get(at, [])]
        # With no grid, only the word list can have spoken against a joker's letter as written.
        others += [] if copy.grid else _with_jokers_as_written(step.game.turns[-1], row)
        if _is_doubtful(step, row, is_last=step is last):
            doubt = _("This row doesn't match any move well.")
            claim = claim._replace(doubt=doubt)
            others += [(1, literal(row)), (0, None)]
        claims.append(pictured(_with_others(claim, others), row))
    claims += _after_the_end(last, copy, [rival for _lag, rival in rivals.get(len(path), [])])
    return claims


def _is_doubtful(step: Step, row: Row, is_last: bool) -> bool:
    # What spills over from the row above can pass for a row with only its word left out.
    if fits_poorly(step) or not row.has_word:
        return True
    # A misread row is explained by several slips at once. A grid that was given up is not enough.
    if step.own_likelihood < _STRAINED_TURN and fit(step.game.turns[-1], row) < _STRAINED_FIT:
        return True
    # Two headings that are taken for passes change no rack, so no later row tells against them.
    if not any(turn.word for turn in step.game.turns):
        return row.word.text not in (PASS, "")
    # A joker scores nothing. If it ended the last word, only the next letters would miss it.
    turn = step.game.turns[-1]
    return is_last and bool(turn.word) and set(turn.kept) == {JOKER} and row.letters.blank > 0.5


def fits_poorly(step: Step) -> bool:
    return step.row is not None and fit(step.game.turns[-1], step.row) < _POOR_FIT


def fit(turn: Turn, row: Row) -> float:
    if turn.position and turn.word:
        word = row.word.likelihood(turn.word.upper()) + NO_WORD * row.word.blank
        move = log(word) + float(row.positions[POSITIONS.index(turn.position)])
    else:
        move = log(row.for_pass())
    return move + log(row.for_score(turn.score))


def _miscounts(path: list[Step], copy: Writing) -> dict[Step, Floats]:
    found: dict[Step, Floats] = {}
    for player in Player:
        own = [step for step in path if step.game.turns[-1].player is player]
        rows = {step: step.row for step in own if step.row}
        if not rows:
            continue
        game, closing = path[-1].game, []
        if own[-1] in rows:
            closing.append((own[-1].game.turns[-1].total, copy.totals[player]))
            closing += [(game.result.final[player], copy.finals[player])] if game.result else []
        turns = [(step.game.turns[-1], row) for step, row in rows.items()]
        found.update(zip(rows, slips.miscounts(turns, closing), strict=True))
    return found


def _as_written(step: Step, row: Row, seen: Floats, rarest: float) -> tuple[Claim, list[Reading]]:
    """The likeliest claim, and those that differ from it in one cell."""
    assert step.before
    turn = step.game.turns[-1]
    positions = slips.written_positions(turn, row, rarest) if turn.position else [(None, 1.0)]
    scores = slips.written_scores(turn, seen, rarest)
    draws = slips.written_draws(step.before.game, turn, row)
    words = turn.word or PASS, row.word.text

    def claim(position: int = 0, score: int = 0, drawn: int = 0, spelling: int = 0) -> Claim:
        letters = "+".join(filter(None, (turn.kept, draws[drawn][0])))
        where = str(positions[position][0] or "")
        return Claim.written(where, words[spelling], scores[score][0], letters)

    others: list[Reading] = []
    for cell, ranked in (("position", positions), ("score", scores), ("drawn", draws)):
        for at in range(1, len(ranked)):
            if (odds := ranked[at][1]) >= _WORTH_ASKING:
                others.append((odds, claim(**{cell: at})))
    # The other cells outvote one letter of the word, though it may be the writer's own slip.
    if turn.word and row.word.plainly_respells(turn.word.upper()):
        others.append((_WORTH_ASKING, claim(spelling=1)))
    return claim(), others


def _with_jokers_as_written(turn: Turn, row: Row) -> list[Reading]:
    word, found = turn.word or "", []
    for at in (at for at, letter in enumerate(word) if letter.islower()):
        respelt = (word[:at] + other + word[at + 1 :] for other in ascii_lowercase)
        best = max(respelt, key=lambda spelling: row.word.likelihood(spelling.upper()))
        found.append(Claim.written(str(turn.position), best, turn.score, turn.letters))
    return [(_WORTH_ASKING, claim) for claim in found if claim.word != word]


def _as_played(step: Step | None) -> Claim | None:
    return claim_for(step.game.turns[-1]) if step else None


def claim_for(turn: Turn) -> Claim:
    """Its row, written with no slip."""
    return Claim.written(str(turn.position or ""), turn.word or PASS, turn.score, turn.letters)


def literal(row: Row) -> Claim:
    """Each cell's likeliest text."""
    position = "" if row.position.blank > 0.5 else str(POSITIONS[row.written_positions.argmax()])
    score = None if row.score.blank > 0.5 else int(row.score.numbers.argmax())
    word = "".join(filter(str.isalpha, row.word.text))
    claim = Claim.written(position, word, score)
    return claim if claim.is_whole else Claim(claim.text or "?")


def _with_others(claim: Claim, others: list[Reading]) -> Claim:
    ranked = (other for _odds, other in sorted(others, key=lambda other: -other[0]))
    distinct = {gist(other): other for other in ranked}
    distinct.pop(gist(claim), None)
    offered = [other for other in distinct.values() if other is None or other.is_whole]
    return claim._replace(others=tuple(offered[: _MOST_READINGS - 1]))


def gist(claim: Claim | None) -> Hashable:
    """The order of the next letters is no difference."""
    return claim and (claim.move, claim.score, *sorted("".join(claim.letters.readings)))


def _after_the_end(last: Step, copy: Writing, rivals: list[Step | None]) -> Iterator[Claim]:
    """One more turn that may have been played, or a row that no turn accounts for."""
    rival = next(filter(None, rivals), None)
    if rival and (claim := _as_played(rival)):
        doubt = _("There may be one more move on the sheet.")
        claim = claim._replace(is_void=True, doubt=doubt)
        yield pictured(claim, rival.row)
    else:
        rows = copy.rows_left(last.cursor)
        # Where the next move is due, what looks like a sum may be that move, badly written.
        due = copy.rows_from(last.cursor, last.game.next)[:2] if last.game.next else []
        yield from _unexplained([*rows, *(replace(row, aside=0) for row in due)])


def _skipped(step: Step, copy: Writing) -> Sequence[Row]:
    assert step.before
    player, before = step.game.turns[-1].player, step.before.cursor
    return copy.rows_from(before, player)[: sum(step.cursor) - sum(before)][:-1]


def _unexplained(rows: Iterable[Row]) -> list[Claim]:
    """The first of them that has writing in it, as a claim that takes no turn."""
    doubt = _("This row is not crossed out, but it fits no turn of the game.")
    written = [row for row in rows if row.is_written][:1]
    return [pictured(literal(row)._replace(is_void=True, doubt=doubt), row) for row in written]


def pictured(claim: Claim, *rows: Row | None) -> Claim:
    """With the rows' cut-outs, one under another."""
    pictures = [row.picture for row in rows if row and row.picture is not None]
    if not pictures:
        return claim
    width = min(picture.shape[1] for picture in pictures)
    darkness = np.vstack([picture[:, :width] for picture in pictures])
    return claim._replace(cut_out=as_jpeg(darkness))


def numbered(claims: Iterable[Claim], first_line: int) -> list[Claim]:
    return [at_line(claim, line) for line, claim in enumerate(claims, first_line)]


def at_line(claim: Claim, line: int) -> Claim:
    others = tuple(other and other._replace(line=line) for other in claim.others)
    return claim._replace(line=line, others=others)
