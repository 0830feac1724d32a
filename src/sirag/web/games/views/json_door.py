"""How the app's calls come in, and how a refusal goes out."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.core.exceptions import BadRequest, PermissionDenied
from django.http import Http404, HttpRequest, HttpResponseBase, JsonResponse
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST
from pydantic import TypeAdapter, ValidationError

from sirag.web.games.refusals import Gone, Refused
from sirag.web.games.views.access import seat_in_the_app
from sirag.web.pages.responses import View


def answer(status: int = 200, **content: Any) -> JsonResponse:
    return JsonResponse(content, status=status, json_dumps_params={"ensure_ascii": False})


def json_post(shape: Any) -> Callable[[View], View]:
    """The view gets the checked body as `sent`.

    A page that a phone keeps has no fresh CSRF token, and needs none: another site can send this
    content type only after asking, and we never say yes.
    """
    reader = TypeAdapter(shape)

    def decorate(view: View) -> View:
        @wraps(view)
        def door(request: HttpRequest, **rest: Any) -> HttpResponseBase:
            if request.content_type != "application/json":
                raise PermissionDenied
            try:
                sent = reader.validate_json(request.body)
            except ValidationError:
                raise BadRequest from None
            try:
                return view(request, sent=sent, **rest)
            except Refused as refused:
                return answer(404 if isinstance(refused, Gone) else 409, detail=str(refused))

        return csrf_exempt(require_POST(door))

    return decorate


def json_seat(view: View) -> View:
    """The view gets a player's seat instead of its token."""

    @wraps(view)
    def door(request: HttpRequest, token: str, **rest: Any) -> HttpResponseBase:
        seat = seat_in_the_app(token)
        if not seat:
            raise Http404
        if not seat.player:
            raise PermissionDenied
        return view(request, seat=seat, **rest)

    return door
