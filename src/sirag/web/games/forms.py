"""The forms of a game."""

from datetime import date
from typing import Any

from django import forms
from django.db import transaction
from django.utils import timezone

from sirag.language import _
from sirag.rules import Player, TileString
from sirag.rules.ruling import Ruling, RulingKind
from sirag.rules.tiles import plain
from sirag.web.games.actions.starting import arbiters_seat, start_game
from sirag.web.games.models import Seat, StoredGame
from sirag.web.games.typed_moves import MESSAGE_LENGTH
from sirag.web.pages.fields import (
    NAME_LENGTH,
    DayField,
    LineField,
    PhoneField,
    StringField,
    gettext_lazy,
)
from sirag.web.wordlists import store


def _own_name() -> LineField:
    typing = {"autofocus": True, "autocomplete": "off", "autocapitalize": "words"}
    return LineField(
        label=gettext_lazy("What is your name?"),
        max_length=NAME_LENGTH,
        widget=forms.TextInput(attrs=typing),
    )


def _string() -> StringField:
    return StringField(
        label=gettext_lazy("The tile string"),
        help_text=gettext_lazy(
            "The arbiter's 100 tiles, with ? for a joker. Leave it empty for a fresh one."
        ),
        required=False,
    )


def _unlike(other: str, name: str) -> str:
    if name.casefold() == other.casefold():
        raise forms.ValidationError(
            _("The two names are the same. Add a letter to one, to tell who is who.")
        )
    return name


def _start(
    seats: list[Seat], string: TileString | None, last_day: date | None = None
) -> StoredGame:
    tiles = (string or TileString.for_friends()).tiles
    return start_game(StoredGame(string=tiles, last_day=last_day, word_list=store.usual()), seats)


class InvitationForm(forms.Form):
    name = _own_name()

    def start(self) -> Seat:
        """Gives the inviter's seat. The guest starts, so an invitation opens on a move to make."""
        own = Seat(role=Player.B, name=self.cleaned_data["name"])
        _start([Seat(role=Player.A, name=_("Guest"), is_unclaimed=True), own], None)
        return own


class GuestForm(forms.Form):
    name = _own_name()

    def __init__(self, *given: Any, inviter: str, **options: Any) -> None:
        super().__init__(*given, **options)
        self.inviter = inviter

    def clean_name(self) -> str:
        return _unlike(self.inviter, self.cleaned_data["name"])


class PaperPartnerForm(forms.Form):
    name = _own_name()
    partner = LineField(label=gettext_lazy("Who do you play with?"), max_length=NAME_LENGTH)
    is_second = forms.BooleanField(label=gettext_lazy("My partner starts"), required=False)
    string = _string()

    def clean_partner(self) -> str:
        return _unlike(self.cleaned_data.get("name", ""), self.cleaned_data["partner"])

    def start(self) -> Seat:
        """Gives the seat of the one who keeps the game."""
        given = self.cleaned_data
        me = Player.B if given["is_second"] else Player.A
        own = Seat(role=me, name=given["name"])
        _start([own, Seat(role=me.partner, name=given["partner"], on_paper=True)], given["string"])
        return own


class NewGameForm(forms.Form):
    a = LineField(label=gettext_lazy("Who starts? (red)"), max_length=NAME_LENGTH)
    b = LineField(label=gettext_lazy("Who plays second? (blue)"), max_length=NAME_LENGTH)
    on_paper = forms.ChoiceField(
        label=gettext_lazy("Does one of you play on paper?"),
        help_text=gettext_lazy("Then the other one enters both players' moves here."),
        choices=lambda: [("", _("No")), ("A", _("Yes, red")), ("B", _("Yes, blue"))],
        required=False,
    )
    string = _string()
    last_day = DayField(label=gettext_lazy("Last day"), required=False)
    arbiter_name = LineField(
        label=gettext_lazy("Arbiter's name"), max_length=NAME_LENGTH, required=False
    )
    arbiter_email = forms.EmailField(
        label=gettext_lazy("Arbiter's e-mail"), max_length=254, required=False
    )

    def clean_last_day(self) -> Any:
        last_day = self.cleaned_data["last_day"]
        if last_day and last_day < timezone.localdate():
            raise forms.ValidationError(_("That day has passed."))
        return last_day

    def clean_b(self) -> Any:
        return _unlike(self.cleaned_data.get("a", ""), self.cleaned_data["b"])

    @transaction.atomic
    def start(self) -> StoredGame:
        given = self.cleaned_data
        seats = [
            Seat(role=player, name=given[player.lower()], on_paper=given["on_paper"] == player)
            for player in Player
        ]
        if given["arbiter_name"] or given["arbiter_email"]:
            seats.append(arbiters_seat(given["arbiter_name"], given["arbiter_email"]))
        return _start(seats, given["string"], given["last_day"])


class AbsenceForm(forms.Form):
    first = DayField(label=gettext_lazy("From"))
    last = DayField(label=gettext_lazy("To"))


class PhoneForm(forms.Form):
    phone = PhoneField(
        label=gettext_lazy("My phone number"),
        help_text=gettext_lazy("Only your partner sees it. Ask a parent first."),
        required=False,
    )


class RulingForm(forms.Form):
    kind = forms.TypedChoiceField(choices=[(kind, kind) for kind in RulingKind], coerce=RulingKind)
    reason = LineField(max_length=300)
    turn = forms.IntegerField(required=False, min_value=0, max_value=999)
    player = forms.ChoiceField(choices=[(player, player) for player in Player], required=False)
    number = forms.IntegerField(required=False, min_value=-999, max_value=999)
    word = LineField(required=False)
    message = forms.CharField(required=False, max_length=MESSAGE_LENGTH)

    def clean_word(self) -> str:
        word = plain(self.cleaned_data["word"]).upper()
        if word and not (word.isascii() and word.isalpha() and 2 <= len(word) <= 15):
            raise forms.ValidationError(_("A word has 2 to 15 letters."))
        return word

    def ruling(self) -> Ruling:
        given = self.cleaned_data
        player, number = Player(given["player"]) if given["player"] else None, given["number"]
        if given["turn"] is not None:
            player, number = list(Player)[given["turn"] % 2], given["turn"] // 2 + 1
        return Ruling(given["kind"], given["reason"], player, number, given["word"])
