"""What the inbox keeps of a game that was still in doubt when one of its players was erased."""

from dataclasses import replace
from typing import Any

from django.db import transaction

from sirag.language import _
from sirag.notation.claim import Claim
from sirag.web.desk.actions.folders import touch
from sirag.web.desk.models import Reading
from sirag.web.inbox.files.copies import Copy
from sirag.web.inbox.files.outlines import Outline


@transaction.atomic
def keep_only_the_moves(reading: Reading, **_signal: Any) -> None:
    """Each photo gives way to the moves that were read in it, and the folder is read again."""
    folder, name = reading.folder, _("The moves, kept after an erasure")
    folder.snapshots.all().delete()
    photos = folder.pieces.filter(is_photo=True)
    # By these a later photo of the game is known, so that it is not kept either.
    outlined = photos.filter(outline__isnull=False).only("string", "outline")
    longest = max(outlined, key=lambda one: len(Outline.from_json(one.outline).words), default=None)
    marks = {"string": longest.string, "outline": longest.outline} if longest else {}
    photos.delete()
    folder.pieces.update(name=name)
    best = Copy.from_json(reading.copy) if reading.copy else Copy()
    for sheet in (one for one in (best, *best.rivals) if one.is_sheet):
        bare = replace(sheet, rows=list(map(_without_handwriting, sheet.rows)), rivals=())
        folder.pieces.create(name=name, copy=bare.as_json(), **marks)
    Reading.objects.filter(pk=reading.pk).delete()
    touch(folder)


def _without_handwriting(claim: Claim) -> Claim:
    others = tuple(other and _without_handwriting(other) for other in claim.others)
    return claim._replace(cut_out=b"", others=others)
