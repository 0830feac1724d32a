import re
from datetime import date
from typing import Any, cast

from django import forms
from django.conf import settings
from django.utils import timezone

from sirag.language import Unusable, _
from sirag.notation.links.address import checked_base
from sirag.rules import TileString
from sirag.rules.tiles import plain
from sirag.web import helper, links
from sirag.web.desk.actions import contests, players
from sirag.web.desk.actions.preparing import Method, Strings
from sirag.web.desk.models import ORGANISER_LENGTH, POCKET_ADDRESS_LENGTH, Contest, Entry, Way
from sirag.web.desk.photos import bare_logo
from sirag.web.pages.fields import (
    NAME_LENGTH,
    DayField,
    LineField,
    PastedField,
    PhoneField,
    StringField,
    UploadField,
    gettext_lazy,
)
from sirag.web.wordlists import store


def _tick(label: str, help_text: str = "") -> forms.BooleanField:
    return forms.BooleanField(label=label, help_text=help_text, required=False)


def _number(label: str, least: int, most: int, **options: Any) -> forms.IntegerField:
    return forms.IntegerField(label=label, min_value=least, max_value=most, **options)


def typed_strings(typed: str) -> list[TileString]:
    """One a line, but a single string may come as it is printed, on several."""
    lines = [typed] if len("".join(typed.split())) < 150 else typed.splitlines()
    return list(filter(None, map(StringField().to_python, lines)))


class AgeLimitsField(forms.Field):
    def prepare_value(self, value: Any) -> Any:
        return ", ".join(map(str, value)) if isinstance(value, list) else value

    def to_python(self, value: Any) -> list[int]:
        if not re.fullmatch(r"[ ,;]*(?:[0-9]{1,2}(?:[ ,;]+|$)){0,10}", value or ""):
            raise forms.ValidationError(_("Write only the ages, like this: 10, 14."))
        return sorted(set(map(int, re.findall("[0-9]+", value or ""))))


def ways(*in_use: str) -> dict[str, str]:
    """No child can reach a Sirag that runs for this computer only."""
    labels = {Way.PAPER: _("On paper"), Way.LINK: _("By link"), Way.SERVER: _("On this server")}
    if settings.THIS_COMPUTER_ONLY and Way.SERVER not in in_use:
        del labels[Way.SERVER]
    return {way.value: label for way, label in labels.items()}


class PocketField(LineField):
    def __init__(self, **options: Any) -> None:
        super().__init__(
            label=gettext_lazy("The address where games by link open"),
            help_text=gettext_lazy("Such as https://club.ro/sirag/"),
            max_length=POCKET_ADDRESS_LENGTH,
            **options,
        )

    def to_python(self, value: Any) -> str:
        typed = super().to_python(value)
        # People leave out what their browser hides.
        is_bare = re.fullmatch(r"[\w-]+(\.[\w-]+)+(/.*)?", typed)
        try:
            return typed and checked_base(f"https://{typed}" if is_bare else typed)
        except Unusable as problem:
            raise forms.ValidationError(str(problem)) from None


class PocketForm(forms.Form):
    pocket_address = PocketField()


