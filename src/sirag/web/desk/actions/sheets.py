"""Handing a sheet in, and taking it away again."""

import io

from sirag.rules import Player
from sirag.web.desk.actions.clocks import set_clock
from sirag.web.desk.models import Pairing, Photo
from sirag.web.games.in_contest import is_accepted
from sirag.web.games.ledger import locked
from sirag.web.games.models import EventKind, Role
from sirag.web.games.state import State
from sirag.web.notices.issuing import notify_once
from sirag.web.notices.models import NoticeKind

_PHOTOS_KEPT_FOR_EACH = 3
_LONGEST_SIDE = 2400


def hand_in(pairing: Pairing, sender: str, picture: bytes, scores: list[int]) -> None:
    from sirag.notation.pictures import open_picture

    # Only the pixels are saved again, so the place and the phone's make are left behind.
    pixels, jpeg = open_picture(picture, _LONGEST_SIDE), io.BytesIO()
    pixels.info.clear()
    pixels.save(jpeg, "JPEG", quality=82)
    with locked(str(pairing.game_id)) as state:
        Photo.objects.create(pairing=pairing, sender=sender, jpeg=jpeg.getvalue(), scores=scores)
        own = pairing.photos.filter(sender=sender).order_by("-pk").values_list("pk", flat=True)
        Photo.objects.filter(pk__in=list(own[_PHOTOS_KEPT_FOR_EACH:])).delete()
        others = pairing.photos.exclude(sender=sender).order_by("-pk")
        said = list(others.values_list("scores", flat=True)[:1] if pairing.handed_scores else ())
        if pairing.game and pairing.is_accepted:
            said = [pairing.game.summary["scores"]]
        is_disputed = any(one != scores for one in said)
        Pairing.objects.filter(pk=pairing.pk).update(handed_scores=scores, is_disputed=is_disputed)
        set_clock(state)


def send_back(pairing: Pairing) -> None:
    """The photos are deleted and their senders told. Those of an accepted result stay."""
    with locked(str(pairing.game_id)) as state:
        kept = state.stored.summary["scores"] if is_accepted(state) else None
        photos = [photo for photo in pairing.photos.defer("jpeg") if photo.scores != kept]
        _delete(photos, state, tell=True)
        Pairing.objects.filter(pk=pairing.pk).update(handed_scores=None, is_disputed=False)
        set_clock(state)


def remove_photo(photo: Photo, by: str) -> None:
    """The scores that came with it go too. `by` is the sender's role or the arbiter's."""
    with locked(str(photo.pairing.game_id)) as state:
        _delete([photo], state, tell=by == Role.ARBITER)
        pairing = Pairing.objects.get(pk=photo.pairing_id)
        said = _still_said(pairing, state) if pairing.handed_scores else []
        pairing.handed_scores = said[-1] if said else None
        if is_accepted(state):
            said.append(state.stored.summary["scores"])
        pairing.is_disputed &= any(scores != said[-1] for scores in said)
        pairing.save(update_fields=["handed_scores", "is_disputed"])
        set_clock(state)


def _delete(photos: list[Photo], state: State, tell: bool) -> None:
    for sender, number in {photo.sender: photo.pk for photo in photos}.items():
        if tell and sender in tuple(Player):
            notify_once(state.stored.seat[sender], NoticeKind.SHEET, number)
    Photo.objects.filter(pk__in=[photo.pk for photo in photos]).delete()


def _still_said(pairing: Pairing, state: State) -> list[list[int]]:
    """Each sender's last scores, the latest last. A sheet lapsed if they played on after it."""
    moves = (one.event for one in state.history if one.event.kind == EventKind.MOVED)
    since = max((move.at for move in moves if not move.reported), default=state.stored.created_at)
    photos = pairing.photos.filter(at__gte=since).defer("jpeg").order_by("pk")
    last = {photo.sender: photo for photo in photos}
    return [photo.scores for photo in photos if last[photo.sender] is photo]
