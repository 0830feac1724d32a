"""Handing a game in, and accepting its result."""

import io
from dataclasses import asdict

from sirag.language import _
from sirag.notation import Record
from sirag.rules.ruling import Ruling, RulingKind
from sirag.web.desk.actions.clocks import set_clock
from sirag.web.desk.models import Pairing, Photo
from sirag.web.games.actions.common import (
    Refused,
    require_no_ending_ruling,
    require_no_mediation,
    require_version,
)
from sirag.web.games.actions.starting import enter
from sirag.web.games.ledger import append, locked, recorded, write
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


def accept(pairing: Pairing, version: int) -> None:
    with locked(str(pairing.game_id)) as state:
        require_version(state, version)
        _accept(pairing, state)


def send_back(pairing: Pairing) -> None:
    """A sheet that came too early, or that changes nothing, no longer waits for the arbiter."""
    with locked(str(pairing.game_id)) as state:
        Pairing.objects.filter(pk=pairing.pk).update(handed_scores=None, is_disputed=False)
        set_clock(state)


def accept_moves(pairing: Pairing, record: Record, version: int) -> None:
    """Enter the moves of a sheet. If they finish the game, its result is accepted."""
    with locked(str(pairing.game_id)) as state:
        require_version(state, version)
        require_no_ending_ruling(state)
        if not record.game.turns:
            raise Refused(_("There is no move here; one looks like “Tur 1. H4 VENIT 40”."))
        typed = [turn.move for turn in record.game.turns]
        turns = enumerate(state.game.turns)
        if changed := next((turn for at, turn in turns if [turn.move] != typed[at : at + 1]), None):
            if not state.stored.is_wholly_on_paper:
                raise Refused(
                    _("“%(move)s” was played online; change it by a ruling.", move=changed)
                )
            reason = _("As on the sheet handed in.")
            ruling = Ruling(RulingKind.REPLAY, reason, changed.player, changed.number)
            write(state, EventKind.RULED, Role.ARBITER, **asdict(ruling))
        enter(state, record)
        if state.version != version:
            recorded.send(StoredGame, state=state)
        if state.game.next is None:
            _accept(pairing, state)
        else:
            set_clock(state)


def accept_scores(pairing: Pairing, scores: list[int], version: int) -> None:
    """Take the two scores without the moves. That is a ruling, so it can be undone."""
    with locked(str(pairing.game_id)) as state:
        require_version(state, version)
        ruling = Ruling(RulingKind.FROM_SHEET, scores=(scores[0], scores[1]))
        append(state, EventKind.RULED, Role.ARBITER, **asdict(ruling))
        _accept(pairing, state)


def _accept(pairing: Pairing, state: State) -> None:
    require_no_mediation(state)
    if state.game.next:
        raise Refused(_("The game is not over yet."))
    Pairing.objects.filter(pk=pairing.pk).update(accepted_version=state.version, is_disputed=False)
    set_clock(state)
