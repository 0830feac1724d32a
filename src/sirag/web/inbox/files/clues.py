"""Which game a file belongs to. Where it could be another's, it is filed under none."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from sirag.contest.namesakes import without_year
from sirag.language import Unusable, _, ngettext
from sirag.rules import Player
from sirag.web.inbox.files.senders import Mover, last_digits, words_of


class Clues(NamedTuple):
    string: str = ""
    reference: int = 0
    names: Mapping[Player, str] = {}
    """As Sirag wrote them, on a sheet or in a link."""
    senders: tuple[str, ...] = ()
    """As somebody's phone calls them."""
    movers: tuple[Mover, ...] = ()
    """Those senders who made moves, with their colours."""

    @property
    def everyone(self) -> list[Mover]:
        return [*self.movers, *(Mover(seat, name) for seat, name in self.names.items())]


class KnownGame(NamedTuple):
    number: int
    string: str
    names: Mapping[Player, str]
    phones: tuple[str, ...] = ()


class Register:
    """A contest's games, by their strings."""

    def __init__(
        self,
        games: Iterable[KnownGame],
        renamed: Mapping[str, str] = {},
        strings: Iterable[str] = (),
    ) -> None:
        """`renamed` gives today's name for one that older sheets and links bear.

        `strings` are known besides the games' own.
        """
        self._renamed = renamed
        self._games: dict[str, list[KnownGame]] = defaultdict(list, {one: [] for one in strings})
        for game in games:
            self._games[game.string].append(game)

    @property
    def strings(self) -> list[str]:
        return list(self._games)

    def number_for(self, clues: Clues) -> int:
        """Raises `Unusable` with the reason why no single game fits."""
        if not clues.string:
            raise Unusable(_("There is no tile string here to tell which game it is."))
        if not (games := self._games.get(clues.string)):
            raise Unusable(_("No game of this contest has its tile string."))
        names_now = {seat: self._renamed.get(name, name) for seat, name in clues.names.items()}
        clues = clues._replace(names=names_now)
        # A link proves nothing, so its number counts only if the names don't deny it.
        referred = [game for game in games if game.number == clues.reference]
        fitting = [game for game in referred or games if not _is_denied(game, clues, games)]
        if not fitting:
            # The two may have swapped colours, which the arbiter is asked once it is filed.
            swapped = [game for game in referred or games if _is_swapped(game, clues)]
            if len(swapped) == 1:
                return swapped[0].number
            names = " – ".join(clues.names.values())
            raise Unusable(_("No game on its tile string is played by %(names)s.", names=names))
        if len(games) > 1 and not referred:
            fitting = [game for game in fitting if _is_named(game, clues)]
        if len(fitting) != 1:
            raise Unusable(
                ngettext(
                    "%(num)d game has this tile string, and the names don't tell which it is.",
                    "%(num)d games have this tile string, and the names don't tell which it is.",
                    len(games),
                )
            )
        return fitting[0].number


def are_strangers(written: Mapping[Player, str], players: Mapping[Player, str]) -> bool:
    """Whether both names are given, and neither is right."""
    return all(written.get(seat) and not _is(written[seat], players[seat]) for seat in Player)


def _is_denied(game: KnownGame, clues: Clues, on_its_string: list[KnownGame]) -> bool:
    """One name may have been mended since the sheet was printed, unless it is another player's."""
    others = {seat: name for seat, name in clues.names.items() if not _is(name, game.names[seat])}
    if len(others) != 1:
        return bool(others)
    (name,) = others.values()
    return any(_is(name, known) for one in on_its_string for known in one.names.values())


def _is_swapped(game: KnownGame, clues: Clues) -> bool:
    named = (seat for seat in Player if seat in clues.names)
    return all(_is(clues.names[seat], game.names[seat.partner]) for seat in named)


def _is_named(game: KnownGame, clues: Clues) -> bool:
    if clues.names:
        return any(_is(name, game.names[seat]) for seat, name in clues.names.items())
    return any(
        any(words_of(name) <= words_of(sender) for name in game.names.values() if words_of(name))
        or any(phone and last_digits(phone) == last_digits(sender) for phone in game.phones)
        for sender in clues.senders
    )


def _is(written: str, name: str) -> bool:
    """Children who start a game themselves give only their first names."""
    return set() < words_of(without_year(written)) <= words_of(name)
