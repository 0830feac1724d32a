"""Taking an erased child's name out of what the inbox keeps for others, and of what comes later."""

import re
from collections.abc import Sequence
from typing import Any

from sirag.contest.mentions import Mentions
from sirag.contest.strangers import strangers_in
from sirag.web.desk.actions.striking import subjects_of
from sirag.web.desk.models import Contest, Entry, Piece, Reading, Upload
from sirag.web.inbox.files.examining import Find
from sirag.web.inbox.uploads import short_name
from sirag.words.shelf import common_words

# A sentence names a file, or lists the titles of chats in brackets.
_LABEL_IN_A_SENTENCE = re.compile(r"[^,:„“”(]{0,120}\w\.[A-Za-z]\w{1,3}\b|(?<=\()[^()]*(?=\))")
_PROSE_OF_A_COPY = ("cautions", "text", "doubt")


def strike_from_files(entry: Entry, mentions: Mentions, **_signal: Any) -> None:
    contest = entry.contest
    for upload in Upload.objects.filter(folder__contest=contest):
        _write(upload, name=short_name(mentions.struck_from_file_name(upload.name)))
    for folder in contest.folders.select_related("pairing__a", "pairing__b"):
        subjects = subjects_of(folder.pairing, entry)
        for piece in folder.pieces.defer("jpeg"):
            _write(piece, **struck_piece(piece, mentions, subjects))
        for reading in Reading.objects.filter(folder=folder):
            problems = [mentions.struck(problem, subjects) for problem in reading.problems]
            _write(reading, problems=problems, copy=_struck_copy(reading.copy, mentions, subjects))


def _write(row: Upload | Piece | Reading, **columns: Any) -> None:
    if any(getattr(row, column) != value for column, value in columns.items()):
        type(row).objects.filter(pk=row.pk).update(**columns)


def maybe_erased(contest: Contest, name: str, find: Find) -> Mentions:
    """In a file that has just come. The name is not kept, so whoever is not known may be them."""
    if not contest.entries.filter(is_erased=True).exists():
        return Mentions("", (), (), ())
    sentences = [find.problem, *(find.copy.cautions if find.copy else ())]
    quoted = [label for sentence in sentences for label in _LABEL_IN_A_SENTENCE.findall(sentence)]
    known = [entry.full_name for entry in contest.entries.filter(is_erased=False)]
    return strangers_in([name, *find.clues.names.values(), *quoted], known, common_words())


def struck_piece(piece: Piece, mentions: Mentions, subjects: Sequence[str] = ()) -> dict[str, Any]:
    """Its columns that hold words."""
    return {
        "name": short_name(mentions.struck_from_file_name(piece.name, subjects)),
        "problem": mentions.struck(piece.problem, subjects),
        "copy": _struck_copy(piece.copy, mentions, subjects),
    }


def _struck_copy(part: Any, mentions: Mentions, subjects: Sequence[str], key: str = "") -> Any:
    """A copy as JSON, or a part of one under `key`. A word that was played stays, name or not."""
    match part:
        case dict():
            staying = [*subjects, part.get("word", "")]
            return {key: _struck_copy(one, mentions, staying, key) for key, one in part.items()}
        case list():
            return [_struck_copy(one, mentions, subjects, key) for one in part]
        case str() if key in _PROSE_OF_A_COPY:
            return mentions.struck(part, subjects)
    return part
