"""Deciding a game's result. Each decision goes by the game as best known."""

from collections.abc import Collection, Mapping
from contextlib import suppress

from sirag.language import _
from sirag.notation import Record
from sirag.rules import Move, Player
from sirag.rules.ruling import Ruling, RulingKind
from sirag.web.desk.actions.locking import locked
from sirag.web.desk.dossiers import (
    Dossier,
    Situation,
    dossier_of,
    dossiers,
    still_reading,
    waiting_uploads,
)
from sirag.web.desk.models import Contest, Pairing, Reading
from sirag.web.games import ledger
from sirag.web.games.actions import mediation, results
from sirag.web.games.actions.common import require_version
from sirag.web.games.events import move_from
from sirag.web.games.refusals import Refused
from sirag.web.games.state import State
from sirag.web.games.summary import Scores

_RESTING_ON_THE_MOVES = (RulingKind.CLOSE, RulingKind.AWARD, RulingKind.ADJUST)
_USED_UP = {"is_seen": True, "moves": [], "resigner": "", "scores": None, "is_over": False}


def accept(pairing: Pairing, version: int) -> None:
    with ledger.locked(str(pairing.game_id)) as state:
        results.accept(state, version)


def accept_scores(pairing: Pairing, scores: Scores, version: int) -> None:
    with ledger.locked(str(pairing.game_id)) as state:
        results.accept_scores(state, scores, version)


def accept_moves(pairing: Pairing, record: Record, version: int, reading: Reading | None) -> None:
    """As the arbiter has mended them. What has come in takes the place of her own ending."""
    with ledger.locked(str(pairing.game_id)) as state:
        require_version(state, version)
        if reading:
            results.lift_ending(state)
        results.accept_moves(state, record, state.version)
        if reading:
            _use_up(reading, state)


def mark_seen(pairing: Pairing, reading: Reading) -> None:
    """Moves that the ledger lacks are kept: they count again if the game's ending is undone."""
    dossier = dossier_of(pairing)
    adds_moves = dossier.is_ahead or len(reading.moves) > dossier.game.summary.moves
    _update(reading, {"is_seen": True} if adds_moves else _USED_UP)


def accept_ready(contest: Contest, stamps: Collection[str], last_upload: int = 0) -> int:
    """Those that are still ready, and as the arbiter saw them. Gives how many are accepted.

    Her page has warned of the files up to `last_upload`, so those need not be waited for. If one
    tells a game otherwise, the game is hers to look at again, as for a file that comes next day.
    """
    with locked(contest) as contest:
        has_unseen_files = waiting_uploads(contest).filter(pk__gt=last_upload).exists()
        count = 0
        for dossier in dossiers(contest):
            if not (dossier.reading and dossier.reading.stamp in stamps):
                continue
            if dossier.situation is Situation.ACCEPTED:
                count += 1
            elif dossier.situation is Situation.READY:
                if has_unseen_files:
                    raise still_reading()
                # A move or a ruling has come between, and the game is left as it is.
                with suppress(Refused):
                    secure(dossier)
                    count += 1
        return count


def secure(dossier: Dossier) -> None:
    """Saves in the ledger what is known for sure, and accepts a clear result.

    The contest must be locked.
    """
    if dossier.doubts or not (dossier.is_ahead or dossier.has_clear_result):
        return
    with ledger.locked(dossier.game.pk) as state:
        _catch_up(state, dossier)
        if dossier.has_clear_result:
            results.accept(state, state.version)
        if dossier.news:
            _use_up(dossier.news, state)


def forfeit(dossier: Dossier, leavers: Collection[Player]) -> None:
    """Ends an unfinished game whose players have left. One that is in doubt waits.

    The contest must be locked.
    """
    if not dossier.is_sure:
        return
    secure(dossier)
    with ledger.locked(dossier.game.pk) as state:
        if len(leavers) == len(Player):
            ruling = Ruling(RulingKind.CLOSE, _("Both players have left the contest."))
        else:
            reason = _("Whoever withdraws from the contest loses their unfinished games.")
            ruling = Ruling(RulingKind.AWARD, reason, next(iter(leavers)).partner)
        results.end_if_unfinished(state, ruling)


def end_abandoned(pairing: Pairing) -> None:
    """A game that was in doubt when its player left, and has turned out to be unfinished."""
    with locked(pairing.round.contest):
        dossier = dossier_of(pairing)
        dossier.require_sure()
        if dossier.situation is not Situation.ABANDONED:
            raise Refused(_("The game has changed meanwhile. Look at it again."))
        forfeit(dossier, dossier.leavers)


def prepare_for(ruling: Ruling, state: State, dossier: Dossier) -> None:
    """Adds to the state the moves that have come in, if the ruling rests on them."""
    if ruling.kind not in _RESTING_ON_THE_MOVES or state.is_archived:
        return
    dossier.require_sure()
    if ruling.kind is RulingKind.CLOSE and dossier.situation is Situation.READY:
        raise Refused(_("What has come in shows that this game is finished. Accept its result."))
    if dossier.is_ahead:
        _catch_up(state, dossier)


def rule(
    pairing: Pairing, ruling: Ruling, events: int, revision: int | None, move: Move | None
) -> None:
    """`events` and `revision` are the game's and its folder's, when the ruling was previewed."""
    with locked(pairing.round.contest):
        dossier = dossier_of(pairing)
        with ledger.locked(dossier.game.pk) as state:
            if events != len(state.history) or revision not in (None, dossier.revision):
                raise Refused(_("The game has changed meanwhile. Look at it again."))
            prepare_for(ruling, state, dossier)
            if dossier.news and ruling.kind in _RESTING_ON_THE_MOVES and not dossier.doubts:
                _use_up(dossier.news, state)
            mediation.give(state, ruling, move)


def _catch_up(state: State, dossier: Dossier) -> None:
    require_version(state, dossier.game.summary.version)
    if not (dossier.news and dossier.is_ahead):
        return
    game = state.game.rewound(0)
    for facts in dossier.news.moves:
        game = game.make(move_from(facts))
    if dossier.news.resigner and game.next:
        game = game.resign(Player(dossier.news.resigner))
    results.enter_moves(state, Record(game))


def _use_up(reading: Reading, state: State) -> None:
    """The ledger holds its moves now. A link's confirmations hold only for the link's own game."""
    if state.scores == reading.totals:
        results.confirm_by_link(state, reading.confirmations)
    _update(reading, _USED_UP)


def _update(reading: Reading, columns: Mapping[str, object]) -> None:
    """Unless the folder has been read again meanwhile."""
    Reading.objects.filter(pk=reading.pk, revision=reading.revision).update(**columns)
