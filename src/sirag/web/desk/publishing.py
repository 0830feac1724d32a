"""The names that may leave the desk: on the public page, and in the bulletin."""

from sirag.contest.published_names import told_apart, with_initial
from sirag.web.desk.models import Contest, Entry


def published_names(contest: Contest) -> dict[int, str]:
    """By the entry's key. No two children get the same."""
    entries = list(contest.entries.all())
    erased = {entry.pk: str(entry) for entry in entries if entry.is_erased}
    return erased | told_apart({one.pk: _name(one) for one in entries if not one.is_erased})


def _name(entry: Entry) -> str:
    return str(entry) if entry.is_named_in_full else with_initial(entry.given, entry.family)
