"""What a withdrawal, an erasure or archiving will do to the games, said before it is done."""

from collections.abc import Iterable

from sirag.language import _, ngettext
from sirag.web.accounts.models import Account
from sirag.web.desk.actions.privacy import require_no_open_file_elsewhere
from sirag.web.desk.dossiers import Dossier, Situation, dossiers, unfiled, unfiled_games
from sirag.web.desk.models import Contest, Entry

_MOST_NAMED = 30


def of_leaving(entry: Entry, games: Iterable[Dossier]) -> list[str]:
    """A line for each of the child's games that has no accepted result."""
    return [_line(one, _fate(one, entry)) for one in games if not one.pairing.is_accepted]


def of_erasing_elsewhere(entry: Entry, arbiter: Account) -> list[str]:
    """In the child's other contests. Those of other arbiters are only counted."""
    own, lines, unseen = set(Contest.of(arbiter)), [], 0
    for other in entry.in_all_contests.exclude(pk=entry.pk):
        contest, games = other.contest, dossiers(other.contest, other.pairings)
        require_no_open_file_elsewhere(other, games)
        if contest not in own:
            unseen += 1
            continue
        facts = {"name": contest.name, "year": contest.first_day.year}
        lines.append(_("The child is erased from “%(name)s” (%(year)d) too.", **facts))
        lines += [] if contest.is_archived else of_leaving(other, games)
    if unseen:
        lines.append(
            ngettext(
                "The child also leaves %(num)d contest of another arbiter, and is erased there.",
                "The child also leaves %(num)d contests of other arbiters, and is erased there.",
                unseen,
            )
        )
    return lines


def _fate(dossier: Dossier, leaver: Entry) -> str:
    if dossier.has_clear_result:
        return _("It was finished, and its result is accepted.")
    if dossier.is_over or dossier.doubts:
        return _("It is awarded to nobody, and waits for you to look at it.")
    if dossier.pairing.colour_of(leaver).partner in dossier.leavers:
        return _("Both players have left, so it is closed after an equal number of turns.")
    return _(
        "It is unfinished, and is awarded to %(name)s.", name=dossier.pairing.partner_of(leaver)
    )


def of_archiving(contest: Contest) -> list[str]:
    games = [one for one in dossiers(contest) if one.situation is not Situation.ACCEPTED]
    clear = [one for one in games if one.has_clear_result]
    lost = [one for one in games if not (one.has_clear_result or one.pairing.is_accepted)]
    lines = [*_counts(len(clear), len(lost))]
    unseen = [one for one in games if one.doubts or one.is_unread]
    warning = _("What has come in for it still waits for you, and would be deleted.")
    lines += [_line(one, warning) for one in unseen[:_MOST_NAMED]]
    if contest.is_from_sheets and unfiled_games(contest).exists():
        lines.append(_("Some sheets have no players yet. They would be deleted, and not counted."))
    elif unfiled(contest).exists():
        lines.append(_("Some files in the inbox need a look."))
    return lines


def _counts(accepted: int, lost: int) -> Iterable[str]:
    if accepted:
        yield ngettext(
            "%(num)d game is finished, and its result will be accepted.",
            "%(num)d games are finished, and their results will be accepted.",
            accepted,
        )
    if lost:
        yield ngettext(
            "%(num)d game is not counted, because its result has not been accepted yet.",
            "%(num)d games are not counted, because their results have not been accepted yet.",
            lost,
        )


def _line(dossier: Dossier, sentence: str) -> str:
    scores = f" ({dossier.scores[0]}–{dossier.scores[1]})" if dossier.scores else ""
    return f"{dossier.pairing}{scores}: {sentence}"
