"""All that has come in for a game, as one account of it."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from sirag.language import _
from sirag.notation import Record
from sirag.referee.report import Report
from sirag.rules import Game, Player
from sirag.web.inbox.files.copies import Copy, Sending, is_sound
from sirag.web.inbox.files.photo_reading import copies_in
from sirag.words import WordList


class Account(NamedTuple):
    copy: Copy
    """The one that goes furthest, with a caution for whatever speaks against it."""
    game: Game
    problems: list[str]
    """Empty if it is sound and sure."""
    unknown_words: list[str]
    confirmed: Mapping[Player, bool]
    """By link; true while that is only reported."""


class _Witness(NamedTuple):
    copy: Copy
    report: Report

    @property
    def game(self) -> Game:
        return self.report.record.game

    @property
    def merit(self) -> tuple[int, ...]:
        revision = self.copy.link.revision if self.copy.link else 0
        has_ended = bool(self.game.result or self.report.unread)
        return has_ended, len(self.game.turns) + self.report.unread, is_sound(self.report), revision


def reconcile(
    photos: Sequence[bytes],
    copies: Sequence[Copy],
    stored: Record,
    words: WordList,
    progress: Callable[[float], None],
) -> Account:
    """Photos and copies start with the newest."""
    found = [*(copies_in(photos, stored, words, progress) if photos else ()), *copies]
    witnesses = _still_valid([_Witness(one, one.refereed(stored, words)) for one in found])
    best = max(witnesses, key=lambda one: one.merit)
    others = [one for one in witnesses if one is not best]
    cautions = [*best.copy.cautions, *_unusual(best, stored), *_against(best, others, stored)]
    rows = [row.claim for row in best.report.rows]
    copy = replace(best.copy, rows=rows, is_sorted=True, cautions=list(dict.fromkeys(cautions)))
    report = copy.refereed(stored, words)
    problems = [] if is_sound(report) else report.summary() if rows else list(copy.cautions)
    problems = problems if rows or problems else [_("No move was read.")]
    confirmed = _confirmations(best.game, witnesses)
    return Account(copy, best.game, problems, report.unknown_words, confirmed)


def _still_valid(witnesses: list[_Witness]) -> list[_Witness]:
    """A link from before a correction no longer counts, unless it says how the game ended."""
    links = [one.copy.link for one in witnesses if one.copy.link]

    def is_outdated(own: Sending, game: Game) -> bool:
        newer = (other for other in links if other.revision > own.revision)
        return any(other.sender == own.sender or game.next for other in newer)

    return [
        one for one in witnesses if not (one.copy.link and is_outdated(one.copy.link, one.game))
    ]


def _unusual(best: _Witness, stored: Record) -> Iterator[str]:
    """What the players have agreed among themselves, or claim that the arbiter has."""
    copy = best.copy
    if copy.rulings > len(stored.rulings):
        yield _("It holds a ruling that was not given at this desk, which was left out.")
    if words := [word for word in copy.admitted if word not in stored.admitted]:
        yield _("The players have admitted these words: %(words)s.", words=", ".join(words))
    if copy.as_played and not stored.as_played:
        yield _("The players went on with letters that were taken wrongly.")
    if turn := _first_difference(best.game, stored.game):
        yield _("From turn %(turn)d it differs from the moves that are saved here.", turn=turn)


def _against(best: _Witness, others: Sequence[_Witness], stored: Record) -> Iterator[str]:
    for other in others:
        if turn := _first_difference(best.game, other.game):
            yield _("The copies of this game differ from turn %(turn)d on.", turn=turn)
        elif other.game.result and best.game.result and other.game != best.game:
            yield _("The copies of this game end differently.")
        elif not other.copy.rows:
            yield from other.copy.cautions
        elif other.report.findings and not best.report.findings and best.game != stored.game:
            yield _("Another copy of this game has a slip, or could not be read for sure.")


def _first_difference(one: Game, other: Game) -> int | None:
    pairs = zip(one.turns, other.turns, strict=False)
    return next((own.number for own, theirs in pairs if str(own) != str(theirs)), None)


def _confirmations(game: Game, witnesses: Sequence[_Witness]) -> dict[Player, bool]:
    """A link proves nothing about its sender, until both players have sent the same game."""
    links = [one.copy.link for one in witnesses if one.copy.link and one.game == game]
    own = {link.sender for link in links if link.sender in link.confirmed}
    return {player: own != set(Player) for link in links for player in link.confirmed}
