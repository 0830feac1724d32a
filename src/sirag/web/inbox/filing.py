"""Putting each piece under its game: by its clues on the worker, or by the arbiter's hand."""

import json
from dataclasses import replace
from hashlib import sha256

from django.db import transaction

from sirag.language import Unusable, _
from sirag.web.desk.actions.folders import folder_of, touch
from sirag.web.desk.actions.locking import locked
from sirag.web.desk.models import Contest, Pairing, Piece, Reading
from sirag.web.games.refusals import Refused
from sirag.web.inbox import gathering, strings, uploads
from sirag.web.inbox.colours import players_of
from sirag.web.inbox.files.clues import Register
from sirag.web.inbox.files.copies import Copy
from sirag.web.inbox.files.examining import Find
from sirag.web.inbox.files.outlines import Outline
from sirag.web.inbox.files.senders import are_all_others, verdict_on
from sirag.web.inbox.overview import left_over
from sirag.web.inbox.striking import maybe_erased, struck_piece
from sirag.web.storage import delete_in_batches

# Each photo may have to be read twice, and all are in memory at once.
MOST_PHOTOS_OF_A_GAME, MOST_PIECES_OF_A_GAME = 10, 100
MOST_UNFILED = 300


def keep(contest: Contest, name: str, find: Find, register: Register) -> int:
    """Gives the number of the folder that it is in. The contest must be locked."""
    copy = find.copy and find.copy.as_json()
    # Two pairs of children may have the very same moves, and only their names to show it.
    names = list(find.outline.names.values()) if find.outline else []
    facts = [copy, find.clues.string, *names] if copy else [name, find.problem]
    content = find.jpeg or json.dumps(facts).encode()
    piece = Piece(
        name=uploads.short_name(name),
        digest=sha256(content).hexdigest(),
        is_photo=bool(find.jpeg),
        jpeg=find.jpeg,
        copy=copy,
        string=find.clues.string,
    )
    strangers = maybe_erased(contest, name, find)
    vars(piece).update(struck_piece(piece, strangers))
    if contest.is_from_sheets:
        _prepare_for_gathering(contest, piece, find, register)
    try:
        if find.problem:
            raise Unusable(find.problem)
        if contest.is_from_sheets:
            number = gathering.number_for(contest, piece)
        else:
            number = register.number_for(find.clues)
        if not (pairing := contest.pairings.filter(pk=number).first()):
            raise Unusable(_("No game of this contest has its tile string."))
        if has_an_erased_player(pairing):
            name, problem = "…", _("It is of a player whose data were erased, so it was not kept.")
            piece = Piece(name=name, digest=piece.digest)
            raise Unusable(problem)
        if find.copy and are_all_others(find.copy.senders or (), players_of(pairing)):
            raise Unusable(
                _("It is on one game's tile string, but other players seem to have sent its moves.")
            )
        put(piece, pairing)
    except (Unusable, Refused) as problem:
        set_aside(contest, piece, strangers.struck(str(problem)))
    return piece.folder_id


def _prepare_for_gathering(contest: Contest, piece: Piece, find: Find, register: Register) -> None:
    piece.names_jpeg = find.names_jpeg
    if (outline := find.outline) is None:
        return
    known = set(strings.known(contest))
    # An erased child's name is not kept, so any name that comes later may be theirs.
    may_be_erased = contest.entries.filter(is_erased=True).exists()
    piece.outline = (outline.nameless if may_be_erased else outline).as_json()
    if not piece.string:
        piece.awaits_retry = not known <= set(register.strings)
    elif piece.string not in known:
        strings.try_again(contest)


def has_an_erased_player(pairing: Pairing) -> bool:
    return any(entry.is_erased for entry in pairing.entries.values())


@transaction.atomic
def put(piece: Piece, pairing: Pairing) -> None:
    piece.folder, piece.problem = folder_of(pairing.round.contest, pairing), ""
    there = piece.folder.pieces.all()
    if there.filter(digest=piece.digest).exists():
        Piece.objects.filter(pk=piece.pk).delete()
        # Giving a file again is how a reading that failed is tried again.
        if not Reading.objects.filter(folder=piece.folder, scores__isnull=False).exists():
            touch(piece.folder)
        return
    photos = there.filter(is_photo=True).count() + piece.is_photo
    if photos > MOST_PHOTOS_OF_A_GAME or there.count() >= MOST_PIECES_OF_A_GAME:
        raise Refused(_("%(game)s has too many files. Take some out first.", game=pairing))
    if piece.copy:
        copy = Copy.from_json(piece.copy)
        piece.copy = replace(copy, verdict=verdict_on(copy.senders, players_of(pairing))).as_json()
    if piece.outline:
        piece.outline = Outline.from_json(piece.outline).nameless.as_json()
        piece.string, piece.awaits_retry, piece.is_apart = pairing.string, False, False
    piece.save()
    touch(piece.folder)


def set_aside(contest: Contest, piece: Piece, problem: str) -> None:
    piece.folder, piece.problem = folder_of(contest, None), problem
    there = piece.folder.pieces.all()
    if piece.string:
        there.filter(digest=piece.digest, string="").delete()
    if there.filter(digest=piece.digest).exists():
        return
    if there.filter(is_photo=True).count() >= MOST_UNFILED and piece.is_photo:
        piece.is_photo, piece.jpeg, piece.names_jpeg = False, b"", b""
        piece.copy, piece.outline, piece.awaits_retry = None, None, False
        piece.problem += " " + _("It was not kept, because too many files are not filed.")
    piece.save()


def file_by_hand(contest: Contest, number: int, pairing: Pairing) -> None:
    with locked(contest) as contest:
        piece = _piece(contest, number)
        if piece.folder.pairing_id or not (piece.is_photo or piece.copy):
            raise Refused(_("This file has been dealt with meanwhile."))
        if piece.string not in ("", pairing.string):
            raise Refused(_("This sheet has another string, so it belongs to another game."))
        if has_an_erased_player(pairing):
            raise Refused(_("This player's data have been erased."))
        put(piece, pairing)


def take_out(contest: Contest, number: int) -> None:
    """From its game back among those not filed, and from there for good."""
    with locked(contest) as contest, transaction.atomic():
        piece = _piece(contest, number)
        folder = piece.folder
        piece.delete()
        if folder.pairing_id:
            touch(folder)
            set_aside(contest, piece, _("You took it out of a game."))


def delete_unfiled(contest: Contest, up_to: int) -> None:
    """`up_to` is the last piece that the arbiter saw."""
    with locked(contest) as contest:
        delete_in_batches(left_over(contest).filter(pk__lte=up_to), 1)


def _piece(contest: Contest, number: int) -> Piece:
    if piece := Piece.objects.filter(folder__contest=contest, pk=number).first():
        return piece
    raise Refused(_("This file has been dealt with meanwhile."))
