"""One game as its source tells it. Nothing is checked against the rules yet."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from sirag.language import Unusable, _, ngettext
from sirag.notation.claim import BELOW_ALL, Claim
from sirag.notation.conversation.games import Stretch, games_in
from sirag.notation.conversation.string_finder import find_bad_string
from sirag.notation.conversation.utterances import Utterance, utterances_in
from sirag.notation.headings import Headings
from sirag.notation.links.conversations import parted_by_links
from sirag.notation.source import Container, Source
from sirag.rules import TileString

# The string, and a label for it.
_LETTERS_IN_A_NEW_FILE = 115
_LETTER = re.compile(r"[^\W\d]|\?")


class NoString(Unusable):
    """The source can be read once its tile string is given."""


@dataclass(frozen=True)
class Transcript:
    string: TileString
    headings: Headings = field(default_factory=Headings)
    rows: Sequence[Claim] = ()
    """Claims that stand in their turns already, as on a sheet."""
    utterances: Sequence[Utterance] = ()
    """A conversation, which goes on from the rows."""
    is_conversation: bool = False
    has_lines: bool = True
    left_out: Sequence[str] = ()
    """Sentences about what the source's reader could not take in."""
    number: int = 1
    games: int = 1
    """It is game `number` of so many in its source."""
    unused_string_at: int | None = None
    just_above: Claim | None = None
    """The last move above its string, if that move has no string of its own."""


class Transcripts:
    """The games of one source."""

    def __init__(self, source: Source, string: TileString | None = None) -> None:
        """A `string` that is given apart holds for whichever game is chosen."""
        self._given = string
        games = [
            (place, part, game)
            for place, whole in enumerate((*source.earlier, source))
            for part in parted_by_links(whole, string)
            for game in _games_of(part)
        ]
        self._places = [place for place, _part, _game in games]
        self._sources = [part for _place, part, _game in games]
        self._games = [game for _place, _part, game in games]

    @property
    def strings(self) -> list[TileString | None]:
        return [game.string for game in self._games]

    @property
    def openings(self) -> list[str]:
        """Each game's first move, by which a person knows it."""
        return [game.opening for game in self._games]

    def chosen(self, number: int | None = None, lent: TileString | None = None) -> Transcript:
        """Game `number`, from 1; or else the last one on the string given, or the last of all.

        `lent` is another copy's string, which serves a game that has none.
        """
        count = len(self._games)
        if number is None:
            number = self._number_on(self._given or lent)
        elif not 1 <= number <= count:
            raise Unusable(
                ngettext(
                    "There is no game %(number)d here: there is only one game.",
                    "There is no game %(number)d here: there are %(num)d games.",
                    count,
                    number=number,
                )
            )
        game, source = self._games[number - 1], self._sources[number - 1]
        if not (string := self._given or game.string or lent):
            raise self._without_a_string(number)
        text = source.messages[0].text[:999] if source.messages else ""
        has_talk = len(source.messages) > 1 or len(_LETTER.findall(text)) > _LETTERS_IN_A_NEW_FILE
        above, _below = self._around(number)
        return Transcript(
            string,
            self._headings_of(number),
            rows=() if source.container is Container.GAME_FILE else source.claims,
            utterances=game.utterances,
            is_conversation=has_talk and not source.string,
            has_lines=source.has_lines,
            left_out=source.remarks,
            number=number,
            games=count,
            unused_string_at=game.unused_string_at,
            just_above=above[-1].last_stray_move if above else None,
        )

    def _around(self, number: int) -> tuple[list[Stretch], list[Stretch]]:
        """The games above and below it in the same conversation."""
        own = [at for at, place in enumerate(self._places) if place == self._places[number - 1]]
        return self._games[own[0] : number - 1], self._games[number : own[-1] + 1]

    def beside(self, other: "Transcripts", number: int | None = None) -> Transcript:
        """The game to compare with the other copy. `number` counts only where there are several."""
        theirs = other.strings
        if number and len(theirs) > 1:
            theirs = theirs[number - 1 : number]
        shared = [string for string in self.strings if string and string in theirs]
        lent = next(filter(None, reversed(shared or theirs)), None)
        has_a_choice = len(self._games) > 1 or len(other.strings) == 1
        return self.chosen(number if has_a_choice else None, lent)

    def _number_on(self, string: TileString | None) -> int:
        strings = self.strings
        for wanted in (string, None) if string else ():
            if wanted in strings:
                return len(strings) - strings[::-1].index(wanted)
        return len(strings)

    def _headings_of(self, number: int) -> Headings:
        """A ruling or a resignation belongs to the game that it stands under."""
        source = self._sources[number - 1]
        headings = source.headings
        above, below = self._around(number)
        if source.container is Container.LINK or not (above or below):
            return headings
        start = self._games[number - 1].utterances[0].line if above else 0
        later = (one.line for game in below for one in game.utterances[:1])
        lines = range(start, min(later, default=BELOW_ALL))
        resignation = headings.resignation
        return replace(
            headings,
            rulings=[one for one in headings.rulings if one.line in lines],
            resignation=resignation if resignation and resignation.line in lines else None,
            confirmed={},
        )

    def _without_a_string(self, number: int) -> Exception:
        if len(self._games) > 1:
            return NoString(
                _(
                    "The tile string of game %(number)d of %(count)d is missing: "
                    "give its 100 tiles, or choose another game.",
                    number=number,
                    count=len(self._games),
                )
            )
        for message in self._sources[0].messages:
            if error := find_bad_string(message.text):
                return error
        return NoString(
            _("The tile string is missing: give its 100 tiles, or add a line “Șir: …”.")
        )


def _games_of(source: Source) -> list[Stretch]:
    if source.container is Container.GAME_FILE:
        return [Stretch(source.string, list(map(Utterance.of, source.claims)))]
    said = utterances_in(source)
    if not source.string:
        return games_in(said)
    opening = source.claims[0].move.upper() if source.claims else ""
    return [Stretch(source.string, [one for one in said if not one.string], opening=opening)]


def read_transcript(
    source: Source, string: TileString | None = None, game: int | None = None
) -> Transcript:
    return Transcripts(source, string).chosen(game)
