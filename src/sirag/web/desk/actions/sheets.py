"""Handing a sheet in, and taking it away again: the photo, with the game's event."""

from collections.abc import Collection

from sirag.language import _
from sirag.web import helper
from sirag.web.desk.actions.folders import folder_of, touch
from sirag.web.desk.models import Entry, Pairing, Photo
from sirag.web.desk.photos import bare_jpeg
from sirag.web.games.actions import results
from sirag.web.games.handed_sheets import KEPT_FOR_EACH_SENDER
from sirag.web.games.ledger import locked
from sirag.web.games.models import Role
from sirag.web.games.refusals import Refused
from sirag.web.games.summary import Scores


def hand_in(pairing: Pairing, sender: str, picture: bytes, scores: Scores) -> None:
    hand_in_jpeg(pairing, sender, helper.read(bare_jpeg, picture), scores)


def hand_in_jpeg(pairing: Pairing, sender: str, jpeg: bytes, scores: Scores) -> None:
    """Of a photo that is bare already."""
    require_nobody_erased(pairing)
    with locked(str(pairing.game_id)) as state:
        photo = Photo.objects.create(pairing=pairing, sender=sender, jpeg=jpeg, scores=scores)
        results.hand_in(state, sender, scores, photo.pk)
        touch(folder_of(pairing.round.contest, pairing))
        own = pairing.photos.filter(sender=sender).order_by("-pk").values_list("pk", flat=True)
        _delete(pairing, list(own[KEPT_FOR_EACH_SENDER:]))


def require_nobody_erased(pairing: Pairing) -> None:
    """A sheet bears both names."""
    if Entry.objects.filter(pk__in=(pairing.a_id, pairing.b_id or 0), is_erased=True).exists():
        raise Refused(_("This player's data have been erased."))


def send_back(pairing: Pairing) -> None:
    """The photos are deleted and their senders told. Those of an accepted result stay."""
    with locked(str(pairing.game_id)) as state:
        kept = state.scores if state.acceptance else None
        photos = [one for one in pairing.photos.defer("jpeg") if tuple(one.scores) != kept]
        sheets = [one.event for one in state.sheets.standing if one.scores != kept]
        results.set_aside(state, Role.ARBITER, sheets, (photo.sender for photo in photos))
        _delete(pairing, [photo.pk for photo in photos])


def remove_photo(photo: Photo, by: str) -> None:
    """The scores that came with it go too. `by` is the sender's role or the arbiter's."""
    with locked(str(photo.pairing.game_id)) as state:
        if _delete(photo.pairing, [photo.pk]):
            sheets = [one.event for one in state.sheets.standing if one.photo == photo.pk]
            results.set_aside(state, by, sheets, [photo.sender])


def _delete(pairing: Pairing, photos: Collection[int]) -> int:
    if count := Photo.objects.filter(pk__in=photos).delete()[0]:
        touch(folder_of(pairing.round.contest, pairing))
    return count