class ContestForm(forms.ModelForm):  # type: ignore[type-arg]
    name = LineField(label=gettext_lazy("The contest's name"), max_length=120)
    organiser = LineField(
        label=gettext_lazy("Organiser"),
        help_text=gettext_lazy("The club or school, named on sheets, diplomas and the bulletin."),
        max_length=ORGANISER_LENGTH,
        required=False,
    )
    first_day = DayField(label=gettext_lazy("First day"))
    last_day = DayField(label=gettext_lazy("Last day"))
    age_limits = AgeLimitsField(
        label=gettext_lazy("Age groups"),
        help_text=gettext_lazy(
            "“11, 15” gives the federation's three: 7–11, 12–15 and 16–20. Empty makes one group."
        ),
        required=False,
    )
    arbiter_name = LineField(
        label=gettext_lazy("Arbiter's name"),
        help_text=gettext_lazy("The arbiter's contact appears on sheets and game pages."),
        max_length=NAME_LENGTH,
    )
    arbiter_phone = PhoneField(label=gettext_lazy("Arbiter's phone"), required=False)
    arbiter_email = forms.EmailField(label=gettext_lazy("Arbiter's e-mail"), required=False)
    word_list = forms.ChoiceField(
        label=gettext_lazy("Word list"),
        help_text=gettext_lazy("A game keeps the list that it started with."),
        choices=lambda: [("", _("Built-in (only warns)")), *((one, one) for one in store.names())],
        required=False,
    )
    words = UploadField(
        label=gettext_lazy("Add the official list (LOC)"),
        help_text=gettext_lazy(
            "It is the file loc-reduse-5.0.zip, from the Scrabble page of dexonline.ro. "
            "Without it, Sirag only warns of words that it doesn't know."
        ),
        required=False,
    )
    may_look_up = _tick(gettext_lazy("Players may look words up"))
    way = forms.ChoiceField(
        label=gettext_lazy("How they play"),
        help_text=gettext_lazy("On paper and by link, the children need no server."),
    )
    pocket_address = PocketField(required=False)
    remind_after = _number(gettext_lazy("Days without a move before a reminder"), 1, 30)
    alert_after = _number(gettext_lazy("Silent days before I am told"), 1, 60)
    least_spread = _number(
        gettext_lazy("Spread for a bye, and the least for a game awarded"), 0, 999
    )
    sends_digest = _tick(gettext_lazy("E-mail me each morning, if something needs me"))
    is_public = _tick(gettext_lazy("Public standings, with first name and initial only"))

    class Meta:
        model = Contest
        fields = [
            *("name", "organiser", "first_day", "last_day", "age_limits", "way"),
            *("arbiter_name", "arbiter_phone", "arbiter_email"),
            *("word_list", "may_look_up", "pocket_address", "remind_after", "alert_after"),
            *("least_spread", "sends_digest", "is_public"),
        ]

    def __init__(self, *posted: Any, **options: Any) -> None:
        super().__init__(*posted, **options)
        in_use = self.instance.way if self.instance.pk else ""
        cast(forms.ChoiceField, self.fields["way"]).choices = list(ways(in_use).items())

    @property
    def settings(self) -> dict[str, Any]:
        return {name: self.cleaned_data[name] for name in self.Meta.fields}

    @property
    def changes(self) -> dict[str, Any]:
        return {name: value for name, value in self.settings.items() if name in self.changed_data}

    def clean_age_limits(self) -> Any:
        return self._keeping_groups("age_limits")

    def clean_first_day(self) -> Any:
        return self._keeping_groups("first_day")

    def _keeping_groups(self, name: str) -> Any:
        if contests.would_regroup(self.instance, {name: self.cleaned_data[name]}):
            raise forms.ValidationError(_("Age groups can't change once a round has been paired."))
        return self.cleaned_data[name]

    def clean_last_day(self) -> date:
        last_day: date = self.cleaned_data["last_day"]
        if last_day < self.cleaned_data.get("first_day", last_day):
            raise forms.ValidationError(_("The last day can't come before the first."))
        return last_day


class SettingsForm(ContestForm):
    logo = UploadField(label=gettext_lazy("The organiser's logo (a picture)"), required=False)
    drops_logo = _tick(gettext_lazy("Remove the logo"))

    def clean_logo(self) -> bytes:
        picture = self.cleaned_data["logo"]
        try:
            return helper.read(bare_logo, picture) if picture else b""
        except Unusable as problem:
            raise forms.ValidationError(str(problem)) from None


class FromSheetsForm(forms.Form):
    """The little that a contest needs if it was played without Sirag."""

    name = ContestForm.base_fields["name"]
    arbiter_name = LineField(label=gettext_lazy("Arbiter's name"), max_length=NAME_LENGTH)
    last_day = DayField(
        label=gettext_lazy("The day it ended"),
        help_text=gettext_lazy("It goes on the diplomas, and the ages are those of that year."),
    )
    word_list = ContestForm.base_fields["word_list"]
    words = ContestForm.base_fields["words"]

    @property
    def settings(self) -> dict[str, Any]:
        given = {name: value for name, value in self.cleaned_data.items() if name != "words"}
        fixed = {"is_from_sheets": True, "way": Way.PAPER, "sends_digest": False}
        return given | fixed | {"first_day": given["last_day"]}


class WaysForm(forms.Form):
    """How all play, and each child who plays otherwise."""

    way = forms.ChoiceField()
    pocket_address = PocketField(required=False)

    def __init__(self, data: Any = None, files: Any = None, *, contest: Contest) -> None:
        super().__init__(data, files, initial=vars(contest))
        self.children = {f"way-{one.pk}": one for one in contest.roster if not one.has_withdrawn}
        self.ways = ways(contest.way, *(entry.way for entry in self.children.values()))
        self.fields["way"] = forms.ChoiceField(choices=self.ways)
        own = {"": _("Like the others")} | self.ways
        for name, entry in self.children.items():
            self.fields[name] = forms.ChoiceField(choices=own, initial=entry.way, required=False)

    def clean(self) -> None:
        given = self.cleaned_data
        by_link = Way.LINK in (given.get(name) or given.get("way") for name in self.children)
        if by_link and given.get("pocket_address") == "" and not links.pocket_address():
            said = _("Games by link need this address. If you have none yet, choose paper.")
            self.add_error("pocket_address", said)

    @property
    def changes(self) -> dict[str, Any]:
        changed = {"way", "pocket_address"} & set(self.changed_data)
        return {name: self.cleaned_data[name] for name in changed}

    @property
    def own_ways(self) -> dict[Entry, str]:
        """Those that were changed. A child entered since the page was opened is not in it."""
        changed = self.children.keys() & self.changed_data & self.data.keys()
        return {self.children[name]: self.cleaned_data[name] for name in changed}


