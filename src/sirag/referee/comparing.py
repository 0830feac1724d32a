"""Two copies of a game: where they first differ, and which is right."""

from dataclasses import dataclass, replace
from itertools import count

from sirag.language import _
from sirag.notation.formats.sheet_code import check_code
from sirag.referee.findings import Finding, Kind
from sirag.referee.report import Report
from sirag.referee.wording import outcome
from sirag.rules import Player


@dataclass(frozen=True)
class Comparison:
    same: bool
    sentences: list[str]
    turn: int | None = None
    player: Player | None = None
    right: int | None = None
    """0 for the first copy and 1 for the second; None where the rules can't tell."""
    is_clean: bool = False
    """The copies agree, and each is clean: the only ground for green."""


def compare(copies: tuple[Report, Report], titles: tuple[str, str]) -> Comparison:
    found = _compared(copies, titles)
    unread, cautions = [], []
    for title, copy in zip(titles, copies, strict=True):
        summary = [] if copy.is_clean else [f"{title}: {one}" for one in copy.summary()]
        unread += summary[: copy.stopped]
        cautions += summary[copy.stopped :] if found.same else []
    sentences = [*unread, *found.sentences, *cautions]
    is_clean = found.same and all(copy.is_clean for copy in copies)
    return replace(found, sentences=sentences, is_clean=is_clean)


def _compared(copies: tuple[Report, Report], titles: tuple[str, str]) -> Comparison:
    first, second = (copy.record.game for copy in copies)
    if first.string != second.string:
        return _strings_differ(copies, titles)
    for index in count():
        if _written(copies[0], index) != _written(copies[1], index):
            return _turns_differ(copies, titles, index)
        if index >= len(first.turns):
            break
    if check_code(first) != check_code(second):
        sentences = [_("The moves are the same, but the rulings or the end differ.")]
        for title, copy in zip(titles, copies, strict=True):
            scores = " – ".join(map(str, copy.record.game.totals.values()))
            sentences.append(f"{title}: {scores}. {outcome(copy.record)}".strip())
        return Comparison(False, sentences)
    if any(copy.stopped for copy in copies):
        sentences = [_("Up to there the copies agree. The rest was not compared.")]
    else:
        sentences = [_("The copies agree. Their check code is %(code)s.", code=check_code(first))]
    sentences += [
        _("Both have this slip in turn %(turn)d: %(slip)s", turn=one.turn, slip=one.in_full)
        for one in copies[0].findings
        if one.kind is not Kind.UNSURE
    ]
    sentences += [
        f"{title}: {copy.located(one)}"
        for title, copy in zip(titles, copies, strict=True)
        for one in copy.findings
        if one.kind is Kind.UNSURE
    ]
    return Comparison(True, sentences)


def _slips(copy: Report, index: int) -> list[Finding]:
    return [one for one in copy.findings if one.index == index and one.kind is not Kind.UNSURE]


def _written(copy: Report, index: int) -> object:
    turns = copy.record.game.turns[index : index + 1]
    slips = [(one.kind, one.found if turns else None) for one in _slips(copy, index)]
    return [(turn.placement and turn.placement.new, turn.drawn) for turn in turns], slips


def _fewer(faults: list[int]) -> int | None:
    return None if faults[0] == faults[1] else faults.index(min(faults))


def _strings_differ(copies: tuple[Report, Report], titles: tuple[str, str]) -> Comparison:
    strings = [copy.record.game.string.tiles for copy in copies]
    at = next(at for at, (one, other) in enumerate(zip(*strings, strict=True)) if one != other)
    sentences = [_("The strings first differ at tile %(number)d.", number=at + 1)]
    sentences += [
        f"{title}: {one[at : at + 10]}…" for title, one in zip(titles, strings, strict=True)
    ]
    right = _fewer([len(copy.findings) for copy in copies])
    if right is None:
        sentences.append(_("Check them against the string that the arbiter gave."))
    else:
        sentences.append(_("The moves fit the string in %(copy)s better.", copy=titles[right]))
    return Comparison(False, sentences, right=right)


def _turns_differ(copies: tuple[Report, Report], titles: tuple[str, str], index: int) -> Comparison:
    number, player = index // 2 + 1, list(Player)[index % 2]
    name = copies[0].record.names.get(player) or copies[1].record.name(player)
    sentences = [_("The copies first differ at turn %(turn)d of %(name)s.", turn=number, name=name)]
    faults = []
    for title, copy in zip(titles, copies, strict=True):
        slips, turns = _slips(copy, index), copy.record.game.turns[index : index + 1]
        said = [one.in_full for one in slips] or [str(turn) for turn in turns]
        sentences.append(f"{title}: " + (" ".join(said) or _("This turn is not there yet.")))
        faults.append(2 * len(slips) if said else 1)
        doubts = (one for one in copy.findings if one.index == index and one.kind is Kind.UNSURE)
        sentences += [f"{title}: {one.message}" for one in doubts]
    right = _fewer(faults)
    if right is None and not any(faults):
        # Both moves can be played, so only the later ones can show which was.
        later = [[one for one in copy.findings if one.index > index] for copy in copies]
        right = _fewer([sum(one.kind is not Kind.WORD for one in found) for found in later])
    if sorted(faults) == [0, 1]:
        sentences.append(_("Up to there they agree: one copy is only behind the other."))
    elif right is not None and not faults[right]:
        sentences.append(_("%(copy)s is right.", copy=titles[right]))
    elif any(faults):
        right = None
        sentences.append(_("Neither copy has this turn right."))
    else:
        sentences.append(_("Both can be played: ask %(name)s which one was sent.", name=name))
    return Comparison(False, sentences, number, player, right)
