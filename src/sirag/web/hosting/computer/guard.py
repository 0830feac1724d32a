"""Every page in her browser can reach 127.0.0.1, and none but ours may act on it.

Three things see to that: `ALLOWED_HOSTS`, against a site that points its own name here; the ticket,
without which nobody is signed in; and this, which also covers the API and other local servers.
"""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse

from sirag.language import _
from sirag.web.pages.errors import refusal
from sirag.web.pages.middleware import Handler
from sirag.web.pages.responses import READ, say


def this_computer_only(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        if not settings.THIS_COMPUTER_ONLY:
            return get_response(request)
        if _is_from_another_page(request):
            return refusal(request, 403, _("This link or account can't do that."))
        if request.path in (reverse("sign-in"), reverse("lost-password")):
            return redirect("desk") if request.user.is_authenticated else locked_out(request)
        return get_response(request)

    return middleware


def locked_out(request: HttpRequest) -> HttpResponse:
    sentence = _("Open Sirag again, by its icon, and your desk appears. There is no password.")
    return say(request, _("The desk is locked"), sentence, 403)


def _is_from_another_page(request: HttpRequest) -> bool:
    """Following a link is allowed: it changes nothing, and the page that had it sees nothing."""
    headers, own = request.headers, f"http://{request.get_host()}"
    if request.method in READ and headers.get("Sec-Fetch-Dest") == "document":
        return False
    site = headers.get("Sec-Fetch-Site", "none")
    return site not in ("none", "same-origin") or headers.get("Origin", own) != own
