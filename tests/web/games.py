"""Games online, for tests to start from."""

import re
from html import unescape

from sirag.web.channels.addresses import new_recipient
from sirag.web.channels.models import Consent
from sirag.web.games import typed_moves
from sirag.web.games.actions import consent
from sirag.web.games.actions.common import Actor
from sirag.web.games.actions.starting import arbiters_seat, start_game
from sirag.web.games.models import Seat, StoredGame
from sirag.web.games.state import State
from tests.samples import MESSAGES, STRING
from tests.web.phones import Phone


def text_of(response):
    """What a page says, with its links."""
    return " ".join(unescape(re.sub(r"<(?!a )[^>]*>", " ", response.content.decode())).split())


class Online:
    def __init__(self, moves=0, arbiter=False, paper="", string=STRING, **columns):
        seats = [
            Seat(role=role, name=name, on_paper=role in paper)
            for role, name in (("A", "Ana"), ("B", "Bogdan"))
        ]
        if arbiter:
            seats.append(arbiters_seat("Dl Pop", "arbitru@example.org"))
        self._sit_at(start_game(StoredGame(string=string, **columns), seats))
        self.play(*MESSAGES[:moves])

    @classmethod
    def of(cls, stored):
        return cls.__new__(cls)._sit_at(stored)

    def _sit_at(self, stored):
        self.id, self.seat = stored.id, stored.seat
        self.a, self.b = Actor(self.seat["A"]), Actor(self.seat["B"])
        return self

    @property
    def state(self):
        return State.of(StoredGame.objects.get(pk=self.id))

    def play(self, *messages):
        for message in messages:
            state = self.state
            actor = Actor(self.seat[state.game.next])
            typed_moves.send(state, actor, message, state.version, insist=True)

    def ask(self, actor, index, message="", as_played=False):
        """For a correction, or with no message for taking the turn back."""
        state = self.state
        move = typed_moves.replacement(state, index, message, as_played)
        return consent.ask_correction(actor, index, move, state.version)

    def subscribe(self, role, address):
        recipient = new_recipient(address, Consent.GIVEN)
        Seat.objects.filter(pk=self.seat[role].pk).update(recipient=recipient)

    def url(self, role, page=""):
        return self.seat[role].get_absolute_url() + page

    def seen_by(self, role):
        return Phone().see(self.url(role))

    def do(self, role, kind, **facts):
        return Phone().do(self.url(role), kind, **facts)

    def refusal(self, role, kind, **facts):
        return Phone().refusal(self.url(role), kind, **facts)
