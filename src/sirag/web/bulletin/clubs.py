"""The table of clubs, summed from the standings."""

from collections import defaultdict

from sirag.contest.published_names import published_club
from sirag.contest.standings import Standing
from sirag.language import _
from sirag.rules.tiles import plain
from sirag.web.desk.models import Contest
from sirag.web.desk.tables import Table, standings_by_group


def clubs_table(contest: Contest) -> Table:
    """By wins. A club is one however its name is spelt with capitals and diacritics."""
    ranked = [pair for group in standings_by_group(contest).values() for pair in group]
    years = defaultdict(set)
    for entry, _row in ranked:
        if entry.born:
            years[entry.club].add(entry.born)
    titles: dict[str, str] = {}
    members: dict[str, list[Standing]] = defaultdict(list)
    for entry, row in ranked:
        if club := published_club(entry.club, years[entry.club]):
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
    return Table(_("Clubs"), [_("Place"), _("Club"), _("Children"), _("Wins")], rows)