class DeletionForm(forms.Form):
    name = LineField(label=gettext_lazy("To be sure, type the contest's name"))

    def __init__(self, *posted: Any, contest: Contest) -> None:
        super().__init__(*posted)
        self._name = contest.name

    def clean_name(self) -> None:
        if plain(self.cleaned_data["name"]).casefold() != plain(self._name).casefold():
            raise forms.ValidationError(_("That is not this contest's name."))


class RosterForm(forms.Form):
    file = UploadField(
        label=gettext_lazy("A table (Excel, Word, LibreOffice or CSV)"), required=False
    )
    text = PastedField(
        label=gettext_lazy("Or paste or type the players"),
        help_text=gettext_lazy("One on each line, such as: Popescu Ana, 2015, 0722 123 456"),
        required=False,
    )


class EarlierContestForm(forms.Form):
    def __init__(self, *posted: Any, contests: list[Contest]) -> None:
        super().__init__(*posted)
        self._contests = {str(one.pk): one for one in contests}
        self.fields["earlier"] = forms.ChoiceField(
            label=_("Take the children of an earlier contest"),
            choices={key: f"{one} ({one.first_day.year})" for key, one in self._contests.items()},
        )

    @property
    def contest(self) -> Contest:
        return self._contests[self.cleaned_data["earlier"]]


class EntrantForm(forms.Form):
    given = LineField(label=gettext_lazy("First name"), max_length=NAME_LENGTH)
    family = LineField(label=gettext_lazy("Family name"), max_length=NAME_LENGTH, required=False)
    born = _number(gettext_lazy("Year of birth"), 1900, 2099, required=False)
    club = LineField(label=gettext_lazy("Club"), max_length=100, required=False)
    email = forms.EmailField(label=gettext_lazy("E-mail address"), max_length=254, required=False)
    phone = PhoneField(label=gettext_lazy("Phone"), required=False)


def _groups(contest: Contest, none: str) -> forms.TypedChoiceField:
    return forms.TypedChoiceField(
        label=_("Age group"),
        choices=[("", none), *enumerate(contest.group_names)],
        coerce=int,
        empty_value=None,
        required=False,
    )


class EntryForm(EntrantForm):
    way = forms.ChoiceField(label=gettext_lazy("How they play"), required=False)
    has_consent = _tick(
        gettext_lazy("I have the parent's consent (from 16, the player's own)"),
        gettext_lazy("To keep these data, and to show the contact to the player's partners."),
    )
    is_named_in_full = _tick(
        gettext_lazy("I have consent to publish the whole name"),
        gettext_lazy("Without it, the bulletin and the public page show only “Ana P.”."),
    )

    def __init__(self, data: Any = None, files: Any = None, *, entry: Entry) -> None:
        super().__init__(
            data, files, initial=vars(entry) | {"has_consent": bool(entry.consent_day)}
        )
        self.fields["chosen_group"] = _groups(entry.contest, _("By year of birth"))
        own = {"": _("Like the others")} | ways(entry.way)
        cast(forms.ChoiceField, self.fields["way"]).choices = list(own.items())
        self._entry = entry

    def clean(self) -> None:
        grouping = {name: self.cleaned_data.get(name) for name in ("born", "chosen_group")}
        if players.would_regroup(self._entry, grouping):
            self.add_error(
                "chosen_group",
                _("A player who has been paired stays in that group: choose it here."),
            )

    @property
    def changes(self) -> dict[str, Any]:
        changes = {name: self.cleaned_data[name] for name in self.changed_data}
        if "has_consent" in changes:
            changes["consent_day"] = timezone.localdate() if changes.pop("has_consent") else None
        return changes


class RoundForm(forms.Form):
    method = forms.TypedChoiceField(
        label=gettext_lazy("How to pair"),
        coerce=Method,
        choices=lambda: [
            (Method.ROUND_ROBIN, _("Round robin: everyone meets everyone")),
            (Method.SWISS, _("Swiss: those with equal results meet")),
            (Method.RETURN, _("Return games: an earlier round, colours swapped")),
        ],
    )
    count = _number(
        gettext_lazy("Round robin: how many rounds at the same time?"), 1, 30, initial=1
    )
    again = _number(
        gettext_lazy("Return games: of which round?"), 1, 999, initial=1, required=False
    )
    one_a_round = _tick(
        gettext_lazy("All games of a round share one string"),
        gettext_lazy("Then they have no read-only link until the round ends."),
    )
    typed = PastedField(
        label=gettext_lazy("Your own strings"),
        help_text=gettext_lazy("One on each line. Those that you don't give are drawn."),
        max_length=250_000,
        required=False,
    )

    def __init__(self, data: Any = None, files: Any = None, *, contest: Contest) -> None:
        last = contest.rounds.exclude(choices={}).last()
        super().__init__(data, files, initial=last.choices if last else {})
        self.fields["group"] = _groups(contest, _("All groups"))

    def clean_typed(self) -> list[TileString]:
        return typed_strings(self.cleaned_data["typed"])

    @property
    def strings(self) -> Strings:
        return Strings(self.cleaned_data["typed"], self.cleaned_data["one_a_round"])


class StringForm(forms.Form):
    string = StringField(label=gettext_lazy("The tile string"))
