"""All that has come in for a game, as one account of it. The order of arrival plays no part."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from sirag.language import _, ngettext
from sirag.notation import Record
from sirag.referee.findings import Kind
from sirag.referee.replay import Row
from sirag.referee.report import Report
from sirag.rules import Game, Player
from sirag.rules.ending import Ending
from sirag.web.inbox.files.copies import Copy, is_sound
from sirag.web.inbox.files.differences import first_difference
from sirag.web.inbox.files.photo_reading import copies_in
from sirag.web.inbox.files.senders import Verdict
from sirag.words import WordList


class Account(NamedTuple):
    copy: Copy
    """The one that goes furthest, with its rivals, and a caution for whatever speaks against it."""
    game: Game
    problems: list[str]
    """Why the arbiter must look at it. With none, one press accepts a game that is over."""
    unknown_words: list[str]
    confirmed: Mapping[Player, bool]
    """By link. Each is true, for “only reported”: anyone can make a link in either's name."""


class _Witness(NamedTuple):
    copy: Copy
    report: Report

    @property
    def game(self) -> Game:
        return self.report.record.game

    @property
    def rows(self) -> list[Row]:
        """Without a resignation that only the desk's own record of the game has."""
        resigns = any(row.resigner for row in self.copy.rows)
        return [row for row in self.report.rows if resigns or not row.claim.resigner]

    @property
    def merit(self) -> tuple[object, ...]:
        """A game that is played out comes first. Ties go by the content, never by the arrival."""
        game, unread = self.game, self.report.unread
        is_played_out = bool(game.result and game.result.ending is Ending.OUT)
        return (
            bool(game.result or unread),
            is_played_out and is_sound(self.report),
            len(game.turns) + unread,
            is_sound(self.report),
            -len(self.report.findings),
            self.copy.link.revision if self.copy.link else 0,
            str(self.copy.as_json()),
        )

    def sorted_copy(self, cautions: Sequence[str], stored: Record) -> Copy:
        """Its rows in their turns, with its own cautions after those given."""
        cautions = [*cautions, *self.copy.cautions, *_unusual(self, stored)]
        rows = [row.claim for row in self.rows]
        return replace(self.copy, rows=rows, is_sorted=True, cautions=list(dict.fromkeys(cautions)))


def reconcile(
    photos: Sequence[bytes],
    copies: Sequence[Copy],
    stored: Record,
    words: WordList,
    progress: Callable[[float], None],
    read_alone: Sequence[Copy] = (),
) -> Account:
    """`read_alone` has the copies of those photos that were read as they came in."""
    sheets = read_alone
    if len(read_alone) < len(photos) or _may_help_each_other(read_alone, stored, words):
        sheets = copies_in(photos, stored, words, progress)
    found = [*(replace(one, is_sheet=True) for one in sheets), *copies]
    witnesses = [_Witness(one, one.refereed(stored, words)) for one in found]
    witnesses.sort(key=lambda one: one.merit, reverse=True)
    best, *others = witnesses
    rivals = _rivals(best, others, stored)
    cautions = [
        *_about_the_senders(witnesses, stored),
        *_about_the_rivals(best, rivals),
        *_about_the_rest(best, others, stored),
    ]
    copy = replace(
        best.sorted_copy(cautions, stored),
        rivals=[replace(one.sorted_copy(cautions, stored), parts_at=at) for at, one in rivals],
    )
    report = copy.refereed(stored, words)
    problems = _problems_of(copy, report)
    alike = [one.copy for one in witnesses if one.game == best.game]
    problems += _about_the_ending(best.game, alike, stored)
    confirmed = {player: True for one in alike if one.link for player in one.link.confirmed}
    return Account(copy, best.game, problems, report.unknown_words, confirmed)


def _may_help_each_other(sheets: Sequence[Copy], stored: Record, words: WordList) -> bool:
    return len(sheets) > 1 and not all(is_sound(one.refereed(stored, words)) for one in sheets)


def _problems_of(copy: Copy, report: Report) -> list[str]:
    if not copy.rows:
        return list(copy.cautions) or [_("No move was read.")]
    if is_sound(report):
        return []
    # Most games have words that the unofficial list lacks, so those are no reason to look.
    notes = [note for note in report.notes if note.kind is not Kind.WORD]
    return replace(report, notes=notes).summary()


