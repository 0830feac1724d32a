"""From a reading to the game's own moves, and to the standings."""

from collections.abc import Collection

from sirag.notation import Record
from sirag.web import helper
from sirag.web.desk.actions.locking import locked
from sirag.web.desk.models import Contest, Pairing
from sirag.web.games import ledger
from sirag.web.games.actions import results
from sirag.web.games.refusals import Refused
from sirag.web.inbox.files import tasks
from sirag.web.inbox.files.copies import Copy, is_sound
from sirag.web.inbox.models import Reading
from sirag.web.inbox.overview import Case, Pile, piles
from sirag.web.wordlists.store import word_list


def stamp_of(case: Case) -> str:
    """Names a reading as the arbiter saw it, so that a later one is not accepted in its place."""
    assert case.reading
    return f"{case.reading.pk}.{case.reading.revision}"


def accept_ready(contest: Contest, stamps: Collection[str]) -> int:
    """Those that are still ready. Gives how many."""
    with locked(contest) as contest:
        found = piles(contest)
        ready = (*found[Pile.READY], *found[Pile.WORDS])
        return sum(_accept(case) for case in ready if stamp_of(case) in stamps)


def _accept(case: Case) -> bool:
    assert case.reading
    state = ledger.current(str(case.pairing.game_id))
    copy, words = Copy.from_json(case.reading.copy), word_list(state.stored.word_list)
    report = helper.call(tasks.refereed, copy, state.record, words)
    try:
        if is_sound(report) and report.record.game.result:
            accept_moves(case.pairing, report.record, case.reading.version, case.reading)
            return True
        problems = report.summary()
    except Refused as refusal:
        problems = [str(refusal)]
    Reading.objects.filter(pk=case.reading.pk).update(problems=problems)
    return False


def accept_moves(pairing: Pairing, record: Record, version: int, reading: Reading | None) -> None:
    """A link's confirmations hold only for its own game, not for one that was mended."""
    with ledger.locked(str(pairing.game_id)) as state:
        results.accept_moves(state, record, version)
        if reading and list(state.scores) == reading.folder.scores:
            results.confirm_by_link(state, reading.confirmations)
        mark_seen(reading)


def mark_seen(reading: Reading | None) -> None:
    if reading:
        Reading.objects.filter(pk=reading.pk, revision=reading.revision).update(is_seen=True)
