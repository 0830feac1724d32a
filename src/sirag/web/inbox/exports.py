"""The inbox's share of all that is stored about a child."""

import json
from typing import Any
from zipfile import ZipFile

from sirag.web.desk.models import Pairing, Piece


def add_pieces(pairing: Pairing, archive: ZipFile, name: str, **_signal: Any) -> None:
    for piece in Piece.objects.filter(folder__pairing=pairing):
        if piece.is_photo:
            archive.writestr(f"{name}-inbox-{piece.pk}.jpg", bytes(piece.jpeg))
        elif piece.copy:
            facts = json.dumps({"file": piece.name, **piece.copy}, ensure_ascii=False, indent=1)
            archive.writestr(f"{name}-inbox-{piece.pk}.json", facts)
