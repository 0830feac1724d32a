"""The practice partner: it answers each move, and agrees to every request."""

from contextlib import suppress
from typing import Any

from django.db.models import F

from sirag.engine.levels import Level
from sirag.language import _
from sirag.rules import Player, TileString
from sirag.web import helper
from sirag.web.coach import engine_tasks, hints
from sirag.web.coach.live import refuse_practice_on, would_help_at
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
    return {
        Level.FOLLOWING: _("at my level"),
        Level.EASY: _("easy"),
        Level.MEDIUM: _("medium"),
        Level.HARD: _("hard"),
    }


def start_practice(name: str, level: int, string: TileString, colour: Player = Player.A) -> Seat:
    refuse_practice_on(string.tiles)
    ring(Bell.ENGINE)
    stored = StoredGame(
        string=string.tiles,
        practice_level=level,
        practice_partner=colour.partner,
        word_list=store.usual(),
    )
    partner = "Șirag" if level == Level.FOLLOWING else f"Șirag ({levels()[level]})"
    start_game(stored, [Seat(role=colour, name=name), Seat(role=colour.partner, name=partner)])
    state = State.of(stored)
    wake_partner(state)
    hints.ask_ahead(state)
    return stored.seat[colour]


def take_back(seat: Seat, version: int) -> None:
    """The player's last move and the answer to it, with no wait for the partner's consent."""
    stored = seat.game
    if not stored.practice_level:
        raise Refused(_("Between two people, a move is taken back only if both agree."))
    own = [at for at, turn in enumerate(State.of(stored).game.turns) if turn.player is seat.player]
    state = consent.ask_correction(Actor(seat), own[-1] if own else -1, None, version)
    # The sweep may have agreed first.
    with suppress(Refused):
        _answer(state, Actor(seat.partner))


def wake_partner(state: State, **_signal: Any) -> None:
    if state.stored.practice_level and state.stored.practice_partner in state.awaited:
        ring(Bell.PRACTICE)


def warm_engine() -> None:
    """Compiling takes many seconds on a first start, and no child should wait for that."""
    with one_item("the engine"):
        helper.call(engine_tasks.warm_up, store.word_list(store.usual()))


def answer_players() -> None:
    waiting = StoredGame.objects.filter(practice_level__gt=0, awaited__in=list(Player))
    for stored in waiting.filter(awaited=F("practice_partner")):
        # The child may have acted meanwhile; the next sweep sees the game as it is then.
        with one_item(f"game {stored.id}"), suppress(Refused):
            _answer(State.of(stored), Actor(stored.seat[stored.practice_partner]))


def _answer(state: State, partner: Actor) -> None:
    stored = state.stored
    if state.proposal:
        hints.ask_ahead(consent.answer(partner, state.proposal.number, state.version, agree=True))
    elif would_help_at(state.game):
        # It resigns for no other reason, which is how `story` knows what to say.
        playing.resign(partner, state.version)
    else:
        words = store.word_list(stored.word_list)
        move = helper.call(engine_tasks.practice_move, state.game, words, stored.practice_level)
        hints.ask_ahead(playing.make_move(partner, move, state.version))
