"""Finds placements with the words of one list."""

import threading
from collections.abc import Callable, Iterator
from functools import partial

import numpy as np

from sirag.engine import vocabularies
from sirag.engine.compiling import compile_once
from sirag.engine.decency import GRIM, OBSCENE
from sirag.engine.generating import generate
from sirag.engine.graph import Numbers
from sirag.engine.graph_building import Progress, graph_of, too_large
from sirag.engine.packing import as_move, packed
from sirag.engine.shortlist import CHOICES_OF_TILES, best_for_each_choice
from sirag.engine.workspace import MOST_FOUND, ROOM
from sirag.rules import FRSC, Game, Turn
from sirag.words import WordList
from sirag.words.shelf import common_words, everyday_words, for_the_coach


class _Rooms(threading.local):
    def __init__(self) -> None:
        self.one = np.zeros(1, ROOM)
        self.found: Numbers = self.one["found"][0]
        for tile, value in FRSC.values.items():
            self.one["value"][0, packed(tile)[0]] = value


_rooms = _Rooms()


class Finder:
    """Boards, racks and placements are in the forms of `packing`."""

    def __init__(self, graph: Numbers) -> None:
        self._graph = graph

    @classmethod
    def of(cls, words: WordList, progress: Progress | None = None) -> "Finder":
        """Here and below, the built-in list gives only the words that Sirag can vouch for."""
        words = for_the_coach(words)
        return cls._kept(words.digest, words.text, progress)

    @classmethod
    def decent(cls, words: WordList, progress: Progress | None = None) -> "Finder":
        """With no obscene word."""
        identity = f"{for_the_coach(words).digest} without {OBSCENE.pattern!r}"
        return cls._kept(identity, partial(vocabularies.decent, words), progress)

    @classmethod
    def familiar(cls, words: WordList) -> "Finder":
        """With only the common words that suit a child."""
        lists = f"{for_the_coach(words).digest} and {common_words().digest}"
        identity = f"{lists} without {OBSCENE.pattern!r} {GRIM.pattern}"
        return cls._kept(identity, partial(vocabularies.common, words), None)

    @classmethod
    def everyday(cls, words: WordList) -> "Finder":
        """With only the words that a nine-year-old knows."""
        lists = f"{for_the_coach(words).digest} and {everyday_words().digest}"
        identity = f"{lists} without {OBSCENE.pattern!r} {GRIM.pattern}"
        return cls._kept(identity, partial(vocabularies.everyday, words), None)

    @classmethod
    def _kept(cls, identity: str, text: Callable[[], bytes], progress: Progress | None) -> "Finder":
        compile_once()
        return cls(graph_of(identity, text, progress))

    def placements(self, board: bytes, rack: bytes) -> Numbers:
        """In no order. The array is good until this thread asks again."""
        count = generate(_rooms.one, self._graph, board, rack, False)
        if count >= MOST_FOUND:
            raise too_large()
        return _rooms.found[:count]

    def shortlist(self, board: bytes, rack: bytes) -> list[int]:
        """The two best placements for each choice of tiles."""
        best = np.zeros(2 * CHOICES_OF_TILES, np.int64)
        best_for_each_choice(_rooms.one, len(self.placements(board, rack)), best)
        return list(best[best > 0].tolist())

    def top(self, board: bytes, rack: bytes) -> int:
        """The top-scoring placement, or a pass."""
        return max(0, generate(_rooms.one, self._graph, board, rack, True))

    def placements_in(self, game: Game) -> Numbers:
        """Those of the player on turn, the best first."""
        rack = game.racks[game.next] if game.next else ""
        return np.sort(self.placements(packed(game.board.squares), packed(rack)))[::-1]

    def ranked(self, game: Game) -> tuple[int, Iterator[Turn]]:
        """How many placements the player on turn has, and those as turns, the best first."""
        found = self.placements_in(game)
        return len(found), (game.make(as_move(game.board, int(one))).turns[-1] for one in found)
