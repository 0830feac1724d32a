"""The roster, and one player's page."""

import re
from collections.abc import Mapping, Sequence

from django.contrib import messages
from django.core.exceptions import BadRequest
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse

from sirag.contest.age_groups import FEDERATIONS_LIMITS
from sirag.contest.rosters import Roster
from sirag.contest.rosters.entrant import doubt_about_year
from sirag.door.rosters import roster_in
from sirag.language import Unusable, _, ngettext
from sirag.web import helper
from sirag.web.accounts.access import account_of
from sirag.web.desk import carrying_over, consequences, departures, roster_preview
from sirag.web.desk.actions import contests, players, privacy
from sirag.web.desk.actions.erasure_marks import when_copies_go
from sirag.web.desk.careers import career_of
from sirag.web.desk.dossiers import dossiers
from sirag.web.desk.forms import EarlierContestForm, EntryForm, RosterForm, ways
from sirag.web.desk.handouts import handout_of
from sirag.web.desk.models import Contest, Entry, Way
from sirag.web.desk.planning import alone_in_their_groups
from sirag.web.desk.views.access import desk_page, show
from sirag.web.games.refusals import Refused
from sirag.web.games.views.access import number as posted_number
from sirag.web.links import absolute
from sirag.web.pages.fields import shown_on
from sirag.web.pages.responses import READ, WRITE, ask, bound, download


@desk_page(READ + WRITE)
def roster(request: HttpRequest, contest: Contest) -> HttpResponse:
    form = bound(RosterForm, request)
    if form.is_valid():
        with shown_on(form):
            data = form.cleaned_data["file"] or form.cleaned_data["text"].strip("\r\n").encode()
            if not data:
                raise Unusable(_("Choose a file, or paste the players."))
            found = helper.read(roster_in, data, contest.first_day.year)
            return _preview_of(request, contest, found)
    earlier = _other_contests(request, contest)
    context = {
        "entries": [entry for entry in contest.roster if not entry.is_erased],
        "alone": alone_in_their_groups(contest),
        "copying": EarlierContestForm(contests=earlier) if earlier else None,
    }
    return show(request, contest, "players", form=form, ways=ways(Way.SERVER), **context)


@desk_page(WRITE)
def copy(request: HttpRequest, contest: Contest) -> HttpResponse:
    form = bound(EarlierContestForm, request, contests=_other_contests(request, contest))
    if not form.is_valid():
        raise Http404
    return _preview_of(request, contest, *carrying_over.roster_of(form.contest))


def _other_contests(request: HttpRequest, contest: Contest) -> list[Contest]:
    others = Contest.of(account_of(request)).exclude(pk=contest.pk).exclude(entries=None)
    return list(others.order_by("-first_day", "-pk"))


def _preview_of(
    request: HttpRequest, contest: Contest, found: Roster, origins: Sequence[int] = ()
) -> HttpResponse:
    cells = roster_preview.cells_of(found, origins)
    _foresee_groups(contest, cells)
    rows = roster_preview.rows_of(contest, cells)
    return _preview(request, contest, rows, roster_preview.remarks_on(found, contest))


def _preview(
    request: HttpRequest, contest: Contest, rows: list[roster_preview.Row], remarks: list[str]
) -> HttpResponse:
    has_no_ages = roster_preview.has_no_ages(contest, rows)
    return show(request, contest, "preview", rows=rows, remarks=remarks, has_no_ages=has_no_ages)


@desk_page(WRITE)
def enter(request: HttpRequest, contest: Contest) -> HttpResponse:
    """The preview comes back, mended."""
    cells = roster_preview.posted_cells(request.POST)
    if swap := request.POST.get("swap"):
        for at, one in enumerate(cells):
            if swap in ("all", str(at)):
                one["given"], one["family"] = one["family"], one["given"]
    adds_groups = _foresee_groups(contest, cells)
    rows = roster_preview.rows_of(contest, cells)
    if swap or any(
        row.form.errors or row.match.needs_more_than(row.form.data["child"]) for row in rows
    ):
        return _preview(request, contest, rows, remarks=[])
    if "one_group" in request.POST and roster_preview.has_no_ages(contest, rows):
        contests.change(contest, {"age_limits": []})
    if adds_groups:
        contests.change(contest, {"age_limits": contest.age_limits})
    answers = {row.entrant: row.form.data["child"] for row in rows}
    copied = [(row.entrant, row.form.data["origin"]) for row in rows if row.form.data["origin"]]
    origins = carrying_over.origins_of(copied, _other_contests(request, contest)) if copied else {}
    count = players.enter(contest, list(answers), answers, origins)
    messages.success(request, ngettext("%(num)d new player.", "%(num)d new players.", count))
    return redirect("players", contest.pk)


def _foresee_groups(contest: Contest, cells: Sequence[Mapping[str, object]]) -> bool:
    """Sheets show no ages, so their contest is one group until a roster does. Nothing is saved."""
    had_none = not (contest.age_limits or contest.entries.exclude(born=None).exists())
    has_some = any(one.get("born") or one.get("category") for one in cells)
    if adds_groups := contest.is_from_sheets and had_none and has_some:
        contest.age_limits = list(FEDERATIONS_LIMITS)
    return adds_groups


