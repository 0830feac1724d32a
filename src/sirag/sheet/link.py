"""The link in a sheet's code, by which a phone's camera opens the game."""

from collections.abc import Collection
from dataclasses import replace

from sirag.language import Unusable
from sirag.notation.links import Link, write_link
from sirag.rules import Player

# A longer one makes a code too fine to be read from a poor photo.
_MOST_CHARACTERS = 450


def sheet_link(game: Link, pocket: str, by_link: Collection[Player] = ()) -> str:
    """Whoever scans a sheet plays on paper, unless the arbiter has said otherwise.

    It is empty where no pocket is known or the game doesn't fit. The sheet then gets Sirag's own
    code, which holds any game.
    """
    if not pocket:
        return ""
    try:
        link = write_link(replace(game, on_paper=frozenset(Player).difference(by_link)), pocket)
    except Unusable:
        return ""
    return link if len(link) <= _MOST_CHARACTERS else ""
