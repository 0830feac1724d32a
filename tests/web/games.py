"""Games online, for tests to start from."""

import re
from html import unescape

from sirag.web.games.actions import playing
from sirag.web.games.actions.common import Actor
from sirag.web.games.actions.starting import start_game
from sirag.web.games.models import Role, Seat, StoredGame
from sirag.web.games.state import State
from tests.samples import MESSAGES, STRING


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
            email = "arbitru@example.org"
            seats.append(Seat(role=Role.ARBITER, name="Dl Pop", email=email, wants_mail=True))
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
            playing.send_move(
                Actor(self.seat[state.game.next]), message, state.version, insist=True
            )

    def url(self, role, page=""):
        return self.seat[role].get_absolute_url() + page
