"""A game's history, in sentences."""

from datetime import date

from sirag.contest.pace import day_of
from sirag.language import _, ngettext
from sirag.notation import Record
from sirag.referee.wording import describe_ruling
from sirag.rules import Game, Player
from sirag.web.games.actions.presence import phrases
from sirag.web.games.events import (
    Happening,
    Moment,
    Proposal,
    absence_from,
    proposal_from,
    ruling_from,
)
from sirag.web.games.models import EventKind, Seat
from sirag.web.pages.dates import day


def tell(moment: Moment, record: Record) -> str:
    event = moment.event
    if event.kind == EventKind.RULED:
        return f"{_('Arbiter')}: {describe_ruling(ruling_from(event.facts), record)}"
    if sentence := _of_the_standing(event, record):
        return sentence
    if event.kind == EventKind.SEATED and event.facts.get("swapped"):
        return _("The arbiter swapped the colours. Earlier lines name each colour's new player.")
    if event.kind == EventKind.SEATED:
        return _of_the_way(event, record.name(Player(event.facts["player"])))
    name = record.name(event.player)
    match event.kind:
        case EventKind.MOVED:
            return f"{name}: {moment.after.last_turn}"
        case EventKind.SAID:
            return f"{name}: {phrases()[event.facts['phrase']]}"
        case EventKind.ASKED:
            return describe_proposal(proposal_from(event), moment.before, record)
        case EventKind.AWAY if days := absence_from(event):
            return describe_absence(name, *days)
        case EventKind.BACK if (days := absence_from(event)) and day_of(event.at) < days.first:
            return _called_off(name, *days)
    return _plain_event(event, name)


def _of_the_way(event: Happening, name: str) -> str:
    if event.facts.get("by_link"):
        return _("%(name)s now plays by link.", name=name)
    if event.facts["on_paper"]:
        return _("%(name)s now plays on paper.", name=name)
    return _("%(name)s now plays here.", name=name)


def _of_the_standing(event: Happening, record: Record) -> str:
    name = record.name(event.player) if event.role in tuple(Player) else _("The arbiter")
    match event.kind:
        case EventKind.HANDED_IN:
            a, b = event.facts["scores"]
            return _("%(name)s handed in a sheet: %(a)d – %(b)d.", name=name, a=a, b=b)
        case EventKind.SET_ASIDE:
            return _("%(name)s set a sheet aside.", name=name)
        case EventKind.ACCEPTED:
            return _("The arbiter has accepted the result.")
        case EventKind.ARCHIVED:
            return _("This contest is over.")
    return ""


def _plain_event(event: Happening, name: str) -> str:
    sentences: dict[str, str] = {
        EventKind.RESIGNED: _("%(name)s resigned.", name=name),
        EventKind.CONFIRMED: _("%(name)s confirmed the scores.", name=name),
        EventKind.AGREED: _("%(name)s agreed to the request.", name=name),
        EventKind.REFUSED: _("%(name)s did not agree.", name=name),
        EventKind.WITHDREW: _("%(name)s withdrew the request.", name=name),
        EventKind.CALLED: _("%(name)s called the arbiter.", name=name),
        EventKind.UNCALLED: _("%(name)s no longer needs the arbiter.", name=name),
        EventKind.APPOINTED: _("%(name)s added an arbiter.", name=name),
        EventKind.WELCOMED: _("%(name)s agreed to the arbiter.", name=name),
        EventKind.DISMISSED: _("%(name)s did not agree to the arbiter.", name=name),
        EventKind.REMATCHED: _("%(name)s wants a rematch.", name=name),
        EventKind.BACK: _("%(name)s is back.", name=name),
        EventKind.LEFT: _("%(name)s took the game on by link.", name=name),
        EventKind.RETURNED: _("%(name)s brought the game back here.", name=name),
    }
    return sentences[event.kind]


def describe_absence(name: str, first: date, last: date) -> str:
    return _(
        "%(name)s is away from %(first)s to %(last)s.", name=name, first=day(first), last=day(last)
    )


def _called_off(name: str, first: date, last: date) -> str:
    days = {"first": day(first), "last": day(last)}
    return _("%(name)s will not be away from %(first)s to %(last)s after all.", name=name, **days)


def describe_proposal(proposal: Proposal, game: Game, record: Record) -> str:
    name = record.name(proposal.asker)
    if proposal.index is None:
        words = ", ".join(proposal.words)
        return _("%(name)s asks to admit %(words)s in this game.", name=name, words=words)
    turn = game.turns[proposal.index]
    facts = {"name": name, "number": turn.number, "old": turn.move, "new": proposal.move}
    if proposal.move is None:
        return _("%(name)s asks to take back %(old)s (turn %(number)d).", **facts)
    return _("%(name)s asks to change %(old)s (turn %(number)d) to %(new)s.", **facts)


def changed_since(moment: Moment, game: Game) -> str:
    """What became of a move, unless it still stands as it was made."""
    if moment.event.kind != EventKind.MOVED:
        return ""
    made, now = moment.after.turns[-1], next(iter(game.turns[len(moment.before.turns) :]), None)
    if str(now) == str(made):
        return ""
    if now and now.move == made.move:
        return _("(now %(message)s)", message=now)
    return _("(no longer in the game)")


def advice_on_silence(seat: Seat, days: int) -> str:
    """For the player who waits."""
    silence = ngettext(
        "%(name)s has not answered for %(num)d day.",
        "%(name)s has not answered for %(num)d days.",
        days,
        name=seat.partner.name,
    )
    advice = _("Tell the arbiter.") if seat.game.arbiter else _("Tell a grown-up.")
    return f"{silence} {advice}"
