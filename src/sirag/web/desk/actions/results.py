"""Handing a game in, and accepting its result."""

import io
from dataclasses import asdict

from django.db import transaction

from sirag.language import _
from sirag.notation import Record
from sirag.rules import Player
from sirag.rules.ruling import Ruling, RulingKind
from sirag.web.desk.models import Pairing, Photo
from sirag.web.games.actions.common import Refused, require_no_mediation, require_version
from sirag.web.games.actions.starting import enter
from sirag.web.games.ledger import append, locked, recorded, save_derived, write
from sirag.web.games.models import EventKind, Role, StoredGame
from sirag.web.games.state import State

_PHOTOS_KEPT_FOR_EACH = 3
_LONGEST_SIDE = 2400


def hand_in(pairing: Pairing, sender: str, picture: bytes, scores: list[int]) -> None:
    from sirag.notation.pictures import open_picture

    # Only the pixels are saved again, so the place and the phone's make are left behind.
    pixels, jpeg = open_picture(picture, _LONGEST_SIDE), io.BytesIO()
    pixels.info.clear()
    pixels.save(jpeg, "JPEG", quality=82)
    with transaction.atomic():
        Photo.objects.create(pairing=pairing, sender=sender, jpeg=jpeg.getvalue(), scores=scores)
        own = pairing.photos.filter(sender=sender).order_by("-pk").values_list("pk", flat=True)
        Photo.objects.filter(pk__in=list(own[_PHOTOS_KEPT_FOR_EACH:])).delete()
        Pairing.objects.filter(pk=pairing.pk).update(handed_scores=scores)


def accept(pairing: Pairing, version: int) -> None:
    with locked(str(pairing.game_id)) as state:
        require_version(state, version)
        _accept(pairing, state)


def accept_moves(pairing: Pairing, record: Record, version: int) -> None:
    """Enter the moves of a sheet. If they finish the game, its result is accepted."""
    with locked(str(pairing.game_id)) as state:
        require_version(state, version)
        for stored, typed in zip(state.game.turns, record.game.turns, strict=False):
            if stored.move != typed.move:
                _rule(state, RulingKind.REPLAY, stored.player, stored.number)
                break
        if state.game.next is None and len(record.game.turns) > len(state.game.turns):
            raise Refused(_("The game is over. Undo the ruling that ended it first."))
        enter(state, record)
        if state.game.next is None:
            recorded.send(StoredGame, state=state)
            _accept(pairing, state)


def accept_scores(pairing: Pairing, scores: list[int], version: int) -> None:
    """Take the two scores without the moves. They become rulings, which can be undone."""
    with locked(str(pairing.game_id)) as state:
        require_version(state, version)
        if state.game.next:
            ruling = Ruling(RulingKind.FROM_SHEET)
            append(state, EventKind.RULED, Role.ARBITER, **asdict(ruling))
        assert state.game.result
        for (player, has), score in zip(state.game.result.final.items(), scores, strict=True):
            if score != has:
                _rule(state, RulingKind.ADJUST, player, score - has)
        save_derived(state)
        _accept(pairing, state)


def _rule(state: State, kind: RulingKind, player: Player, number: int) -> None:
    ruling = Ruling(kind, _("As on the sheet handed in."), player, number)
    write(state, EventKind.RULED, Role.ARBITER, **asdict(ruling))


def _accept(pairing: Pairing, state: State) -> None:
    require_no_mediation(state)
    if state.game.next:
        raise Refused(_("The game is not over yet."))
    Pairing.objects.filter(pk=pairing.pk).update(accepted_version=state.version)
    StoredGame.objects.filter(pk=state.stored.pk).update(due_at=None)
