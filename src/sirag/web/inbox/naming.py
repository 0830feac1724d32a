"""In a contest made from its sheets: the arbiter says who played, which makes the games."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.db import transaction

from sirag.language import Unusable, _
from sirag.rules import Player
from sirag.web.desk.actions import past_games
from sirag.web.desk.actions.locking import delete_strays, locked
from sirag.web.desk.dossiers import unfiled_games
from sirag.web.desk.models import Contest, Entry, Piece
from sirag.web.desk.typed_names import child_named, children_like, children_within, entrant_named
from sirag.web.games.refusals import Refused
from sirag.web.inbox import filing
from sirag.web.inbox.gathering import Bundle, bundles
from sirag.web.pages.fields import NAME_LENGTH


@dataclass
class Answer:
    """Who played the game of one bundle."""

    key: str
    names: Sequence[str]
    """Red's first."""
    questioned: str = ""
    """The names that she was last asked about."""
    problem: str = ""


class _Question(Unusable):
    """The names may be a slip, so they are taken only when she gives them again."""


def children_of(contest: Contest) -> list[Entry]:
    return [entry for entry in contest.roster if not entry.is_erased]


def proposal(bundle: Bundle, entries: Sequence[Entry]) -> Answer:
    """A name written on a copy comes before a sender's, and one of the roster before either."""
    told = [one.names for one in bundle.outlines] + [one.senders for one in bundle.outlines]

    def proposed(seat: Player) -> str:
        names = [one[seat] for one in told if seat in one]
        fitting = (children_within(name, entries) for name in names)
        known = [str(children[0]) for children in fitting if len(children) == 1]
        return next(iter(known + names), "")

    return Answer(bundle.key, list(map(proposed, Player)))


def name_games(contest: Contest, answers: Sequence[Answer]) -> int:
    """Gives how many are named. An answer that can't be taken gets its `problem`."""
    with locked(contest) as contest:
        waiting = {str(piece.pk): one for one in bundles(contest) for piece in one.pieces}
        count = 0
        for answer in answers:
            # A copy that has joined since she saw the page comes along. A second press finds none.
            found = [waiting.get(number) for number in answer.key.split(".")]
            if not (bundle := found[0]) or any(one is not bundle for one in found):
                continue
            try:
                count += _name(contest, bundle, answer)
            except (Unusable, Refused) as problem:
                answer.problem = str(problem)
                if isinstance(problem, _Question):
                    answer.questioned = " – ".join(answer.names)
        return count


@transaction.atomic
def _name(contest: Contest, bundle: Bundle, answer: Answer) -> bool:
    pieces = list(unfiled_games(contest).filter(pk__in=[one.pk for one in bundle.pieces]))
    if not (pieces and any(answer.names)):
        return False
    if not all(any(map(str.isalpha, name)) for name in answer.names):
        raise Unusable(_("Write both names."))
    is_confirmed = answer.questioned == " – ".join(answer.names)
    if not is_confirmed:
        _question_new_names(answer.names, children_of(contest))
    red, blue = (_child(contest, name) for name in answer.names)
    if (
        not is_confirmed
        and contest.pairings.filter(a=blue, b=red, string=pieces[0].string).exists()
    ):
        raise _Question(
            _(
                "These two have a game on this string already, which the other began. "
                "If this is that game, swap the names. If it is another, save again."
            )
        )
    pairing = past_games.game_of(contest, red, blue, pieces[0].string)
    for piece in pieces:
        filing.put(piece, pairing)
    return True


def _question_new_names(names: Sequence[str], entries: Sequence[Entry]) -> None:
    questions = [
        _("Is “%(name)s” %(known)s?", name=name, known=" / ".join(map(str, like[:3])))
        for name in names
        if not child_named(name, entries) and (like := children_like(name, entries))
    ]
    if questions:
        advice = _("If so, choose the name from the list. If it is another child, save again.")
        raise _Question(" ".join([*questions, advice]))


def _child(contest: Contest, name: str) -> Entry:
    if known := child_named(name, children_of(contest)):
        return known
    if len(name) > NAME_LENGTH:
        raise Unusable(_("A name has at most %(most)d characters.", most=NAME_LENGTH))
    return past_games.enter_child(contest, entrant_named(name))


def set_apart(contest: Contest, number: int) -> None:
    """A copy that was joined to another game's. Naming the same two players joins them again."""
    with locked(contest) as contest:
        unfiled_games(contest).filter(pk=number).update(is_apart=True)


def take_apart(contest: Contest, number: int) -> None:
    """The game goes, with its result, and its copies wait for their players again."""
    with locked(contest) as contest:
        if not (pairing := contest.pairings.filter(pk=number).first()):
            return
        if filing.has_an_erased_player(pairing):
            raise Refused(_("This player's data have been erased."))
        with transaction.atomic():
            for piece in Piece.objects.filter(folder__pairing=pairing):
                filing.set_aside(contest, piece, _("You took it out of a game."))
            past_games.unmake(contest, pairing)
        delete_strays(contest)
