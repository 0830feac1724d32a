"""On the worker: looking again at a piece that lacked its string, now that more are known."""

from django.db import transaction
from django.db.models import QuerySet

from sirag.language import Unusable
from sirag.web import helper
from sirag.web.desk.actions.locking import locked
from sirag.web.desk.models import Piece
from sirag.web.inbox import filing
from sirag.web.inbox.files import tasks
from sirag.web.inbox.files.copies import Copy
from sirag.web.inbox.files.examining import Find
from sirag.web.inbox.files.outlines import Outline
from sirag.web.inbox.sorting import excuse, register_of
from sirag.web.wordlists.store import word_list


def awaiting_retry() -> QuerySet[Piece]:
    return Piece.objects.filter(folder__pairing=None, awaits_retry=True).defer("jpeg", "names_jpeg")


def retry(piece: Piece) -> None:
    contest, row = piece.folder.contest, awaiting_retry().filter(pk=piece.pk)
    register = register_of(contest)
    kept = Find(
        jpeg=bytes(row.values_list("jpeg", flat=True).first() or b""),
        copy=Copy.from_json(piece.copy) if piece.copy else None,
        outline=Outline.from_json(piece.outline),
    )
    try:
        find = helper.read(
            tasks.examine_again, kept, register.strings, word_list(contest.word_list)
        )
    except (Unusable, RuntimeError) as failure:
        find = Find(problem=excuse(failure))
    with locked(contest) as contest, transaction.atomic():
        # Where a string was given or taken back meanwhile, the piece has another turn.
        if set(register.strings) != set(register_of(contest).strings) or not row.exists():
            return
        if find.clues.string:
            row.delete()
            filing.keep(contest, piece.name, find, register)
        else:
            row.update(awaits_retry=False, problem=find.problem or piece.problem)
