"""Where a game stands, derived from its events."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import date, datetime
from typing import Any, NamedTuple

from sirag.contest.pace import ONE_DAY, Period, day_of
from sirag.notation import Record
from sirag.referee.vocabulary import Vocabulary
from sirag.rules import Game, Move, Player, Position, TileString
from sirag.rules.ruling import Ruling, RulingKind, in_force, scored_by
from sirag.web import quick_sql
from sirag.web.games.models import Event, EventKind, Status, StoredGame
from sirag.web.wordlists.store import word_list


class Happening(NamedTuple):
    """An event without its database row, which costs more to load than to replay."""

    number: int
    kind: str
    role: str
    reported: bool
    facts: dict[str, Any]
    at: datetime

    @property
    def player(self) -> Player:
        return Player(self.role)


@dataclass(frozen=True)
class Request:
    """A player asks to change `turns[index]`, to take it back (no move), or to admit words."""

    number: int
    asker: Player
    index: int | None
    move: Move | None
    words: tuple[str, ...]


class Entry(NamedTuple):
    """An event with the game before and after it."""

    event: Happening
    before: Game
    after: Game

    @property
    def changed_the_play(self) -> bool:
        """The turns or the ending, as opposed to the points alone."""
        return _play_of(self.before) != _play_of(self.after)


def _play_of(game: Game) -> tuple[object, ...]:
    return game.turns, game.stop and (game.stop.ending, game.stop.winner)


def move_facts(move: Move) -> dict[str, Any]:
    return {"position": str(move.position or ""), "word": move.word, "drawn": move.drawn}


def move_from(facts: dict[str, Any]) -> Move:
    position = Position.parse(facts["position"]) if facts["position"] else None
    return Move(position, facts["word"], facts["drawn"])


def ruling_from(facts: dict[str, Any]) -> Ruling:
    player = Player(facts["player"]) if facts["player"] else None
    scores = tuple(facts["scores"]) if facts["scores"] else None
    return Ruling(
        RulingKind(facts["kind"]), facts["reason"], player, facts["number"], facts["word"], scores
    )


def absence_facts(days: Period) -> dict[str, str]:
    return {"first": days.first.isoformat(), "last": days.last.isoformat()}


def absence_from(event: Happening) -> Period | None:
    """A stored return may name no absence, and then it ends all of that player's."""
    if not event.facts:
        return None
    return Period(*(date.fromisoformat(event.facts[end]) for end in Period._fields))


def request_from(event: Happening) -> Request:
    facts = event.facts
    move = move_from(facts["move"]) if facts["move"] else None
    return Request(event.number, event.player, facts["index"], move, tuple(facts["words"]))


