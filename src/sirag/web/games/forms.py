"""The forms of grown-ups: setting a game up, and a ruling."""

from typing import Any

from django import forms
from django.db import transaction
from django.utils import timezone

from sirag.language import _
from sirag.rules import Player, TileString
from sirag.rules.ruling import Ruling, RulingKind
from sirag.rules.tiles import plain
from sirag.web.games.actions.seating import require_unlike
from sirag.web.games.actions.starting import arbiters_seat, start_game
from sirag.web.games.models import Seat, StoredGame
from sirag.web.games.refusals import Refused
from sirag.web.games.typed_moves import MESSAGE_LENGTH
from sirag.web.pages.fields import (
    NAME_LENGTH,
    DayField,
    LineField,
    StringField,
    gettext_lazy,
)
from sirag.web.wordlists import store


class NewGameForm(forms.Form):
    a = LineField(label=gettext_lazy("Who starts? (red)"), max_length=NAME_LENGTH)
    b = LineField(label=gettext_lazy("Who plays second? (blue)"), max_length=NAME_LENGTH)
    on_paper = forms.ChoiceField(
        label=gettext_lazy("Does one of you play on paper?"),
        help_text=gettext_lazy("Then the other one enters both players' moves here."),
        choices=lambda: [("", _("No")), ("A", _("Yes, red")), ("B", _("Yes, blue"))],
        required=False,
    )
    string = StringField(
        label=gettext_lazy("The tile string"),
        help_text=gettext_lazy(
            "The arbiter's 100 tiles, with ? for a joker. Leave it empty for a fresh one."
        ),
        required=False,
    )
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
        try:
            require_unlike(self.cleaned_data["b"], self.cleaned_data.get("a", ""))
        except Refused as refused:
            raise forms.ValidationError(str(refused)) from None
        return self.cleaned_data["b"]

    @transaction.atomic
    def start(self) -> StoredGame:
        given = self.cleaned_data
        seats = [
            Seat(role=player, name=given[player.lower()], on_paper=given["on_paper"] == player)
            for player in Player
        ]
        if given["arbiter_name"] or given["arbiter_email"]:
            seats.append(arbiters_seat(given["arbiter_name"], given["arbiter_email"]))
        tiles = (given["string"] or TileString.for_friends()).tiles
        stored = StoredGame(string=tiles, last_day=given["last_day"], word_list=store.usual())
        return start_game(stored, seats)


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
