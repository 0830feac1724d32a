"""Taking children's names out of what stays when they are erased, or their contest is deleted."""

from django.dispatch import Signal

from sirag.contest.mentions import Mentions
from sirag.language import _
from sirag.rules import Player
from sirag.web.desk.models import Contest, Entry, Pairing
from sirag.web.games.actions import rematches
from sirag.web.games.actions.rewriting import rewrite_reasons
from sirag.web.games.models import Seat
from sirag.words.shelf import common_words

striking = Signal()
"""Sent with an `entry` and its `mentions`, for higher layers to strike from what they keep."""


def strike(entry: Entry) -> None:
    """A ruling or a file in any of the contest's games may tell of the child."""
    contest = entry.contest
    others = contest.entries.filter(is_erased=False).exclude(pk=entry.pk)
    contacts = (entry.email, entry.phone, *entry.seats.values_list("phone", flat=True))
    people = (*(one.full_name for one in others), contest.arbiter_name)
    mentions = Mentions(entry.full_name, contacts, people, common_words())
    subjects = {one.game_id: subjects_of(one, entry) for one in contest.pairings}

    def struck(game_id: str, reason: str) -> str:
        return mentions.struck(reason, subjects.get(game_id, ()))

    rewrite_reasons(contest.games, struck)
    rewrite_reasons(rematches.later_games(contest.seats), struck)
    striking.send(Entry, entry=entry, mentions=mentions)


def subjects_of(pairing: Pairing | None, erased: Entry | None = None) -> list[str]:
    """Whose a shared name is taken to be, in a text about this game. In the child's own, theirs."""
    players = list(pairing.entries.values()) if pairing else []
    return [] if erased in players else [one.full_name for one in players]


def strike_from_rematches(contest: Contest) -> None:
    """They are the children's own games, which go on without the names that the contest gave."""

    def struck(game_id: str, reason: str) -> str:
        names = Seat.objects.filter(game=game_id, role__in=Player).values_list("name", flat=True)
        return Mentions(" ".join(names), (), (), common_words()).struck(reason)

    rewrite_reasons(rematches.later_games(contest.seats), struck)
    for number, player in enumerate(Player, start=1):
        rematches.rename(contest.seats.filter(role=player), _("Player %(number)d", number=number))
