"""The one thing that moves a contest on, which heads its daily page."""

from collections.abc import Sequence
from typing import NamedTuple

from django.urls import reverse
from django.utils import timezone

from sirag.language import _, ngettext
from sirag.web.desk import handing_out
from sirag.web.desk.dossiers import BEING_PLAYED, Dossier, Situation, unfiled, waiting_uploads
from sirag.web.desk.models import Contest
from sirag.web.desk.planning import plan_of
from sirag.web.desk.tables import standings_by_group
from sirag.web.pages.dates import day


class Button(NamedTuple):
    label: str
    address: str
    posts: bool = False


class NextStep(NamedTuple):
    title: str
    sentence: str
    buttons: list[Button]
    """The main one first."""


class Resumption(NamedTuple):
    step: int
    """Of the five that set a contest up."""
    address: str


def next_step(contest: Contest, games: Sequence[Dossier]) -> NextStep | None:
    if contest.is_archived:
        return None
    if contest.is_from_sheets:
        return _from_the_sheets(contest, games)
    if contest.is_being_set_up:
        sentence = _("All that you have entered is saved. The players see nothing yet.")
        button = Button(_("Go on from where you left off"), where_to_resume(contest).address)
        return NextStep(_("The contest has not started"), sentence, [button])
    if prepared := contest.rounds.filter(has_started=False).first():
        sentence = _("The players see nothing until you start the games.")
        button = Button(_("See the pairings"), prepared.get_absolute_url())
        return NextStep(_("The next pairs are ready"), sentence, [button])
    playing = [one for one in games if one.situation is not Situation.ACCEPTED]
    return _while_they_play(contest, playing) if playing else _after_the_results(contest)


def where_to_resume(contest: Contest) -> Resumption:
    if prepared := contest.rounds.first():
        return Resumption(4, prepared.get_absolute_url())
    if contest.entries.filter(has_withdrawn=False).count() > 1:
        return Resumption(3, reverse("ways", args=[contest.pk]))
    return Resumption(2, reverse("players", args=[contest.pk]))


def _button(contest: Contest, label: str, route: str, posts: bool = False) -> Button:
    return Button(label, reverse(route, args=[contest.pk]), posts)


def _from_the_sheets(contest: Contest, games: Sequence[Dossier]) -> NextStep | None:
    inbox = _button(contest, _("Open the inbox"), "inbox")
    if not games or unfiled(contest).exists() or waiting_uploads(contest).exists():
        sentence = _("This contest's games are made from its sheets, in the inbox.")
        return NextStep(_("Give the sheets, and say who played"), sentence, [inbox])
    if any(one.situation is not Situation.ACCEPTED for one in games):
        return None
    diplomas = _button(contest, _("Standings and diplomas"), "standings")
    sentence = _("If you find more sheets, put them in the inbox.")
    return NextStep(_("All results are in"), sentence, [diplomas, inbox])


def _while_they_play(contest: Contest, playing: list[Dossier]) -> NextStep | None:
    unheard_of = [one.pairing for one in playing if not (one.game.event_count or one.revision)]
    if count := handing_out.count_untold(contest, unheard_of):
        sentence = ngettext(
            "%(num)d child is not ticked as having got their games.",
            "%(num)d children are not ticked as having got their games.",
            count,
        )
        button = _button(contest, _("Hand out the games"), "handing-out")
        return NextStep(_("Tell the children whom they play"), sentence, [button])
    elsewhere = [one for one in playing if one.game.summary.is_on_paper]
    inbox = _button(contest, _("Open the inbox"), "inbox")
    if not elsewhere or any(one.situation not in BEING_PLAYED for one in playing):
        return None
    last_day = min(one.game.pace.last_day for one in elsewhere)
    if last_day >= timezone.localdate():
        sentence = _("When a photo of a sheet or a link reaches you, put it in the inbox.")
        return NextStep(_("They play until %(day)s", day=day(last_day)), sentence, [inbox])
    sentence = _(
        "The inbox has a reminder ready for each child. "
        "A game that will never end needs your ruling, on its own page."
    )
    return NextStep(_("The time is up, and results are missing"), sentence, [inbox])


def _after_the_results(contest: Contest) -> NextStep:
    plan, last = plan_of(contest), contest.rounds.last()
    diplomas = _button(contest, _("Standings and diplomas"), "standings")
    another = _button(contest, _("Another round"), "rounds")
    if not plan.rounds_now:
        return NextStep(_("All results are in"), _verdict(contest), [diplomas, another])
    if plan.is_out_of_time:
        sentence = _("There is no time for another round, unless you move the last day.")
        later = _button(contest, _("Move the last day"), "settings")
        return NextStep(_("All results are in"), sentence, [diplomas, later])
    if last and last.is_planned:
        another = _button(contest, _("Make the next pairs"), "plan-rounds", posts=True)
    sentence = ngettext(
        "It takes %(num)d more round to give a winner.",
        "It takes %(num)d more rounds to give a winner.",
        max(group.rounds_left for group in plan.groups.values()),
    )
    return NextStep(_("All results are in"), sentence, [another, diplomas])


def _verdict(contest: Contest) -> str:
    tied = [
        contest.group_names[group]
        for group, ranked in standings_by_group(contest).items()
        if sum(row.place == 1 for _entry, row in ranked) > 1
    ]
    if not tied:
        return _("Enough rounds have been played to give a winner.")
    return _(
        "First place is shared in: %(groups)s. You can leave it so, or pair a return game.",
        groups=", ".join(tied),
    )
