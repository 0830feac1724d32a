"""What the link at the foot of an e-mail stops, in words."""

from typing import NamedTuple

from sirag.language import _
from sirag.web.games.models import Seat


class Wording(NamedTuple):
    offer: str
    question: str
    done: str
    way_back: str


def wording(seat: Seat, link: str = "") -> Wording:
    in_options = _("You can turn it on again in a game's Options.")
    if not seat.game.contest_name:
        return Wording(
            _("No more e-mail about this game: %(link)s", link=link),
            _("Stop the e-mail about this game?"),
            _("You will get no more e-mail about this game."),
            in_options if seat.player else "",
        )
    contest = seat.game.contest_name
    if seat.player:
        games = _("the games of %(name)s in “%(contest)s”", name=seat.name, contest=contest)
    else:
        games = _("all the games of “%(contest)s”", contest=contest)
    in_settings = _(
        "You can turn it on again in the contest's Settings. "
        "The morning e-mail has its own tick there."
    )
    return Wording(
        _("No more e-mail about %(games)s: %(link)s", games=games, link=link),
        _("Stop the e-mail about %(games)s?", games=games),
        _("You will get no more e-mail about %(games)s.", games=games),
        in_options if seat.player else in_settings,
    )
