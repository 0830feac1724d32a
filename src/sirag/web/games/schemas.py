"""The JSON that the API takes and gives."""

from datetime import date
from typing import Annotated, Literal

from ninja import Field, Schema
from pydantic import AfterValidator, StrictBool, StrictInt

from sirag.text import tidy
from sirag.web.games.phase import Phase
from sirag.web.games.typed_moves import MESSAGE_LENGTH
from sirag.web.pages.fields import NAME_LENGTH


def _tidy_name(name: str) -> str:
    if not tidy(name):
        raise ValueError("a name can't be empty")
    return tidy(name)


Name = Annotated[str, Field(min_length=1, max_length=NAME_LENGTH), AfterValidator(_tidy_name)]
PlayerName = Literal["A", "B"]


class NewGame(Schema):
    a: Name = Field(examples=["Ana"])
    b: Name = Field(examples=["Bogdan"])
    string: str | None = Field(None, max_length=1000, description="With none, a fresh one.")
    on_paper: PlayerName | None = Field(None, description="The seat that the other one keeps.")
    last_day: date | None = Field(None, ge=date(2020, 1, 1), le=date(2099, 1, 1))
    arbiter: Name | None = Field(None, description="With a name, the game has an arbiter's link.")


class Started(Schema):
    id: str
    tokens: dict[str, str]
    links: dict[str, str]


class Gesture(Schema):
    for_partner: StrictBool = Field(False, description="Report what a partner on paper did.")


class Act(Gesture):
    version: StrictInt = Field(description="The version that the caller last saw.")


class NewMove(Act):
    message: str = Field(max_length=MESSAGE_LENGTH, examples=["H4 VENIT"])
    insist: StrictBool = Field(False, description="Play a word that the built-in list doubts.")


class NewCorrection(Act):
    turn: StrictInt
    player: PlayerName
    message: str = Field("", max_length=MESSAGE_LENGTH, description="Empty takes the turn back.")
    as_played: StrictBool = Field(False, description="Play on with the letters of the message.")


class NewAdmission(Act):
    message: str = Field(max_length=MESSAGE_LENGTH, description="The move that the list refuses.")


class Answer(Act):
    agree: StrictBool


class Turn(Schema):
    turn: int
    player: PlayerName
    position: str | None
    word: str | None
    score: int
    total: int
    kept: str
    drawn: str
    message: str


class Finding(Schema):
    line: int
    turn: int
    player: PlayerName
    kind: str
    message: str
    expected: int | str | list[str] | None
    found: int | str | None


class OpenRequest(Schema):
    number: int
    asker: PlayerName
    kind: Literal["change", "take_back", "admit"]
    turn: int | None
    player: PlayerName | None
    move: str | None
    drawn: str | None = Field(description="The letters to take, if not the string's next ones.")
    words: list[str] = Field(description="Those to admit.")
    doubted: list[str] = Field(description="New words that the built-in list lacks.")
    taken_back: list[str] = Field(description="The messages of the turns that would be lost.")
    totals: dict[str, int] = Field(description="As they would be.")
    sentence: str


class Game(Schema):
    id: str
    version: int
    status: Literal["playing", "over", "confirmed"]
    phase: Phase
    awaited: list[PlayerName]
    request: OpenRequest | None
    called_by: PlayerName | None = Field(description="Who opened the mediation, while it lasts.")
    has_arbiter: bool
    string: str
    names: dict[str, str]
    turns: list[Turn]
    totals: dict[str, int]
    racks: dict[str, str]
    next: PlayerName | None
    final: dict[str, int] | None
    winner: Literal["A", "B", "draw"] | None
    ending: Literal["out", "passes", "resigned", "ruled"] | None
    check_code: str
    confirmed: list[PlayerName]
    findings: list[Finding]
    notes: list[Finding]


class Problem(Schema):
    detail: str
    findings: list[Finding] = []
    missing: str = Field("", description="The tiles that a string lacks.")
    extra: str = Field("", description="The tiles that a string has too many.")
