"""Turns the best reading of a sheet into claims for the referee, with every doubt that is left."""

import io
from collections.abc import Hashable, Iterable, Iterator, Sequence
from math import exp, log

import numpy as np
from PIL import Image

from sirag.language import _
from sirag.notation.claim import Claim
from sirag.pencil import slips
from sirag.pencil.jokers import other_spellings
from sirag.pencil.photo import Floats
from sirag.pencil.row import NO_WORD, POSITIONS, Row
from sirag.pencil.search import End, Step, rival_turns
from sirag.pencil.writing import Writing
from sirag.referee.vocabulary import Vocabulary
from sirag.rules import Player, Turn
from sirag.rules.turn import PASS

_WORTH_ASKING = 0.04
"""Another reading is offered if it is at least this likely, beside the best one."""
_MOST_READINGS = 4
_POOR_FIT = -20.0
"""A log-likelihood. Below it a row seems to say something that no move explains."""

Reading = tuple[float, Claim | None]


def claims_of(
    ends: list[End], copies: Sequence[Writing], first_line: int, vocabulary: Vocabulary
) -> list[Claim]:
    last = ends[0].last
    path, rivals = last.path, rival_turns(ends, -log(_WORTH_ASKING))
    scores = _miscounts(path, copies)
    claims: list[Claim] = []
    for at, step in enumerate(path):
        claims += _unexplained(_skipped(step, copies))
        rows = [row for row in step.rows if row]
        if all(row.void > 0.5 for row in rows):
            claims.append(_pictured(Claim.written(), rows))
            continue
        claim, others = _as_written(step, rows, scores.get(step, []))
        others += [(exp(-lag), _as_played(rival)) for lag, rival in rivals.get(at, [])]
        others += _with_other_jokers(step, rows, vocabulary)
        # What spills over from the row above can pass for a row with only its word left out.
        if fits_poorly(step) or not any(row.has_word for row in rows):
            doubt = _("This row doesn't match any move well.")
            claim = claim._replace(doubt=doubt)
            others += [(1, _literal(row)) for row in rows] + [(0, None)]
        claims.append(_pictured(_with_others(claim, others), rows))
    claims += _after_the_end(last, copies, [rival for _lag, rival in rivals.get(len(path), [])])
    return [_at_line(claim, line) for line, claim in enumerate(claims, first_line)]


def fits_poorly(step: Step) -> bool:
    return any(fit(step.game.turns[-1], row) < _POOR_FIT for row in step.rows if row)


def fit(turn: Turn, row: Row) -> float:
    if turn.position and turn.word:
        word = row.word.likelihood(turn.word.upper()) + NO_WORD * row.word.blank
        move = log(word) + float(row.positions[POSITIONS.index(turn.position)])
    else:
        move = log(row.for_pass())
    return move + log(row.for_score(turn.score))


def _miscounts(path: list[Step], copies: Sequence[Writing]) -> dict[Step, list[Floats]]:
    found: dict[Step, list[Floats]] = {}
    for at, copy in enumerate(copies):
        for player in Player:
            own = [step for step in path if step.game.turns[-1].player is player]
            steps = {step: row for step in own if (row := step.rows[at])}
            if not steps:
                continue
            game, closing = path[-1].game, []
            if own[-1] in steps:
                closing.append((own[-1].game.turns[-1].total, copy.totals[player]))
                closing += [(game.result.final[player], copy.finals[player])] if game.result else []
            turns = [(step.game.turns[-1], row) for step, row in steps.items()]
            for step, seen in zip(steps, slips.miscounts(turns, closing), strict=True):
                found.setdefault(step, []).append(seen)
    return found


def _as_written(step: Step, rows: list[Row], seen: list[Floats]) -> tuple[Claim, list[Reading]]:
    """The likeliest claim, and those that differ from it in one cell."""
    assert step.before
    turn = step.game.turns[-1]
    positions = slips.written_positions(turn, rows) if turn.position else [(None, 1.0)]
    scores = slips.written_scores(turn, seen)
    draws = slips.written_draws(step.before.game, turn, rows)
    words = turn.word or PASS, rows[0].word.text

    def claim(position: int = 0, score: int = 0, drawn: int = 0, spelling: int = 0) -> Claim:
        letters = "+".join(filter(None, (turn.kept, draws[drawn][0])))
        where = str(positions[position][0] or "")
        return Claim.written(where, words[spelling], scores[score][0], letters)

    others: list[Reading] = []
    for cell, ranked in (("position", positions), ("score", scores), ("drawn", draws)):
        for at in range(1, len(ranked)):
            if (odds := ranked[at][1] / ranked[0][1]) >= _WORTH_ASKING:
                others.append((odds, claim(**{cell: at})))
    # The other cells outvote one letter of the word, though it may be the writer's own slip.
    if turn.word and all(row.word.plainly_respells(turn.word.upper()) for row in rows):
        others.append((_WORTH_ASKING, claim(spelling=1)))
    return claim(), others


