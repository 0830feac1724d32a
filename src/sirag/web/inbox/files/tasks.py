"""The inbox's doors into a helper process. A helper serves one module, so one serves them all."""

from collections.abc import Callable, Sequence
from pathlib import Path

from sirag.notation import Record
from sirag.referee.report import Report
from sirag.web.inbox.files import examining, leaves, photo_reading, reconciling
from sirag.web.inbox.files.copies import Copy
from sirag.words import WordList


def unpack(name: str, path: Path) -> list[leaves.Leaf]:
    return leaves.unpack(name, path)


def examine(
    leaf: leaves.Leaf, strings: Sequence[str], words: WordList, with_outlines: bool
) -> list[examining.Find]:
    return examining.examine(leaf, strings, words, with_outlines)


def examine_again(kept: examining.Find, strings: Sequence[str], words: WordList) -> examining.Find:
    return examining.examine_again(kept, strings, words)


def reconcile(
    photos: Sequence[bytes],
    copies: Sequence[Copy],
    stored: Record,
    words: WordList,
    read_alone: Sequence[Copy],
    progress: Callable[[float], None],
) -> reconciling.Account:
    return reconciling.reconcile(photos, copies, stored, words, progress, read_alone)


def refereed(copy: Copy, stored: Record, words: WordList) -> Report:
    return copy.refereed(stored, words)


def first_look(picture: bytes, stored: Record, words: WordList) -> photo_reading.FirstLook:
    return photo_reading.first_look(picture, stored, words)
