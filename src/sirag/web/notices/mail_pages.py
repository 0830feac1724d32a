"""The pages that an e-mail links to, for whoever reads that mailbox."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_list_or_404
from django.views.decorators.csrf import csrf_exempt

from sirag.language import _
from sirag.web.channels.models import Channel, Consent
from sirag.web.games.models import Seat
from sirag.web.notices.unsubscribing import wording
from sirag.web.pages.responses import ask, form_page, say


@form_page
def verify(request: HttpRequest, key: str) -> HttpResponse:
    seat = _seat_with(key)
    if request.method != "POST":
        return ask(
            request, _("Get e-mail about %(name)s's game?", name=seat.name), _("Yes, send it")
        )
    Channel.objects.filter(key=key).update(consent=Consent.GIVEN)
    return say(request, _("The address is confirmed"), _("We will write when the game needs you."))


# A mail program posts here by itself (RFC 8058), with no cookie. The key is the proof.
@csrf_exempt
@form_page
def unsubscribe(request: HttpRequest, key: str) -> HttpResponse:
    words = wording(_seat_with(key))
    if request.method != "POST":
        return ask(request, words.question, _("Yes, stop it"), words.way_back)
    Channel.objects.filter(key=key).update(consent=Consent.WITHDRAWN)
    return say(request, _("Done"), f"{words.done} {words.way_back}")


def _seat_with(key: str) -> Seat:
    """In a contest, all the games of one person share a channel."""
    return get_list_or_404(Seat.objects.filter(recipient__channels__key=key)[:1])[0]
