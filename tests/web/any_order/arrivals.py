"""What the children send: each account of a sample game, in each carrier."""

from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cache
from typing import NamedTuple

from sirag.notation import Record, write_game_file
from sirag.notation.links import Link, write_link
from sirag.rules import Player
from sirag.sheet import draw_sheet
from tests.door.writers import WRITERS
from tests.samples import played
from tests.web.any_order.model import Copy, Move

# The sample games in the order in which they are dealt, each with another way to go out.
OTHER_LAST_MOVES = {
    "top-2": ("C8", "FAR"),
    "two-jokers-first": ("F12", "UD"),
    "six-passes": None,
    "draw": ("13D", "IOD"),
    "leftovers-turn-the-result": ("E13", "NAN"),
    "top-3": ("K13", "PIC"),
    "rulebook": ("4D", "CON"),
    "club-3": ("J13", "IN"),
    "child-3": ("B13", "NET"),
}
SAMPLES = {played(name, 0).string.tiles: name for name in OTHER_LAST_MOVES}
SLIP_AT = 2
_EARLY, _LATE = 5, 10
_POCKET = "https://club.example/sirag/"


class Case(Enum):
    def __repr__(self):
        """A failure prints its steps as code that can be run again."""
        return str(self)


class Account(Case):
    """What a file says was played."""

    WHOLE = auto()
    EARLY = auto()
    LATE = auto()
    OTHER_EARLY_MOVE = auto()
    OTHER_LAST_MOVE = auto()
    RED_RESIGNED = auto()
    BLUE_RESIGNED = auto()


class Chat(Case):
    PLAIN = auto()
    ZIPPED = auto()
    WRONG_SCORE = auto()
    WRONG_WORD = auto()
    SWAPPED_COLOURS = auto()
    OTHER_SENDERS = auto()

    def file(self, game, players, others):
        """A chat holds only moves, so it doesn't tell of a resignation."""
        game, turn = game.rewound(len(game.turns)), game.turns[SLIP_AT]
        slips = {
            Chat.WRONG_SCORE: str(replace(turn, score=turn.score + 7)),
            Chat.WRONG_WORD: _with_a_wrong_word(turn),
        }
        forgers = {Chat.SWAPPED_COLOURS: players[::-1], Chat.OTHER_SENDERS: others}
        said = _messages(game, forgers.get(self, players), slips.get(self))
        copy = replace(_copy_of(game), has_slip=self in slips, is_suspect=self in forgers)
        if self is Chat.ZIPPED:
            return File("zip", WRITERS["whatsapp-android-zip"](said), copy)
        return File("txt", WRITERS["whatsapp-android"](said), copy)


class Typed(Case):
    """A game file, which anybody can write."""

    NAMELESS = auto()
    WRONG_WORD = auto()

    def file(self, game, players, others):
        text, has_slip = write_game_file(Record(game)), self is Typed.WRONG_WORD
        if has_slip:
            turn = game.turns[SLIP_AT]
            text = text.replace(str(turn), _with_a_wrong_word(turn))
        return File("txt", text.encode(), replace(_copy_of(game), has_slip=has_slip))


class Links(Case):
    RED = auto()
    BLUE = auto()
    BLUE_REVISED = auto()
    TWO_BY_ONE_CHILD = auto()
    SWAPPED_COLOURS = auto()

    def file(self, game, players, others):
        is_swapped = self is Links.SWAPPED_COLOURS
        confirmed = dict.fromkeys(Player if game.result else (), False)
        record = Record(
            game, _seated(players[::-1] if is_swapped else players), confirmed=confirmed
        )
        senders = {Links.RED: "A", Links.TWO_BY_ONE_CHILD: "AB"}.get(self, "B")
        revision = 2 if self is Links.BLUE_REVISED else 1
        links = (Link(record, Player(sender), revision=revision) for sender in senders)
        text = "\n".join(write_link(link, _POCKET) for link in links)
        return File("txt", text.encode(), replace(_copy_of(game), is_suspect=is_swapped))


class Sheet(Case):
    PRINTED = auto()
    SWAPPED_COLOURS = auto()

    def file(self, game, players, others):
        is_swapped = self is Sheet.SWAPPED_COLOURS
        picture = _picture(game, players[::-1] if is_swapped else players)
        return File("png", picture, replace(_copy_of(game), is_suspect=is_swapped))


class File(NamedTuple):
    suffix: str
    data: bytes
    copy: Copy


@dataclass(frozen=True)
class Arrival:
    account: Account
    carrier: Chat | Typed | Links | Sheet

    def file(self, string, players, others):
        """`others` are two children who don't play this game."""
        return self.carrier.file(game_of(SAMPLES[string], self.account), players, others)


@cache
def game_of(sample, account):
    whole = played(sample)
    match account:
        case Account.WHOLE:
            return whole
        case Account.EARLY:
            return whole.rewound(_EARLY)
        case Account.LATE:
            return whole.rewound(_LATE)
        case Account.OTHER_EARLY_MOVE:
            return whole.rewound(_EARLY - 1).pass_turn()
        case Account.OTHER_LAST_MOVE:
            before, other = whole.rewound(len(whole.turns) - 1), OTHER_LAST_MOVES[sample]
            return before.play(*other) if other else before
        case Account.RED_RESIGNED:
            return whole.rewound(_EARLY).resign(Player.A)
        case Account.BLUE_RESIGNED:
            return whole.rewound(_LATE).resign(Player.B)


def mended_move(string):
    """What the child meant, in the row that has the slip."""
    return str(played(SAMPLES[string]).turns[SLIP_AT])


def _copy_of(game):
    moves = tuple(Move(str(turn), turn.score) for turn in game.turns)
    if game.resigner:
        return Copy(moves, resigner=list(Player).index(game.resigner))
    if game.next:
        return Copy(moves)
    return Copy(moves, tuple(game.string.tile_set.worth(rack) for rack in game.racks.values()))


def _with_a_wrong_word(turn):
    return str(turn).replace(turn.word, "ZIGZAG", 1)


def _seated(names):
    return dict(zip(Player, names, strict=True))


def _messages(game, senders, slip):
    sender_of = _seated(senders)
    said = [(sender_of[turn.player], str(turn)) for turn in game.turns]
    if slip:
        said[SLIP_AT] = (sender_of[game.turns[SLIP_AT].player], slip)
    return [(senders[0], f"Șir: {game.string}"), *said]


@cache
def _picture(game, players):
    return draw_sheet(Record(game, _seated(players)), "png")
