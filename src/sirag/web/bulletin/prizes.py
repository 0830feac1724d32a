"""The special prizes. Children who do equally well share one."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from sirag.engine.decency import is_decent
from sirag.language import _, ngettext, points
from sirag.rules import Player, Turn
from sirag.web.coach.finished_games import FinishedGame, share_of_the_top
from sirag.web.desk.models import Entry, Pairing

# Or one lucky move before a resignation would beat a whole summer.
_FEWEST_TURNS_FOR_A_SHARE = 10


@dataclass(frozen=True)
class Winner:
    name: str
    feat: str
    word: str = ""
    code: str = ""
    """Of the game, if it may be opened."""
    turns: int = 0
    """How many were played when it happened."""


@dataclass(frozen=True)
class Prize:
    title: str
    winners: list[Winner]


class _Move(NamedTuple):
    entry: Entry
    turn: Turn
    turns: int
    pairing: Pairing


_Candidate = tuple[tuple[int, ...], Winner]
"""The merit comes first, and the highest wins."""


@dataclass(frozen=True)
class Jury:
    pairings: list[Pairing]
    games: list[FinishedGame]
    names: dict[int, str]
    codes: dict[int, str]
    """By the pairing's key."""

    def prizes(self) -> list[Prize]:
        """Without those that nobody has won yet."""
        moves = list(self._moves())
        candidates = {
            _("The best move"): map(self._by_score, moves),
            _("The longest word"): map(self._by_length, moves),
            _("The closest game"): self._by_margin(),
            _("The best share of the top score"): self._by_share(),
        }
        found = [Prize(title, _best(some)) for title, some in candidates.items()]
        return [prize for prize in found if prize.winners]

    def _moves(self) -> Iterator[_Move]:
        for game in self.games:
            entries = game.pairing.entries
            for count, turn in enumerate(() if game.is_live else game.record.game.turns, start=1):
                if turn.word and is_decent(turn) and not entries[turn.player].is_erased:
                    yield _Move(entries[turn.player], turn, count, game.pairing)

    def _by_score(self, move: _Move) -> _Candidate:
        return (move.turn.score,), self._mover(move, points(move.turn.score))

    def _by_length(self, move: _Move) -> _Candidate:
        length = len(move.turn.move.word)
        letters = ngettext("%(num)d letter", "%(num)d letters", length)
        return (length, move.turn.score), self._mover(move, f"{letters}, {points(move.turn.score)}")

    def _mover(self, move: _Move, feat: str) -> Winner:
        code = self.codes.get(move.pairing.pk, "")
        return Winner(self.names[move.entry.pk], feat, move.turn.move.word, code, move.turns)

    def _by_margin(self) -> Iterator[_Candidate]:
        """Of equally close games, the one with more points."""
        stops = {game.pairing.pk: game.record.game.stop for game in self.games}
        for pairing in self.pairings:
            scores, entries = pairing.scores, pairing.entries.values()
            stop = stops.get(pairing.pk)
            is_cut_short = pairing.awarded_to or (stop and not stop.scores)
            if not (scores and any(scores) and pairing.is_accepted) or is_cut_short:
                continue
            if not any(entry.is_erased for entry in entries):
                both = " – ".join(self.names[entry.pk] for entry in entries)
                code = self.codes.get(pairing.pk, "")
                winner = Winner(both, f"{scores[0]} – {scores[1]}", code=code)
                yield (-abs(scores[0] - scores[1]), sum(scores)), winner

    def _by_share(self) -> Iterator[_Candidate]:
        played: dict[int, list[tuple[FinishedGame, Player]]] = defaultdict(list)
        for game in self.games:
            for player, entry in game.pairing.entries.items():
                if not entry.is_erased:
                    played[entry.pk].append((game, player))
        for key, own in played.items():
            turns = sum(turn.player is me for game, me in own for turn in game.record.game.turns)
            if turns >= _FEWEST_TURNS_FOR_A_SHARE and (share := share_of_the_top(own)):
                percent = f"{share}%"
                feat = _("%(share)s of the points that the best moves make", share=percent)
                yield (share,), Winner(self.names[key], feat)


def _best(candidates: Iterable[_Candidate]) -> list[Winner]:
    """A child who has done it twice is named once."""
    found = list(candidates)
    top = max((merit for merit, _winner in found), default=())
    return list({winner.name: winner for merit, winner in found if merit == top}.values())
