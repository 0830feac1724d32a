"""The names that may leave the desk: on the public page, and in the bulletin."""

from sirag.contest.published_names import told_apart, with_initial
from sirag.text import alphabetical
from sirag.web.desk.models import Contest, Entry


def published_names(contest: Contest) -> dict[int, str]:
    """By the entry's key. No two children get the same."""
    entries = list(contest.entries.all())
    erased = {entry.pk: str(entry) for entry in entries if entry.is_erased}
    return erased | told_apart({one.pk: _name(one) for one in entries if not one.is_erased})


def numbered_names(contest: Contest) -> list[tuple[str, Entry]]:
    """For the arbiter, who will be asked which “Ana P.” is the second."""
    names = published_names(contest)
    children = (entry for entry in contest.roster if not entry.is_erased)
    numbered = [(names[one.pk], one) for one in children if names[one.pk] != _name(one)]
    return sorted(numbered, key=lambda pair: alphabetical(pair[0]))


def _name(entry: Entry) -> str:
    return entry.full_name if entry.is_named_in_full else with_initial(entry.given, entry.family)
