"""A hint in three steps: where, which letters, the word."""

from dataclasses import dataclass, field

from sirag.language import _, ngettext, points
from sirag.rules import JOKER, Game, Turn
from sirag.rules.position import SIZE
from sirag.web.coach.asking import found_by, hint_job
from sirag.web.games.events import move_from
from sirag.web.games.state import State
from sirag.web.jobs.models import Job


@dataclass(frozen=True)
class Hint:
    """Squares are numbered row by row, as in the browser."""

    line: str
    squares: list[int] = field(default_factory=list)
    across: bool = True
    tiles: str = ""
    """Those of the rack to point at."""
    letters: list[tuple[int, str]] = field(default_factory=list)
    """To lay on the board."""
    move: str = ""
    """The same, for a page without scripts."""


def hints_to(answer: Turn | None) -> list[Hint]:
    if not (answer and answer.placement):
        return [Hint(_("I see no easy word here either. You can pass."))]
    placement, across = answer.placement, answer.placement.position.across
    letters = [(row * SIZE + column, letter) for (row, column), letter in placement.new.items()]
    squares = [square for square, _letter in letters]
    # In the alphabet's order, or this step would give the word away.
    tiles = "".join(sorted(placement.tiles, key=lambda tile: (tile == JOKER, tile)))
    named = ", ".join(_("the joker") if tile == JOKER else tile for tile in tiles)
    word = {"word": placement.word.upper(), "points": points(answer.score)}
    return [
        Hint(_where(answer), squares, across),
        Hint(
            ngettext(
                "Use this tile: %(tiles)s.", "Use these tiles: %(tiles)s.", len(tiles), tiles=named
            ),
            squares,
            across,
            tiles,
        ),
        Hint(
            _("The word is %(word)s: %(points)s.", **word), letters=letters, move=str(answer.move)
        ),
    ]


def _where(answer: Turn) -> str:
    assert answer.position
    facts = {"length": len(answer.move.word), "square": answer.position.square}
    if answer.position.across:
        return _("A word of %(length)d letters fits across, from %(square)s.", **facts)
    return _("A word of %(length)d letters fits down, from %(square)s.", **facts)


def ask_ahead(state: State) -> None:
    """While the engine is loaded for the partner's move, so that a hint comes at once."""
    if state.game.next not in (None, state.stored.practice_partner):
        hint_job(state)


def hints_found(job: Job, game: Game) -> list[Hint]:
    """There are none until the job is done."""
    if not (found := found_by(job)):
        return []
    return hints_to(found["answer"] and game.make(move_from(found["answer"])).last_turn)
