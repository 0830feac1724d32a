"""The question of who moved first in a game played elsewhere, and the arbiter's answer to it."""

from dataclasses import replace

from sirag.language import _
from sirag.rules import Player
from sirag.web.desk.actions.folders import folder_of, touch
from sirag.web.desk.actions.locking import forget_prints, locked
from sirag.web.desk.models import Contest, Pairing, Piece
from sirag.web.games import ledger
from sirag.web.games.actions import results
from sirag.web.games.refusals import Refused
from sirag.web.inbox.files.copies import Copy
from sirag.web.inbox.files.senders import Verdict, verdict_on

_QUESTIONS = (Verdict.SWAPPED, Verdict.UNCHECKED)


def players_of(pairing: Pairing) -> dict[Player, int]:
    return {seat: entry.pk for seat, entry in pairing.entries.items()}


def are_in_question(pairing: Pairing) -> bool:
    return any(copy.verdict in _QUESTIONS for copy in _copies(pairing).values())


def settle(contest: Contest, number: int, first: int) -> None:
    """Entry `first` made the first move of pairing `number`, so they are red from now on."""
    with locked(contest) as contest:
        pairing = contest.pairings.get(pk=number)
        if first not in players_of(pairing).values():
            raise Refused(_("The game has changed meanwhile. Look at it again."))
        with ledger.locked(str(pairing.game_id)) as state:
            if first != pairing.a_id:
                results.swap_seats(state)
                assert pairing.b
                pairing.a, pairing.b = pairing.b, pairing.a
                pairing.save(update_fields=["a", "b"])
                forget_prints(contest)
            for key, copy in _copies(pairing).items():
                Piece.objects.filter(pk=key).update(copy=_answered(copy, pairing).as_json())
            touch(folder_of(contest, pairing))


def _copies(pairing: Pairing) -> dict[int, Copy]:
    """By the key of their pieces."""
    stored = Piece.objects.filter(folder__pairing=pairing).values_list("pk", "copy")
    return {key: Copy.from_json(copy) for key, copy in stored if copy}


def _answered(copy: Copy, pairing: Pairing) -> Copy:
    """The arbiter's word outweighs the seats that the senders seemed to have."""
    senders, players = copy.senders or [], players_of(pairing)
    if verdict_on(senders, players) is Verdict.SWAPPED:
        senders = [one._replace(seat=None) for one in senders]
    return replace(copy, senders=senders, verdict=verdict_on(senders, players))
