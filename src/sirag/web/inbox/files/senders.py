"""Who sent a copy's moves, as far as the names on a phone can tell.

Names and numbers are not kept: only which of the contest's entrants each is like, and how much.
"""

import re
from collections.abc import Iterable, Mapping, Sequence
from enum import StrEnum
from typing import NamedTuple

from sirag.rules import Player
from sirag.rules.tiles import plain

_PHONE_DIGITS = 9
_SHORTEST_NICKNAME, _SHORTEST_STEM = 3, 4
# What a sender's name earns for being like an entrant's.
_FOR_A_NICKNAME, _FOR_A_WORD, _FOR_A_CONTACT = 1, 2, 10
_BEYOND_DOUBT = 2 * _FOR_A_WORD
"""A given name with its family name. Either alone may well be a parent's."""


class Entrant(NamedTuple):
    number: int
    name: str
    phone: str = ""
    email: str = ""


class Mover(NamedTuple):
    """Somebody to whom a file puts down a move."""

    seat: Player | None
    """None where that can't be told, as when one person sent on the moves of both."""
    name: str


class Sender(NamedTuple):
    """A `Mover` without the name."""

    seat: Player | None
    likeness: Mapping[int, int]
    """By the entrant's number. The higher, the more of their name was there."""


class Verdict(StrEnum):
    """What a copy's senders say against the game that it is filed under."""

    NOTHING = "nothing"
    """They are its players, or can't be recognised."""
    SWAPPED = "swapped"
    OTHERS = "others"
    UNCHECKED = "unchecked"
    """The copy is from a version of Sirag that kept nothing of its senders."""


class Entrants:
    def __init__(self, entrants: Iterable[Entrant]) -> None:
        self._known = [(one, words_of(one.name)) for one in entrants]

    def recognised(self, movers: Iterable[Mover]) -> list[Sender]:
        senders = (Sender(seat, self._likeness(name)) for seat, name in movers)
        return sorted((one for one in senders if one.likeness), key=str)

    def _likeness(self, shown: str) -> dict[int, int]:
        words, digits = words_of(shown), last_digits(shown)
        likeness = {}
        for entrant, names in self._known:
            has_the_phone = entrant.phone and digits == last_digits(entrant.phone)
            has_the_address = entrant.email and entrant.email.casefold() in shown.casefold().split()
            points = _FOR_A_CONTACT if has_the_phone or has_the_address else 0
            if points := points + sum(_points_for(name, words) for name in names):
                likeness[entrant.number] = points
        return likeness


def _points_for(name: str, words: set[str]) -> int:
    if name in words:
        return _FOR_A_WORD
    return _FOR_A_NICKNAME if any(_is_a_form_of(name, word) for word in words) else 0


def _is_a_form_of(name: str, word: str) -> bool:
    is_shortened = len(word) >= _SHORTEST_NICKNAME and name.startswith(word)  # Teo, of Teodor
    has_its_stem = len(word) >= _SHORTEST_STEM and name.startswith(word[:_SHORTEST_STEM])  # Bogdi
    is_declined = name.endswith("a") and word in (f"{name[:-1]}ei", f"{name[:-1]}uta")  # mama Anei
    return is_shortened or has_its_stem or is_declined


def verdict_on(senders: Sequence[Sender] | None, players: Mapping[Player, int]) -> Verdict:
    """`players` are the numbers of the game's two entrants."""
    if senders is None:
        return Verdict.UNCHECKED
    others = [one for one in senders if _is_another(one, players)]
    if any(_has_the_other_colour(one, players) for one in senders if one not in others):
        return Verdict.SWAPPED
    return Verdict.OTHERS if others or are_all_others(senders, players) else Verdict.NOTHING


def are_all_others(senders: Sequence[Sender], players: Mapping[Player, int]) -> bool:
    """Both colours were played by entrants, and by neither of these two."""
    strangers = [
        one
        for one in senders
        if _is_another(one, players) or not one.likeness.keys() & players.values()
    ]
    named = {one.seat for one in strangers if max(one.likeness.values()) >= _FOR_A_WORD}
    return len(strangers) == len(senders) and named >= set(Player)


def _is_another(sender: Sender, players: Mapping[Player, int]) -> bool:
    best = max(sender.likeness.values())
    return best >= _BEYOND_DOUBT and all(
        sender.likeness.get(number, 0) < best for number in players.values()
    )


def _has_the_other_colour(sender: Sender, players: Mapping[Player, int]) -> bool:
    if not sender.seat:
        return False
    own, partner = players[sender.seat], players[sender.seat.partner]
    return sender.likeness.get(partner, 0) > sender.likeness.get(own, 0)


def words_of(name: str) -> set[str]:
    return set(re.findall(r"[^\W_]+", plain(name).casefold()))


def last_digits(text: str) -> str:
    """A phone shows a number with its country's prefix or without."""
    return re.sub(r"\D", "", text)[-_PHONE_DIGITS:]
