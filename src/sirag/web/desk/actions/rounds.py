"""Starting prepared rounds, discarding them, and cancelling one that has started."""

from collections import Counter

from django.db import transaction
from django.utils import timezone

from sirag.language import _
from sirag.rules import Player
from sirag.web.desk.actions.contests import arbiter_contact, game_settings
from sirag.web.desk.actions.locking import delete_strays, forget_prints, locked
from sirag.web.desk.actions.strings import stop_judging
from sirag.web.desk.dossiers import Situation, dossiers
from sirag.web.desk.models import Contest, Entry, Pairing, Round, Way
from sirag.web.desk.planning import own_last_day
from sirag.web.games import ledger
from sirag.web.games.actions.starting import new_game
from sirag.web.games.models import Role, Seat, StoredGame
from sirag.web.games.refusals import Refused
from sirag.web.games.state import State
from sirag.web.storage import in_batches


def start_prepared(contest: Contest, seen: int | None = None) -> None:
    """`seen` is the key of the first round that the arbiter was shown, perhaps in an old tab."""
    with locked(contest) as contest:
        prepared = _prepared(contest, seen)
        last_day = own_last_day(prepared[0])
        for one in prepared:
            one.own_last_day = last_day
            _start(contest, one)
        stop_judging(contest)
        forget_prints(contest)


def discard_prepared(contest: Contest, seen: int) -> None:
    with locked(contest) as contest:
        for one in reversed(_prepared(contest, seen)):
            one.delete()
        stop_judging(contest)


def _prepared(contest: Contest, seen: int | None) -> list[Round]:
    if not (rounds := list(contest.rounds.filter(has_started=False))):
        raise Refused(_("No round is waiting: it has just been started or discarded."))
    if seen not in (None, rounds[0].pk):
        raise Refused(_("The pairs have changed since you saw them. Look at them again."))
    return rounds


def _start(contest: Contest, prepared: Round) -> None:
    """Nobody can reach the games until the last step, which gives them to the round at once."""
    pairings = list(prepared.pairings.exclude(b=None).select_related("a", "b"))
    uses = Counter(pairing.string for pairing in pairings)
    games = [game_for(contest, one, shares_string=uses[one.string] > 1) for one in pairings]
    in_batches(ledger.save_new, games, 10)
    for pairing, state in zip(pairings, games, strict=True):
        pairing.game = state.stored
    with transaction.atomic():
        # The same as `bulk_update`, in a quarter of the time.
        Pairing.objects.bulk_create(
            pairings, update_conflicts=True, unique_fields=["id"], update_fields=["game"]
        )
        prepared.has_started = True
        prepared.save(update_fields=["has_started", "own_last_day"])


def game_for(contest: Contest, pairing: Pairing, shares_string: bool) -> State:
    def seat(player: Player, entry: Entry) -> Seat:
        way = entry.way or contest.way
        return Seat(
            role=player,
            name=str(entry),
            on_paper=way != Way.SERVER,
            by_link=way == Way.LINK,
            recipient_id=entry.recipient_id,
        )

    assert pairing.b
    stored = StoredGame(
        string=pairing.string,
        first_day=max(contest.first_day, timezone.localdate()),
        last_day=pairing.round.last_day_in(contest),
        round_number=pairing.round.number,
        word_list=contest.word_list,
        shares_string=shares_string,
        **game_settings(contest),
    )
    arbiter = Seat(role=Role.ARBITER, recipient_id=contest.recipient_id, **arbiter_contact(contest))
    return new_game(stored, [seat(Player.A, pairing.a), seat(Player.B, pairing.b), arbiter])


def cancel(contest: Contest, number: int) -> None:
    """The last round, if it was started by mistake."""
    with locked(contest) as contest:
        last = contest.rounds.last()
        if not last or last.number != number:
            raise Refused(_("Only the last round can be cancelled."))
        games = StoredGame.objects.filter(pairing__round=last)
        known = dossiers(contest, contest.pairings.filter(round=last))
        for dossier in known:
            dossier.require_read()
            dossier.require_filed()
        with transaction.atomic():
            has_news = any(one.situation is not Situation.UNHEARD_OF for one in known)
            if has_news or not ledger.cancel_unplayed(games):
                raise Refused(
                    _("A round can be cancelled only before anything has been played in it.")
                )
            last.delete()
        delete_strays(contest)
        forget_prints(contest)
