"""The rows of a roster as the arbiter checks them, before anything is stored."""

from collections.abc import Sequence
from dataclasses import asdict, replace
from itertools import chain, repeat
from typing import Any, NamedTuple

from django.http import QueryDict

from sirag.contest import age_groups
from sirag.contest.rosters import Entrant, Roster
from sirag.contest.rosters.entrant import doubt_about_year
from sirag.language import _
from sirag.web.desk.forms import EntrantForm
from sirag.web.desk.models import Contest, Entry, Pairing
from sirag.web.desk.roster_matching import Match, recognise

Cells = dict[str, Any]

_FACTS = list(EntrantForm.base_fields)
_OPTIONAL = ("category", "origin")


class Option(NamedTuple):
    category: str
    """Empty for the group that the player gets anyway, so that a mended year still counts."""
    name: str
    is_chosen: bool


class Row(NamedTuple):
    form: EntrantForm
    entrant: Entrant
    match: Match
    groups: list[Option]
    doubt: str | None


def cells_of(roster: Roster, origins: Sequence[int] = ()) -> list[Cells]:
    """A roster that is copied has, for each row, the number of its entry in the earlier contest."""
    return [
        {fact: value or "" for fact, value in asdict(one).items()} | {"origin": origin}
        for one, origin in zip(roster.players, chain(map(str, origins), repeat("")), strict=False)
    ]


def remarks_on(roster: Roster, contest: Contest) -> list[str]:
    if contest.age_limits or not any(one.category for one in roster.players):
        return roster.remarks
    unused = _("This contest has no age groups, so the categories are not used.")
    return [unused, *roster.remarks]


def posted_cells(posted: QueryDict) -> list[Cells]:
    """A row whose names were emptied is left out."""
    optional = (chain(posted.getlist(name), repeat("")) for name in _OPTIONAL)
    rows = zip(*map(posted.getlist, _FACTS), *optional, strict=False)
    return [
        dict(zip([*_FACTS, *_OPTIONAL], cells, strict=True), child=posted.get(f"child-{at}", ""))
        for at, cells in enumerate(rows)
        if (cells[0] + cells[1]).strip()
    ]


def rows_of(contest: Contest, cells: list[Cells]) -> list[Row]:
    forms = [EntrantForm(row) for row in cells]
    entrants = list(map(_entrant, forms))
    matches = recognise(contest, entrants)
    pairs = Pairing.objects.filter(round__in=contest.settled_rounds).values_list("a", "b")
    paired, year = set(chain.from_iterable(pairs)), contest.first_day.year
    rows = []
    for form, new in zip(forms, entrants, strict=True):
        entry = matches[new].entry_for(form.data.get("child", ""))
        groups = _groups(contest, new, entry, is_paired=bool(entry and entry.pk in paired))
        doubt = doubt_about_year(new.born, year) if new.born else None
        if groups and not (new.born or new.category or entry):
            doubt = _("No year: choose the group.")
        elif new.born and not doubt and _is_too_old(contest, new.born):
            doubt = _("Over %(age)d: will play among the juniors.", age=age_groups.OLDEST_JUNIOR)
        rows.append(Row(form, new, matches[new], groups, doubt))
    return rows


def _is_too_old(contest: Contest, born: int) -> bool:
    is_older = contest.first_day.year - born > age_groups.OLDEST_JUNIOR
    return is_older and contest.age_limits == age_groups.FEDERATIONS_LIMITS


def has_no_ages(contest: Contest, rows: list[Row]) -> bool:
    """Whether the first children of a contest with age groups come with nothing to group by."""
    has_some = any(row.entrant.born or row.entrant.category for row in rows)
    return bool(contest.age_limits) and not (has_some or contest.entries.exists())


def _entrant(form: EntrantForm) -> Entrant:
    form.is_valid()
    return replace(Entrant("", "", category=form.data["category"] or None), **form.cleaned_data)


def _groups(contest: Contest, new: Entrant, entry: Entry | None, is_paired: bool) -> list[Option]:
    limits, names = contest.age_limits, contest.group_names
    if not limits:
        return []
    if entry and is_paired:
        return [Option("", names[entry.group], is_chosen=True)]
    usual = age_groups.group_of(new.born, contest.first_day.year, limits)
    if entry and (entry.chosen_group is not None or not new.born):
        usual = entry.group
    named = contest.group_for(new.category)
    chosen = usual if named is None else named
    return [
        Option("" if group == usual != named else category, names[group], group == chosen)
        for group, category in enumerate(age_groups.categories(limits))
    ]
