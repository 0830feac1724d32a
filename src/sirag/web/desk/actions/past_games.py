"""Making a game that was played without Sirag, and unmaking it. The contest must be locked."""

from django.db.models import Count, Q

from sirag.contest.rosters import Entrant
from sirag.language import Unusable, _
from sirag.web.desk.actions import players
from sirag.web.desk.actions.locking import forget_prints
from sirag.web.desk.actions.preparing import require_room
from sirag.web.desk.actions.rounds import game_for
from sirag.web.desk.models import MOST_GAMES_A_ROUND, Contest, Entry, Pairing, Round
from sirag.web.games import ledger


def enter_child(contest: Contest, entrant: Entrant) -> Entry:
    players.require_room(contest, 1)
    entry = Entry(
        contest=contest, given=entrant.given, family=entrant.family, came_with_a_game=True
    )
    players.save_new([entry])
    return entry


def game_of(contest: Contest, red: Entry, blue: Entry, string: str) -> Pairing:
    """The one that these two played on this string, which is made if there is none yet."""
    if red == blue:
        raise Unusable(_("A game needs two different children."))
    on_the_string = contest.pairings.filter(string=string)
    if made := on_the_string.filter(a=red, b=blue).first():
        return made
    require_room(contest, 1)
    pairing = Pairing(round=_free_round(contest, red, blue), a=red, b=blue, string=string)
    state = game_for(contest, pairing, shares_string=on_the_string.exists())
    ledger.save_new([state])
    pairing.game = state.stored
    pairing.save()
    forget_prints(contest)
    return pairing


def _free_round(contest: Contest, *entries: Entry) -> Round:
    """The sheets don't tell the rounds. The tables only need each child to be once in each."""
    taken = contest.pairings.filter(Q(a__in=entries) | Q(b__in=entries)).values("round")
    free = contest.rounds.exclude(pk__in=taken).annotate(games=Count("pairings"))
    roomy = free.filter(games__lt=MOST_GAMES_A_ROUND).order_by("number").first()
    return roomy or contest.rounds.create(number=contest.rounds.count() + 1, has_started=True)


def unmake(contest: Contest, pairing: Pairing) -> None:
    """A name that was typed for this game alone goes with it, as it may have been the mistake."""
    entries = list(pairing.entries.values())
    ledger.close(contest.games.filter(pk=pairing.game_id))
    pairing.delete()
    for entry in entries:
        is_only_a_name = entry.entrant == Entrant(entry.given, entry.family, None, "", "", "")
        if entry.came_with_a_game and is_only_a_name and not entry.pairings.exists():
            recipient = entry.recipient
            entry.delete()
            if recipient:
                recipient.delete()
    players.tell_namesakes_apart(contest)
    forget_prints(contest)