def _rivals(
    best: _Witness, others: Sequence[_Witness], stored: Record
) -> list[tuple[int, _Witness]]:
    """One for each other way of telling the game, with the place at which it parts from `best`."""
    rivals: list[tuple[int, _Witness]] = []
    for other in others:
        at = first_difference(best.rows, other.rows)
        # The arbiter has saved these very moves, so she has dealt with a slip in writing them.
        is_settled = other.game == best.game == stored.game
        is_new = all(first_difference(one.rows, other.rows) is not None for _at, one in rivals)
        if at is not None and is_new and not is_settled:
            rivals.append((at, other))
    return rivals


def _about_the_senders(witnesses: Sequence[_Witness], stored: Record) -> Iterator[str]:
    verdicts = {one.copy.verdict for one in witnesses}
    names = {"red": stored.name(Player.A), "blue": stored.name(Player.B)}
    if Verdict.SWAPPED in verdicts:
        yield _(
            "Were the colours swapped? %(red)s was to move first, but it seems that %(blue)s did.",
            **names,
        )
    elif Verdict.UNCHECKED in verdicts:
        yield _("Did %(red)s move first? This came in before Sirag checked the colours.", **names)
    if Verdict.OTHERS in verdicts:
        yield _("Is this their game? Moves in it seem to come from another player of the contest.")


def _about_the_rivals(best: _Witness, rivals: Sequence[tuple[int, _Witness]]) -> Iterator[str]:
    if not rivals:
        return
    turn = min(at for at, _rival in rivals) // 2 + 1
    if best.copy.is_sheet and all(one.copy.is_sheet for _at, one in rivals):
        yield _("The sheets differ from turn %(turn)d on.", turn=turn)
    else:
        yield _("The copies of this game differ from turn %(turn)d on.", turn=turn)


def _about_the_rest(best: _Witness, others: Sequence[_Witness], stored: Record) -> Iterator[str]:
    """What speaks against `best` in the copies that have its moves, its first ones, or none."""
    for other in others:
        is_a_rival = first_difference(best.rows, other.rows) is not None
        if not is_a_rival or other.game == best.game:
            yield from other.copy.cautions
            yield from _unusual(other, stored)
        has_a_slip = any(one.kind is not Kind.UNSURE for one in other.report.findings)
        if has_a_slip and not (is_a_rival or best.report.findings or best.game == stored.game):
            yield _("Another copy of this game has a slip, or could not be read for sure.")


def _unusual(witness: _Witness, stored: Record) -> Iterator[str]:
    """What the players have agreed among themselves, or claim that the arbiter has."""
    copy = witness.copy
    if copy.rulings > len(stored.rulings):
        yield _("It holds a ruling that was not given at this desk, which was left out.")
    if words := [word for word in copy.admitted if word not in stored.admitted]:
        yield _("The players have admitted these words: %(words)s.", words=", ".join(words))
    if copy.as_played and not stored.as_played:
        yield _("The players went on with letters that were taken wrongly.")
    pairs = zip(witness.game.turns, stored.game.turns, strict=False)
    if turn := next((own.number for own, saved in pairs if str(own) != str(saved)), None):
        yield _("From turn %(turn)d it differs from the moves that are saved here.", turn=turn)


def _about_the_ending(game: Game, copies: Sequence[Copy], stored: Record) -> Iterator[str]:
    """Anyone can type a resignation or six passes, so a game that ends so is looked at."""
    moves = len(game.turns)
    if game.resigner:
        ending = ngettext(
            "It ends with %(name)s resigning, after %(num)d move.",
            "It ends with %(name)s resigning, after %(num)d moves.",
            moves,
            name=stored.name(game.resigner),
        )
    elif game.result and game.result.ending is Ending.PASSES:
        ending = _("It ends with six passes, at turn %(turn)d.", turn=game.turns[-1].number)
    else:
        return
    confirmed = sorted({player for one in copies for player in one.confirmers})
    if names := ", ".join(map(stored.name, confirmed)):
        yield ending + " " + _("Reported as having confirmed: %(names)s.", names=names)
    else:
        yield ending + " " + _("Sirag has seen no confirmation.")
