"""The children who get a report."""

from collections import defaultdict
from typing import NamedTuple

from django.utils.text import slugify

from sirag.contest.standings import Standing
from sirag.language import _
from sirag.web.desk.models import Contest, Entry, Pairing
from sirag.web.desk.tables import standings_by_group


class Reader(NamedTuple):
    entry: Entry
    standing: Standing
    pairings: list[Pairing]
    """Those with an accepted result, byes included."""

    @property
    def is_ticked(self) -> bool:
        """A new result makes a new report."""
        return self.entry.results_reported == len(self.pairings)

    def title_of(self, pairing: Pairing) -> str:
        """Where the sheets don't tell the rounds, her games are only counted."""
        if self.entry.contest.is_from_sheets and pairing in self.pairings:
            return _("Game %(number)d", number=self.pairings.index(pairing) + 1)
        return str(pairing.round)

    @property
    def file_name(self) -> str:
        parts = _("Report"), self.entry.family, self.entry.given, self.entry.tag
        return slugify(" ".join(parts)) + ".pdf"

    @property
    def message(self) -> str:
        facts = {"name": self.entry.given, "contest": self.entry.contest.name}
        return _("Hello, %(name)s! Here is your report from “%(contest)s”.", **facts)


def readers(contest: Contest) -> list[Reader]:
    """All who have played a game that is in the standings, in the roster's order."""
    own: dict[int | None, list[Pairing]] = defaultdict(list)
    for pairing in contest.pairings:
        if pairing.is_accepted:
            own[pairing.a_id].append(pairing)
            own[pairing.b_id].append(pairing)
    found = [
        Reader(entry, standing, own[entry.pk])
        for ranked in standings_by_group(contest).values()
        for entry, standing in ranked
        if standing.games_played and not entry.is_erased
    ]
    return sorted(found, key=lambda reader: reader.entry.alphabetical)
