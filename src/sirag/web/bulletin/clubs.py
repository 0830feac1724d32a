"""The table of clubs, summed from the standings."""

from collections import defaultdict

from sirag.contest.published_names import published_club
from sirag.contest.standings import Standing
from sirag.language import _
from sirag.rules.tiles import plain
from sirag.web.desk.models import Contest
from sirag.web.desk.tables import Table, standings_by_group

_OLDEST_CHILD = 19


def clubs_table(contest: Contest) -> Table:
    """By wins, so empty until there is one. Capitals and diacritics make no other club."""
    ranked = [pair for group in standings_by_group(contest).values() for pair in group]
    # A team is named after its children's year of birth even where the roster doesn't give it.
    years = {*range(contest.first_day.year - _OLDEST_CHILD, contest.first_day.year)}
    years |= {entry.born for entry, _row in ranked if entry.born}
    titles: dict[str, str] = {}
    members: dict[str, list[Standing]] = defaultdict(list)
    for entry, row in ranked:
        if club := published_club(entry.club, years):
            key = plain(club).casefold()
            # The spelling with diacritics is the careful one.
            titles[key] = min(titles.get(key, club), club, key=str.isascii)
            members[key].append(row)
    wins = {key: sum(row.wins for row in rows) for key, rows in members.items()}
    places: dict[float, int] = {}
    rows: list[list[str | float]] = []
    for at, key in enumerate(sorted(wins, key=lambda key: (-wins[key], key)), start=1):
        place = places.setdefault(wins[key], at)
        rows.append([place, titles[key], len(members[key]), wins[key]])
    header = [_("Place"), _("Club"), _("Children"), _("Wins")]
    return Table(_("Clubs"), header, rows if any(wins.values()) else [])
