"""Where a game stands, derived from its events."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field, replace
from datetime import datetime

from sirag.contest.pace import ONE_DAY, Period, day_of
from sirag.notation import Record
from sirag.referee.vocabulary import Vocabulary
from sirag.rules import Game, Player, TileString
from sirag.rules.ruling import ENDING_KINDS, Ruling, RulingKind, in_force, scored_by
from sirag.rules.turn import turn_index
from sirag.web.games.events import (
    Happening,
    Moment,
    Proposal,
    absence_from,
    move_from,
    proposal_from,
    ruling_from,
)
from sirag.web.games.handed_sheets import HandedSheets
from sirag.web.games.models import Event, EventKind, Status, StoredGame
from sirag.web.games.phase import Phase
from sirag.web.games.summary import Scores
from sirag.web.storage import quick_values
from sirag.web.wordlists.store import word_list


def stored_events(game_id: str, after: int = 0) -> Iterable[Happening]:
    later = "game_id = %s AND number > %s ORDER BY number"
    return map(Happening._make, quick_values(Event, Happening._fields, later, game_id, after))


def states_of(games: Collection[StoredGame]) -> dict[str, "State"]:
    """By the game's id, with one query for all."""
    events = defaultdict(list)
    rows = Event.objects.filter(game__in=games).values_list("game", *Happening._fields)
    for game_id, *event in rows:
        events[game_id].append(Happening._make(event))
    return {stored.id: State.of(stored, events[stored.id]) for stored in games}


