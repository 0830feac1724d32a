"""A contest's children as the roster of a later one."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace

from sirag.contest import age_groups
from sirag.contest.rosters import Entrant, Roster
from sirag.contest.rosters.own_exports import OWN_SHEET
from sirag.language import _
from sirag.web.desk.models import Contest, Entry
from sirag.web.desk.tables import Table


def roster_of(earlier: Contest) -> tuple[Roster, list[int]]:
    """With the number of each row's entry."""
    children = _children(earlier)
    entrants = list(map(_entrant, children))
    remarks = [_("The age groups are worked out anew. Ask the parents for their consent again.")]
    remarks.append(
        _("Each child keeps their earlier results, unless you write another name in the row.")
    )
    if any(one.category for one in entrants):
        remarks.append(_("A child with no year of birth stays in the same group: check it."))
    if earlier.is_archived:
        remarks.append(_("An archived contest keeps no phone numbers or e-mail addresses."))
    return Roster(entrants, remarks), [entry.pk for entry in children]


def origins_of(
    rows: Iterable[tuple[Entrant, str]], contests: list[Contest]
) -> dict[Entrant, Entry]:
    """The entry that each row was copied from, given its number, where that is beyond doubt.

    A row may have been typed over with another child, and namesakes' rows may be equal.
    """
    entries = Entry.objects.filter(contest__in=contests, is_erased=False)
    by_number = {str(entry.pk): entry for entry in entries}
    found: dict[Entrant, set[Entry]] = defaultdict(set)
    for entrant, number in rows:
        if (entry := by_number.get(number)) and entry.entrant.name_key == entrant.name_key:
            found[entrant].add(entry)
    return {entrant: own.pop() for entrant, own in found.items() if len(own) == 1}


def roster_table(contest: Contest) -> Table:
    """A sheet that is read back as `roster_of` would give it. It is for the arbiter alone."""
    columns = {"given": _("First name"), "family": _("Family name"), "born": _("Year of birth")}
    columns |= {"category": _("Age group"), "club": _("Club")}
    columns |= {"phone": _("Phone"), "email": "E-mail"}
    entrants = map(_entrant, _children(contest))
    rows = [[getattr(entrant, fact) or "" for fact in columns] for entrant in entrants]
    return Table(f"{_('Players')} {OWN_SHEET}", list(columns.values()), rows)


def _children(contest: Contest) -> list[Entry]:
    return [entry for entry in contest.roster if not entry.is_erased]


def _entrant(entry: Entry) -> Entrant:
    """A year of birth outlives a summer. The group goes along only where there is none."""
    limits = entry.contest.age_limits
    if entry.born or not limits:
        return entry.entrant
    return replace(entry.entrant, category=age_groups.categories(limits)[entry.group])
