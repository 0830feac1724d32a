"""The strings of prepared games. The coach judges each, and replaces a drawn one that is unfair."""

from typing import Any

from sirag.language import Unusable, _
from sirag.rules import TileString
from sirag.web.desk.actions.locking import locked
from sirag.web.desk.models import Contest, Pairing
from sirag.web.jobs.models import Job
from sirag.web.jobs.running import ask_for


def _key(contest: Contest) -> str:
    return f"strings-{contest.pk}"


def judging(contest: Contest) -> Job | None:
    """The job, while it runs or if it has failed."""
    return Job.objects.filter(key=_key(contest), result=None).first()


def ask_for_judging(contest: Contest) -> None:
    # One that is just ending would miss the new strings.
    stop_judging(contest)
    ask_for(_key(contest), "fair_strings", contest=contest.pk)


def stop_judging(contest: Contest) -> None:
    Job.objects.filter(key=_key(contest)).delete()


def judge_again(contest: Contest, may_replace: bool) -> None:
    with locked(contest) as contest:
        contest.prepared_games.update(fairness=None, is_drawn=may_replace)
        ask_for_judging(contest)


def note_fairness(
    contest: Contest, judged: Pairing, string: TileString, found: dict[str, Any]
) -> None:
    """`string` takes the place of the one judged, in the games that are still only prepared."""
    with locked(contest) as contest:
        same = contest.prepared_games.filter(string=judged.string, is_drawn=judged.is_drawn)
        same.update(string=string.tiles, fairness=found)


def set_string(pairing: Pairing, string: TileString) -> None:
    """For a prepared game, and those that share its string."""
    with locked(pairing.round.contest) as contest:
        fresh = contest.prepared_games.filter(pk=pairing.pk).first()
        if not fresh:
            raise Unusable(_("No round is waiting: it has just been started or discarded."))
        refuse_those_seen_before(contest, [(string.tiles, fresh.round.number)])
        same = contest.prepared_games.filter(string=fresh.string)
        same.update(string=string.tiles, fairness=None, is_drawn=False)
        ask_for_judging(contest)


def refuse_those_seen_before(contest: Contest, new: list[tuple[str, int]]) -> None:
    """With the same string again, a player could copy the moves of an earlier game."""
    games = Pairing.objects.filter(round__contest=contest).exclude(b=None)
    rounds = dict(games.values_list("string", "round__number"))
    for string, number in new:
        if rounds.setdefault(string, number) != number:
            raise Unusable(
                _("That string is already used in round %(number)d.", number=rounds[string])
            )
