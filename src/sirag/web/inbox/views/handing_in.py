"""What `browser/game/hand_in.js` asks for: a photo is read, and the child confirms its scores."""

from typing import Annotated

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST, require_safe
from pydantic import BaseModel, Field

from sirag.language import Unusable
from sirag.web.desk.actions import sheets
from sirag.web.desk.models import Pairing, Photo
from sirag.web.games.actions.common import require
from sirag.web.games.days import number_of
from sirag.web.games.models import Seat
from sirag.web.games.phase import Deed
from sirag.web.games.refusals import Refused
from sirag.web.games.state import State
from sirag.web.games.views.json_door import answer, json_post, json_seat
from sirag.web.inbox import snapshots
from sirag.web.inbox.forms import HIGHEST_SCORE, LOWEST_SCORE, doubt_about
from sirag.web.limits.rates import Limit, count_visitor

Score = Annotated[int, Field(ge=LOWEST_SCORE, le=HIGHEST_SCORE)]


class FinalScores(BaseModel):
    scores: tuple[Score, Score]
    insist: bool = False


@require_safe
@json_seat
def receipts(request: HttpRequest, seat: Seat) -> HttpResponse:
    photos = get_object_or_404(Pairing, game=seat.game).photos.defer("jpeg").order_by("-pk")
    listed = [
        {
            "number": photo.pk,
            "sender": photo.sender,
            "day": number_of(timezone.localdate(photo.at)),
            "scores": photo.scores,
            "picture": reverse("photo", args=[seat.token, photo.pk]),
        }
        for photo in photos
    ]
    return answer(receipts=listed)


@csrf_exempt
@require_POST
@json_seat
def read_photo(request: HttpRequest, seat: Seat) -> HttpResponse:
    """The body is the picture. As with JSON, no other site can send this content type."""
    if request.content_type != "application/octet-stream":
        raise PermissionDenied
    count_visitor(Limit.UPLOADS, request)
    try:
        pairing, state = _open_for_sheets(seat)
        scores, advice = snapshots.take(pairing, seat.role, request.read(), state)
    except (Refused, Unusable) as problem:
        return answer(409, detail=str(problem))
    return answer(scores=scores, advice=advice)


@json_seat
@json_post(FinalScores)
def hand_in(request: HttpRequest, seat: Seat, sent: FinalScores) -> HttpResponse:
    pairing, _state = _open_for_sheets(seat)
    if not sent.insist and (doubt := doubt_about(sent.scores)):
        return answer(doubt=doubt)
    snapshots.hand_in(pairing, seat.role, sent.scores)
    return answer(doubt="")


@json_seat
@json_post(dict)
def take_back(request: HttpRequest, seat: Seat, number: int, sent: object) -> HttpResponse:
    photo = get_object_or_404(Photo.objects.defer("jpeg"), pk=number, pairing__game=seat.game)
    if photo.sender != seat.role:
        raise PermissionDenied
    sheets.remove_photo(photo, by=seat.role)
    return answer()


def _open_for_sheets(seat: Seat) -> tuple[Pairing, State]:
    pairing, state = get_object_or_404(Pairing, game=seat.game), State.of(seat.game)
    require(state, Deed.HAND_IN)
    return pairing, state