@dataclass
class State:
    stored: StoredGame
    game: Game
    waiting_since: datetime
    silent_since: datetime
    wait: int = 0
    """The number of the event with which the present wait began."""
    version: int = 0
    history: list[Moment] = field(default_factory=list)
    confirmed: dict[Player, bool] = field(default_factory=dict)
    proposal: Proposal | None = None
    refused: Proposal | None = None
    """The last proposal, if it was refused and nothing has been played since."""
    call: Happening | None = None
    """The call that opened a mediation which is still open."""
    settled: dict[int, tuple[Happening, Proposal | None]] = field(default_factory=dict)
    """By a ruling's number, the call that it answered and what that was about."""
    appointment: Happening | None = None
    """A player added an arbiter, and the partner has neither answered nor played on."""
    mediations: list[Period] = field(default_factory=list)
    absences: list[tuple[Player, Period]] = field(default_factory=list)
    admitted: list[str] = field(default_factory=list)
    rulings: list[Ruling] = field(default_factory=list)
    reported_turns: set[int] = field(default_factory=set)
    sheets: HandedSheets = field(default_factory=HandedSheets)
    acceptance: int = 0
    """The number of the event that accepted the result. It lapses when the game changes."""
    is_archived: bool = False
    goes_by_link: bool = False
    counts: Counter[tuple[str, str]] = field(default_factory=Counter)
    """Of the events of each kind and role."""

    @classmethod
    def of(cls, stored: StoredGame, events: Iterable[Happening] | None = None) -> "State":
        game = Game.start(TileString(stored.string))
        state = cls(stored, game, stored.created_at, stored.created_at)
        for event in stored_events(stored.id) if events is None else events:
            state.take(event)
        return state

    @property
    def status(self) -> Status:
        if self.game.next:
            return Status.PLAYING
        return Status.CONFIRMED if len(self.confirmed) == len(Player) else Status.OVER

    @property
    def phase(self) -> Phase:
        if self.is_archived:
            return Phase.ARCHIVED
        if self.call:
            return Phase.MEDIATION
        if self.acceptance:
            return Phase.ACCEPTED
        if self.goes_by_link and self.game.next and not self.sheets.standing:
            return Phase.MOVED
        if self.proposal:
            return Phase.PROPOSAL
        if self.game.next:
            return Phase.HANDED_IN if self.sheets.standing else Phase.PLAYING
        if self.status is Status.CONFIRMED or self.stored.practice_level:
            return Phase.CONFIRMED
        return Phase.RULED if self.is_ended_by_arbiter else Phase.CONFIRMING

    @property
    def awaited(self) -> tuple[Player, ...]:
        match self.phase:
            case Phase.PLAYING if on_turn := self.game.next:
                return (on_turn,)
            case Phase.PROPOSAL if self.proposal:
                return (self.proposal.asker.partner,)
            case Phase.CONFIRMING:
                return tuple(player for player in Player if player not in self.confirmed)
        return ()

    @property
    def scores(self) -> Scores:
        scores = self.game.result.final if self.game.result else self.game.totals
        return scores[Player.A], scores[Player.B]

    @property
    def is_disputed(self) -> bool:
        """Accepting a result answers the sheets that came before it."""
        if self.acceptance:
            return bool(self.sheets.last_words(after=self.acceptance) - {self.scores})
        return self.sheets.differ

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
    def unended_record(self) -> Record:
        """As if the arbiter had not ended the game, so that what comes in later is read whole."""
        if not self.is_ended_by_arbiter:
            return self.record
        lifted = (*ENDING_KINDS, RulingKind.UNDO)
        rulings = tuple(one for one in self.rulings_in_force if one.kind not in lifted)
        return replace(self.record, game=scored_by(rulings, self.game), rulings=rulings)

    @property
    def vocabulary(self) -> Vocabulary:
        ruled = (ruling.word for ruling in self.rulings_in_force)
        return Vocabulary(word_list(self.stored.word_list), frozenset((*self.admitted, *ruled)))

    def take(self, event: Happening) -> None:
        before, awaited = self.game, self.awaited
        self._apply(event)
        self._follow_appointment(event)
        self.counts[event.kind, event.role] += 1
        self.history.append(Moment(event, before, self.game))
        changed = event.kind == EventKind.MOVED or self.game != before
        if changed:
            self.version += 1
            self.confirmed = {}
            self.refused = None
            self.acceptance = 0
        if event.facts.get("reopens"):
            self._reopen(event)
        if changed or not set(self.awaited) <= set(awaited):
            self.wait = event.number
            self.waiting_since = self.silent_since = event.at
        elif event.role in awaited:
            self.silent_since = event.at

    def _apply(self, event: Happening) -> None:
        match event.kind:
            case EventKind.MOVED | EventKind.RESIGNED | EventKind.CONFIRMED:
                self._apply_play(event)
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
            case _:
                self._apply_standing(event)

    def _apply_play(self, event: Happening) -> None:
        match event.kind:
            case EventKind.MOVED:
                self._mark_reported(len(self.game.turns), event.reported)
                self.game = self.game.make(move_from(event.facts))
                if not event.reported:
                    # Players who go on playing have not finished, whatever they handed in.
                    self.sheets.standing.clear()
            case EventKind.RESIGNED:
                self.game, self.proposal = self.game.resign(event.player), None
            case EventKind.CONFIRMED:
                self.confirmed[event.player] = event.reported

    def _apply_standing(self, event: Happening) -> None:
        match event.kind:
            case EventKind.HANDED_IN:
                self.sheets.add(event)
            case EventKind.SET_ASIDE:
                self.sheets.set_aside(event)
            case EventKind.LEFT | EventKind.RETURNED:
                self.goes_by_link = event.kind == EventKind.LEFT
            case EventKind.ACCEPTED:
                self.acceptance, self.proposal, self.refused = event.number, None, None
                self.sheets.sent_back.clear()
            case EventKind.ARCHIVED:
                self.is_archived, self.proposal, self.refused = True, None, None
                self.sheets.sent_back.clear()
                self._end_mediation(event)

    def _follow_appointment(self, event: Happening) -> None:
        match event.kind:
            case EventKind.APPOINTED:
                self.appointment = event
            case EventKind.WELCOMED | EventKind.DISMISSED | EventKind.CALLED | EventKind.RULED:
                self.appointment = None
            case EventKind.MOVED if self.appointment and self.appointment.role != event.role:
                self.appointment = None

    def _mark_reported(self, index: int, reported: bool) -> None:
        (self.reported_turns.add if reported else self.reported_turns.discard)(index)

    def _apply_consent(self, event: Happening) -> None:
        proposal, self.proposal = self.proposal, None
        self.refused = proposal if event.kind == EventKind.REFUSED else None
        if event.kind == EventKind.ASKED:
            self.proposal = proposal_from(event)
        elif event.kind == EventKind.AGREED and proposal:
            self.admitted += proposal.words
            if proposal.index is not None:
                # The event says how many turns stay, because word lists change and history can't.
                self.game = self.game.corrected(
                    proposal.index,
                    proposal.move,
                    lambda turn: turn_index(turn.number, turn.player) < event.facts["turns"],
                )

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
            if self.call:
                self.settled[len(self.rulings)] = self.call, self.proposal or self.refused
            self.proposal = self.refused = None
            self._end_mediation(event)

    def _reopen(self, undoing: Happening) -> None:
        """The event says so, because a game that was played on after an undoing must stay so."""
        call, subject = self.settled[undoing.facts["number"]]
        self.call = call._replace(at=undoing.at)
        then = self.ruled[undoing.facts["number"] - 1].before
        self.refused = subject if self.game.turns[: len(then.turns)] == then.turns else None

    @property
    def ruled(self) -> list[Moment]:
        """The moment of each of `rulings`."""
        return [moment for moment in self.history if moment.event.kind == EventKind.RULED]

    @property
    def undone_events(self) -> set[int]:
        """The numbers of the events whose rulings no longer hold."""
        rulings = zip(self.ruled, in_force(self.rulings), strict=True)
        return {moment.event.number for moment, holds in rulings if not holds}

    def _undone(self, index: int) -> Game:
        moment = self.ruled[index]
        game = moment.before if moment.changed_the_play else self.game
        return scored_by(self.rulings_in_force, game)

    def _end_mediation(self, event: Happening) -> None:
        if self.call:
            self.mediations.append(Period(day_of(self.call.at) + ONE_DAY, day_of(event.at)))
            self.call = None

    def _apply_absence(self, event: Happening) -> None:
        named = absence_from(event)
        if event.kind == EventKind.AWAY and named:
            if (event.player, named) not in self.absences:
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
