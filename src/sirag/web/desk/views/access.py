"""From an address to its contest, for its own arbiters only."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_http_methods

from sirag.language import Unusable, _
from sirag.web.accounts.access import account_of
from sirag.web.desk.models import Contest
from sirag.web.games.refusals import Refused
from sirag.web.pages.responses import View


def desk_page(methods: tuple[str, ...], when_archived: bool = False) -> Callable[[View], View]:
    """The view gets the contest. An archived one refuses changes, but for those `when_archived`."""

    def decorate(view: View) -> View:
        @wraps(view)
        @require_http_methods(list(methods))
        @login_required
        def page(request: HttpRequest, contest: int, **rest: Any) -> HttpResponseBase:
            found = get_object_or_404(Contest.of(account_of(request)), pk=contest)
            try:
                if found.is_archived and request.method == "POST" and not when_archived:
                    raise Refused(_("This contest is archived."))
                return view(request, found, **rest)
            except (Refused, Unusable) as refusal:
                messages.error(request, str(refusal))
                return redirect(found)

        return page

    return decorate


def require_lead(request: HttpRequest, contest: Contest) -> None:
    """A guest rules and pairs, but can't take the contest from its maker."""
    if (maker := contest.panel.maker) and not contest.panel.is_led_by(account_of(request)):
        raise Refused(_("Only %(name)s, who made this contest, can do that.", name=maker.name))


def show(request: HttpRequest, contest: Contest, template: str, /, **context: Any) -> HttpResponse:
    context |= {"contest": contest, "desk": contest.get_absolute_url()}
    return render(request, f"desk/{template}.html", context)


def outdated(request: HttpRequest, contest: Contest, title: str, sentence: str) -> HttpResponse:
    """For a file that was made and has been dropped since."""
    response = show(request, contest, "outdated", title=title, sentence=sentence)
    response.status_code = 404
    return response