@desk_page(WRITE)
def record_consent(request: HttpRequest, contest: Contest) -> HttpResponse:
    ticked = [
        int(number)
        for number in request.POST.getlist("entry")
        if re.fullmatch("[0-9]{1,9}", number)
    ]
    players.record_consent(contest, None if "all" in request.POST else ticked)
    messages.success(request, _("Saved."))
    return redirect("handing-out" if "back" in request.POST else "players", contest.pk)


def _entry(contest: Contest, number: int) -> Entry:
    entry = get_object_or_404(contest.entries, pk=number)
    if entry.is_erased:
        raise Refused(_("This player's data have been erased."))
    return entry


@desk_page(READ + WRITE)
def player(request: HttpRequest, contest: Contest, number: int) -> HttpResponse:
    entry = _entry(contest, number)
    form = bound(EntryForm, request, entry=entry)
    if form.is_valid():
        players.change(entry, form.changes)
        messages.success(request, _("Saved."))
        born = form.changes.get("born")
        if born and (doubt := doubt_about_year(born, contest.first_day.year)):
            messages.warning(request, doubt)
        return redirect("players", contest.pk)
    handout = handout_of(entry, absolute("", request))
    own = [one for one in departures.departures(contest) if one.leaver == entry]
    context = {
        "handout": handout,
        "departures": own,
        "career": career_of(entry, account_of(request)),
    }
    return show(request, contest, "player", entry=entry, form=form, **context)


@desk_page(WRITE)
def move_to_group(request: HttpRequest, contest: Contest, number: int) -> HttpResponse:
    entry, group = _entry(contest, number), posted_number(request, "group")
    if group not in range(len(contest.group_names)):
        raise BadRequest
    players.change(entry, {"chosen_group": group})
    said = _("%(name)s now plays in “%(group)s”.", name=entry, group=contest.group_names[group])
    messages.success(request, said)
    return redirect("players", contest.pk)


@desk_page(READ)
def export(request: HttpRequest, contest: Contest, number: int) -> HttpResponse:
    return download(
        privacy.export(_entry(contest, number)), "application/zip", f"sirag-{number}.zip"
    )


@desk_page(READ + WRITE, when_archived=True)
def act_on(request: HttpRequest, contest: Contest, number: int, action: str) -> HttpResponse:
    entry = _entry(contest, number)
    act, title, explanation, done = {
        "withdraw": (
            players.withdraw,
            _("Withdraw from the contest"),
            _("Unfinished games are awarded to the partners, and no new ones are paired."),
            _("%(name)s is out of the contest. A message for the child is ready here.", name=entry),
        ),
        "return": (
            players.bring_back,
            _("Bring back into the contest"),
            _("New rounds include the player again. Games already awarded stay so."),
            _("%(name)s is back in the contest.", name=entry),
        ),
        "new-link": (
            players.replace_link,
            _("Replace the link"),
            _("The old link, and the links of its games, stop working at once."),
            _("The old link no longer works. Send the child the new one."),
        ),
        "short-name": (
            players.withdraw_consent_to_name,
            _("Stop publishing the whole name"),
            _("A bulletin that you have already published keeps it, until you replace it."),
            _("Saved."),
        ),
        "erase": (
            privacy.erase,
            _("Erase all data"),
            f"{_what_erasing_does(contest)} {when_copies_go()}",
            _("The child's data have been erased."),
        ),
    }[action]
    back = reverse("player", args=[contest.pk, number])
    if request.method != "POST":
        question = f"{entry}: {title.lower()}?"
        try:
            lines = _consequences(entry, action)
        except Refused as obstacle:
            return show(request, contest, "inbox_first", question=question, obstacle=obstacle)
        if action == "erase":
            lines += consequences.of_erasing_elsewhere(entry, account_of(request))
        return ask(request, question, title, explanation, back=back, consequences=lines)
    act(entry)
    messages.success(request, done)
    if action != "erase":
        return redirect(back)
    return redirect("handing-out" if departures.count_untold(contest) else "players", contest.pk)


def _consequences(entry: Entry, action: str) -> list[str]:
    """Refused for whatever the action itself would be."""
    if action not in ("withdraw", "erase") or entry.contest.is_archived:
        return []
    games = dossiers(entry.contest, entry.pairings)
    if action == "erase":
        privacy.require_no_open_file(entry.contest, games)
    else:
        players.require_all_known(games)
    return consequences.of_leaving(entry, games)


def _what_erasing_does(contest: Contest) -> str:
    always = _("This can't be undone. The partners keep their results, without the name.")
    if contest.is_archived:
        return always
    always += " " + _("The photos of their games go too, so look first at any game that waits.")
    leaving = _("The player leaves the contest, and unfinished games are awarded to the partners.")
    return f"{leaving} {always}"