@dataclass
class State:
    stored: StoredGame
    game: Game
    waiting_since: datetime
    silent_since: datetime
    wait: int = 0
    """The number of the event with which the present wait began."""
    version: int = 0
    history: list[Entry] = field(default_factory=list)
    confirmed: dict[Player, bool] = field(default_factory=dict)
    request: Request | None = None
    refused: Request | None = None
    """The last request, if it was refused and nothing has been played since."""
    call: Happening | None = None
    """The call that opened a mediation which is still open."""
    mediations: list[Period] = field(default_factory=list)
    absences: list[tuple[Player, Period]] = field(default_factory=list)
    admitted: list[str] = field(default_factory=list)
    rulings: list[Ruling] = field(default_factory=list)
    reported_turns: set[int] = field(default_factory=set)

    @classmethod
    def of(cls, stored: StoredGame, events: Iterable[Happening] | None = None) -> "State":
        if events is None:
            rows = quick_sql.values(
                Event, Happening._fields, "game_id = %s ORDER BY number", stored.id
            )
            events = map(Happening._make, rows)
        game = Game.start(TileString(stored.string))
        state = cls(stored, game, stored.created_at, stored.created_at)
        for event in events:
            state.take(event)
        return state

    @property
    def status(self) -> Status:
        if self.game.next:
            return Status.PLAYING
        return Status.CONFIRMED if len(self.confirmed) == len(Player) else Status.OVER

    @property
    def awaited(self) -> tuple[Player, ...]:
        if self.call:
            return ()
        if self.request:
            return (self.request.asker.partner,)
        if on_turn := self.game.next:
            return (on_turn,)
        if self.is_ended_by_arbiter:
            return ()
        return tuple(player for player in Player if player not in self.confirmed)

    @property
    def is_ended_by_arbiter(self) -> bool:
        return bool(self.game.stop and self.game.stop.ending == "ruled")

    @property
    def rulings_in_force(self) -> list[Ruling]:
        return [
            one for one, holds in zip(self.rulings, in_force(self.rulings), strict=True) if holds
        ]

    @property
    def record(self) -> Record:
        return Record(
            self.game,
            self.stored.names,
            tuple(self.rulings),
            tuple(self.admitted),
            self.confirmed,
            self.stored.word_list,
            as_played=any(turn.move.drawn is not None for turn in self.game.turns),
        )

    @property
    def vocabulary(self) -> Vocabulary:
        ruled = (ruling.word for ruling in self.rulings_in_force)
        return Vocabulary(word_list(self.stored.word_list), frozenset((*self.admitted, *ruled)))

    def take(self, event: Happening) -> None:
        before, awaited = self.game, self.awaited
        self._apply(event)
        self.history.append(Entry(event, before, self.game))
        changed = event.kind == EventKind.MOVED or self.game != before
        if changed:
            self.version += 1
            self.confirmed = {}
            self.refused = None
        if changed or not set(self.awaited) <= set(awaited):
            self.wait = event.number
            self.waiting_since = self.silent_since = event.at
        elif event.role in awaited:
            self.silent_since = event.at

    def _apply(self, event: Happening) -> None:
        match event.kind:
            case EventKind.MOVED:
                self._mark_reported(len(self.game.turns), event.reported)
                self.game = self.game.make(move_from(event.facts))
            case EventKind.RESIGNED:
                self.game, self.request = self.game.resign(event.player), None
            case EventKind.CONFIRMED:
                self.confirmed[event.player] = event.reported
            case EventKind.ASKED | EventKind.AGREED | EventKind.REFUSED | EventKind.WITHDREW:
                self._apply_consent(event)
            case EventKind.CALLED:
                self.call = event
            case EventKind.UNCALLED:
                self._end_mediation(event)
            case EventKind.RULED:
                self._apply_ruling(event)
            case EventKind.AWAY | EventKind.BACK:
                self._apply_absence(event)

    def _mark_reported(self, index: int, reported: bool) -> None:
        (self.reported_turns.add if reported else self.reported_turns.discard)(index)

    def _apply_consent(self, event: Happening) -> None:
        request, self.request = self.request, None
        self.refused = request if event.kind == EventKind.REFUSED else None
        if event.kind == EventKind.ASKED:
            self.request = request_from(event)
        elif event.kind == EventKind.AGREED and request:
            self.admitted += request.words
            if request.index is not None:
                # The event says how many turns stay, because word lists change and history can't.
                corrected = self.game.corrected(request.index, request.move)
                self.game = corrected.rewound(event.facts["turns"])

    def _apply_ruling(self, event: Happening) -> None:
        ruling = ruling_from(event.facts)
        self.rulings.append(ruling)
        if ruling.kind is RulingKind.UNDO:
            self.game = self._undone((ruling.number or 0) - 1)
        elif event.facts.get("move"):
            self.game = self.game.corrected(event.facts["index"], move_from(event.facts["move"]))
        else:
            self.game = ruling.applied_to(self.game)
        if ruling.kind is not RulingKind.EXTEND:
            self.request = self.refused = None
            self._end_mediation(event)

    @property
    def ruled(self) -> list[Entry]:
        """The entry of each of `rulings`."""
        return [entry for entry in self.history if entry.event.kind == EventKind.RULED]

    def _undone(self, index: int) -> Game:
        entry = self.ruled[index]
        game = entry.before if entry.changed_the_play else self.game
        return scored_by(self.rulings_in_force, game)

    def _end_mediation(self, event: Happening) -> None:
        if self.call:
            self.mediations.append(Period(day_of(self.call.at) + ONE_DAY, day_of(event.at)))
            self.call = None

    def _apply_absence(self, event: Happening) -> None:
        named = absence_from(event)
        if event.kind == EventKind.AWAY and named:
            self.absences.append((event.player, named))
            return
        yesterday = day_of(event.at) - ONE_DAY
        absences = []
        for player, days in self.absences:
            if player is not event.player or named not in (None, days):
                absences.append((player, days))
            elif days.first <= yesterday:
                absences.append((player, Period(days.first, min(days.last, yesterday))))
        self.absences = absences