def _with_other_jokers(step: Step, rows: list[Row], vocabulary: Vocabulary) -> list[Reading]:
    turn = step.game.turns[-1]
    spellings = sorted(
        other_spellings(turn, vocabulary), key=lambda word: -rows[0].word.likelihood(word.upper())
    )
    where = str(turn.position)
    return [
        (_WORTH_ASKING, Claim.written(where, word, turn.score, turn.letters))
        for word in spellings[:2]
    ]


def _as_played(step: Step | None) -> Claim | None:
    if not step:
        return None
    turn = step.game.turns[-1]
    return Claim.written(str(turn.position or ""), turn.word or PASS, turn.score, turn.letters)


def _literal(row: Row) -> Claim:
    """Each cell's likeliest text."""
    position = "" if row.position.blank > 0.5 else str(POSITIONS[row.written_positions.argmax()])
    score = None if row.score.blank > 0.5 else int(row.score.numbers.argmax())
    word = "".join(filter(str.isalpha, row.word.text))
    claim = Claim.written(position, word, score)
    return claim if claim.is_whole else Claim(claim.text or "?")


def _with_others(claim: Claim, others: list[Reading]) -> Claim:
    ranked = (other for _odds, other in sorted(others, key=lambda other: -other[0]))
    distinct = {_gist(other): other for other in ranked}
    distinct.pop(_gist(claim), None)
    offered = [other for other in distinct.values() if other is None or other.is_whole]
    return claim._replace(others=tuple(offered[: _MOST_READINGS - 1]))


def _gist(claim: Claim | None) -> Hashable:
    """The order of the next letters is no difference."""
    return claim and (claim.move, claim.score, *sorted("".join(claim.letters.readings)))


def _after_the_end(
    last: Step, copies: Sequence[Writing], rivals: list[Step | None]
) -> Iterator[Claim]:
    """One more turn that may have been played, or a row that no turn accounts for."""
    rival = next(filter(None, rivals), None)
    if rival and (claim := _as_played(rival)):
        doubt = _("There may be one more move on the sheet.")
        claim = claim._replace(is_void=True, doubt=doubt)
        yield _pictured(claim, [row for row in rival.rows if row])
    else:
        yield from _unexplained(
            row
            for copy, cursor in zip(copies, last.cursors, strict=True)
            for player in Player
            for row in copy.rows_from(cursor, player)
        )


def _skipped(step: Step, copies: Sequence[Writing]) -> Iterator[Row]:
    assert step.before
    player = step.game.turns[-1].player
    for copy, before, after in zip(copies, step.before.cursors, step.cursors, strict=True):
        yield from copy.rows_from(before, player)[: sum(after) - sum(before)][:-1]


def _unexplained(rows: Iterable[Row]) -> list[Claim]:
    """The first of them that has writing in it, as a claim that takes no turn."""
    doubt = _("This row is not crossed out, but it fits no turn of the game.")
    written = [row for row in rows if row.is_written][:1]
    return [_pictured(_literal(row)._replace(is_void=True, doubt=doubt), [row]) for row in written]


def _pictured(claim: Claim, rows: Sequence[Row]) -> Claim:
    """With the row of each copy, one under another."""
    pictures = [row.picture for row in rows if row.picture is not None]
    if not pictures:
        return claim
    width = min(picture.shape[1] for picture in pictures)
    darkness = np.vstack([picture[:, :width] for picture in pictures])
    jpeg = io.BytesIO()
    grey = (255 * (1 - 1.2 * darkness)).clip(0, 255).astype(np.uint8)
    Image.fromarray(grey).save(jpeg, "JPEG", quality=55, optimize=True)
    return claim._replace(cut_out=jpeg.getvalue())


def _at_line(claim: Claim, line: int) -> Claim:
    others = tuple(other and other._replace(line=line) for other in claim.others)
    return claim._replace(line=line, others=others)
