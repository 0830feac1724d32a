"""The practice partner: it plays blue, agrees to every request, and confirms at once."""

from contextlib import suppress
from typing import Any

from sirag.language import _
from sirag.rules import Player, TileString
from sirag.web import helper
from sirag.web.coach import engine_tasks
from sirag.web.coach.live import is_live, refuse_practice_on
from sirag.web.games.actions import consent, playing
from sirag.web.games.actions.common import Actor
from sirag.web.games.actions.starting import start_game
from sirag.web.games.models import Seat, StoredGame
from sirag.web.games.refusals import Refused
from sirag.web.games.state import State
from sirag.web.jobs.bell import Bell, ring
from sirag.web.jobs.sweeps import one_item
from sirag.web.wordlists import store


def levels() -> dict[int, str]:
    return {1: _("easy"), 2: _("medium"), 3: _("hard")}


def start_practice(name: str, level: int, string: TileString) -> Seat:
    refuse_practice_on(string.tiles)
    ring(Bell.ENGINE)
    stored = StoredGame(string=string.tiles, practice_level=level, word_list=store.usual())
    seats = [Seat(role=Player.A, name=name), Seat(role=Player.B, name=f"Sirag ({levels()[level]})")]
    return start_game(stored, seats).seat[Player.A]


def wake_partner(state: State, **_signal: Any) -> None:
    if state.stored.practice_level and Player.B in state.awaited:
        ring(Bell.PRACTICE)


def warm_engine() -> None:
    """Compiling takes many seconds on a first start, and no child should wait for that."""
    with one_item("the engine"):
        helper.call(engine_tasks.warm_up, store.word_list(store.usual()))


def answer_players() -> None:
    for stored in StoredGame.objects.filter(practice_level__gt=0, awaited__in=("B", "AB")):
        # The child may have acted meanwhile; the next sweep sees the game as it is then.
        with one_item(f"game {stored.id}"), suppress(Refused):
            _answer(State.of(stored), Actor(stored.seat[Player.B]))


def _answer(state: State, partner: Actor) -> None:
    stored = state.stored
    if state.proposal:
        consent.answer(partner, state.proposal.number, state.version, agree=True)
    elif state.game.next is None:
        playing.confirm(partner, state.version)
    elif is_live(stored.string):
        playing.resign(partner, state.version)
    else:
        words = store.word_list(stored.word_list)
        move = helper.call(engine_tasks.practice_move, state.game, words, stored.practice_level)
        playing.make_move(partner, move, state.version)
