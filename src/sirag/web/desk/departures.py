"""What a child on paper or on links is told when their partner leaves the contest.

A server tells its own players. These would go on waiting for a move.
"""

from dataclasses import dataclass

from sirag.language import _
from sirag.web.desk.actions.locking import locked
from sirag.web.desk.models import Contest, Entry, Fate, Pairing, Way


@dataclass(frozen=True)
class Departure:
    """From one game."""

    pairing: Pairing
    leaver: Entry
    partner: Entry

    @property
    def fate(self) -> Fate:
        if not self.pairing.is_accepted:
            return Fate.WAITS
        return Fate.WON if self.pairing.awarded_to == self.partner else Fate.STANDS

    @property
    def is_told(self) -> bool:
        """A game that waited is news again once it is decided."""
        return self.pairing.fate_told == self.fate

    @property
    def message(self) -> str:
        contest, number = self.partner.contest.name, self.pairing.round.number
        greeting = _(
            "Hello, %(name)s! News from “%(contest)s”:",
            name=self.partner.full_name,
            contest=contest,
        )
        if self.leaver.is_erased:
            news = _("Your partner in round %(number)d has left the contest.", number=number)
        else:
            news = _(
                "%(name)s, your partner in round %(number)d, has left the contest.",
                name=self.leaver,
                number=number,
            )
        outcome = {
            Fate.WON: _("Your game stops here, and you have won it."),
            Fate.STANDS: _("Your game is over, and its result stands."),
            Fate.WAITS: _("The arbiter is looking at your game, and will tell you the result."),
        }[self.fate]
        return f"{greeting}\n\n{news} {outcome}"


def departures(contest: Contest) -> list[Departure]:
    """From the games that had no accepted result at the time."""
    if contest.is_archived or contest.is_from_sheets:
        return []
    found = []
    for pairing in contest.pairings.exclude(fate_told=""):
        assert pairing.b
        pairing.a.contest = pairing.b.contest = contest
        for leaver, partner in ((pairing.a, pairing.b), (pairing.b, pairing.a)):
            if (
                leaver.has_withdrawn
                and not partner.has_withdrawn
                and partner.plays is not Way.SERVER
            ):
                found.append(Departure(pairing, leaver, partner))
    return found


def count_untold(contest: Contest) -> int:
    return sum(not departure.is_told for departure in departures(contest))


def tick(contest: Contest, number: int, fate: Fate) -> None:
    """`fate` is that of the message which the arbiter saw."""
    with locked(contest) as contest:
        contest.pairings.filter(pk=number).exclude(fate_told="").update(fate_told=fate)
