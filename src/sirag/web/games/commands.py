"""The commands of `browser/carriers/commands.js` as JSON, each with the action that does it."""

from typing import Annotated, Literal

from django.core.exceptions import ValidationError
from django.forms import EmailField
from pydantic import AfterValidator, BaseModel, ConfigDict, Field
from pydantic.alias_generators import to_camel

from sirag.language import _
from sirag.referee.wording import explain
from sirag.rules import IllegalMove, Move, Player, Position
from sirag.text import tidy
from sirag.web.games.actions import (
    appointing,
    consent,
    leaving,
    mediation,
    playing,
    presence,
    seating,
)
from sirag.web.games.actions.common import Actor
from sirag.web.games.days import LAST_DAY_NUMBER, date_of
from sirag.web.games.ledger import current
from sirag.web.games.models import Seat
from sirag.web.games.refusals import Refused
from sirag.web.games.state import State
from sirag.web.pages.fields import NAME_LENGTH, PhoneField

Day = Annotated[int, Field(ge=0, le=LAST_DAY_NUMBER)]
Line = Annotated[str, Field(max_length=1000), AfterValidator(tidy)]
_LONGEST_EMAIL = 254


class Json(BaseModel):
    """What the app sends. Its names are JavaScript's."""

    model_config = ConfigDict(alias_generator=to_camel, strict=True)


def checked_name(name: str) -> str:
    if not 0 < len(name) <= NAME_LENGTH:
        raise Refused(_("Write a name of at most %(most)d letters.", most=NAME_LENGTH))
    return name


class SentMove(Json):
    position: str = Field(pattern=r"^(|[A-O](1[0-5]|[1-9])|(1[0-5]|[1-9])[A-O])$")
    word: str = Field(pattern=r"^[A-Za-z]{0,15}$")
    drawn: str | None = Field(None, pattern=r"^[A-Z?]{0,7}$")

    @property
    def move(self) -> Move:
        if not self.position:
            return Move(drawn=self.drawn)
        return Move(Position.parse(self.position), self.word, self.drawn)


class Command(Json):
    version: int
    """The one that the child saw."""
    for_partner: bool = False

    def do(self, seat: Seat) -> State:
        raise NotImplementedError

    def actor(self, seat: Seat) -> Actor:
        return Actor(seat, self.for_partner)


class OwnCommand(Command):
    """Nobody can send it for a partner."""

    for_partner: Literal[False] = False


class MakeMove(Command):
    kind: Literal["move"]
    move: SentMove

    def do(self, seat: Seat) -> State:
        seen = State.of(seat.game)
        return playing.make_move(self.actor(seat), self.move.move, self.version, seen)


class Resign(Command):
    kind: Literal["resign"]

    def do(self, seat: Seat) -> State:
        return playing.resign(self.actor(seat), self.version)


class Confirm(Command):
    kind: Literal["confirm"]

    def do(self, seat: Seat) -> State:
        return playing.confirm(self.actor(seat), self.version)


class Correct(Command):
    kind: Literal["correct"]
    index: int
    move: SentMove | None

    def do(self, seat: Seat) -> State:
        move = self.move.move if self.move else None
        return consent.ask_correction(self.actor(seat), self.index, move, self.version)


class Admit(Command):
    """The words are worked out from the move, so that no free text reaches the partner."""

    kind: Literal["admit"]
    move: SentMove

    def do(self, seat: Seat) -> State:
        state, actor = State.of(seat.game), self.actor(seat)
        playing.require_turn(state, actor.player_in(state))
        try:
            turn = state.game.make(self.move.move).turns[-1]
        except IllegalMove as error:
            raise Refused(explain(error)) from None
        return consent.ask_admission(actor, state.vocabulary.unknown(turn.breakdown), self.version)


class Answer(Command):
    kind: Literal["answer"]
    request: int | str
    """The `id` that the snapshot gave it."""
    agrees: bool

    def do(self, seat: Seat) -> State:
        match self.request:
            case int(number):
                return consent.answer(self.actor(seat), number, self.version, self.agrees)
            case "arbiter":
                return appointing.answer(self.actor(seat), self.agrees)
        return seating.answer(seat, str(self.request), self.agrees)


class Withdraw(Command):
    kind: Literal["withdraw"]
    request: int

    def do(self, seat: Seat) -> State:
        return consent.withdraw(self.actor(seat), self.request)


class Absence(Command):
    kind: Literal["away", "back"]
    first: Day
    last: Day

    def do(self, seat: Seat) -> State:
        action = presence.announce_absence if self.kind == "away" else presence.end_absence
        return action(self.actor(seat), date_of(self.first), date_of(self.last))


class Name(Command):
    kind: Literal["name"]
    name: Line

    def do(self, seat: Seat) -> State:
        return seating.rename(seat, checked_name(self.name), self.for_partner)


class Way(Command):
    kind: Literal["way"]
    on_paper: bool

    def do(self, seat: Seat) -> State:
        if self.for_partner:
            return presence.set_guest_on_paper(seat, self.on_paper)
        return presence.set_on_paper(seat.game_id, Player(seat.role), self.on_paper, by=seat.role)


class Say(Command):
    kind: Literal["say"]
    phrase: str

    def do(self, seat: Seat) -> State:
        return presence.say(self.actor(seat), self.phrase)


class Phone(OwnCommand):
    kind: Literal["phone"]
    phone: Line

    def do(self, seat: Seat) -> State:
        try:
            presence.set_phone(seat, PhoneField(required=False).clean(self.phone))
        except ValidationError as error:
            raise Refused(error.messages[0]) from None
        return current(seat.game_id)


class Call(Command):
    kind: Literal["call_arbiter", "withdraw_call"]

    def do(self, seat: Seat) -> State:
        action = mediation.call_arbiter if self.kind == "call_arbiter" else mediation.withdraw_call
        return action(self.actor(seat))


class AddArbiter(OwnCommand):
    kind: Literal["add_arbiter"]
    name: Line
    email: Line = ""

    def do(self, seat: Seat) -> State:
        return appointing.appoint(Actor(seat), checked_name(self.name), self._checked_email())

    def _checked_email(self) -> str:
        try:
            return str(EmailField(required=False, max_length=_LONGEST_EMAIL).clean(self.email))
        except ValidationError:
            raise Refused(_("Write the e-mail address like this: name@example.org.")) from None


class GoByLink(OwnCommand):
    kind: Literal["go_by_link"]

    def do(self, seat: Seat) -> State:
        return leaving.go_by_link(seat, self.version)


class ComeBack(OwnCommand):
    kind: Literal["come_back"]

    def do(self, seat: Seat) -> State:
        return leaving.come_back(seat)


class Rematch(OwnCommand):
    """The one command that gives another seat, so the view does it."""

    kind: Literal["rematch"]


AnyCommand = Annotated[
    MakeMove
    | Resign
    | Confirm
    | Correct
    | Admit
    | Answer
    | Withdraw
    | Absence
    | Name
    | Way
    | Say
    | Phone
    | Call
    | AddArbiter
    | GoByLink
    | ComeBack
    | Rematch,
    Field(discriminator="kind"),
]
