"""What two children disagree about, and the rulings that are likely to settle it."""

from typing import NamedTuple

from sirag.language import _
from sirag.rules import Turn
from sirag.rules.ruling import RulingKind
from sirag.rules.turn import turn_index
from sirag.web.games.events import Proposal
from sirag.web.games.state import State


class Suggestion(NamedTuple):
    """A ruling with its form filled in."""

    title: str
    explanation: str
    reason: str
    fields: dict[str, object]


class Dispute(NamedTuple):
    subject: Proposal | None
    """What one asked for, and the other refused or has not answered."""
    turn: Turn | None
    """The one in question."""
    opinions: list[str]
    """What the word list says."""
    suggestions: list[Suggestion]


def dispute_of(state: State) -> Dispute | None:
    if not state.call:
        return None
    subject, game = state.proposal or state.refused, state.game
    if subject and subject.index is None:
        opinions = [state.vocabulary.opinion(word) for word in subject.words]
        return Dispute(subject, None, opinions, _on_words(subject))
    if subject and subject.index is not None:
        turn, proposed = game.turns[subject.index], game.corrected(subject.index, subject.move)
        suggestions = _on_a_move(state, turn, subject)
        if subject.move:
            suggestions.insert(0, _correct(turn, proposed.turns[subject.index]))
        asked = proposed.turns[subject.index : subject.index + 1]
        return Dispute(subject, turn, _opinions(state, turn, *asked), suggestions)
    if game.resigner:
        return Dispute(None, None, [], [_resume(state), _leave()])
    last = game.last_turn
    if last and (last.player != state.call.role or not game.next):
        suggestions = _on_a_move(state, last, None)
        return Dispute(None, last, _opinions(state, last), suggestions)
    # The caller may have answered a doubtful word before thinking better of it.
    doubted = [
        word for turn in game.turns[-2:-1] for word in state.vocabulary.unknown(turn.breakdown)
    ]
    return Dispute(None, None, list(map(state.vocabulary.opinion, doubted)), _on_waiting(state))


def _opinions(state: State, *turns: Turn) -> list[str]:
    words = dict.fromkeys(one.word.upper() for turn in turns for one in turn.breakdown.words)
    return [state.vocabulary.opinion(word) for word in words]


def _on_words(subject: Proposal) -> list[Suggestion]:
    admissions = [
        Suggestion(
            _("Admit %(word)s", word=word),
            _("The word counts in this game from now on, for both players."),
            _("The word is correct."),
            {"kind": RulingKind.ADMIT, "word": word},
        )
        for word in subject.words
    ]
    return [_leave(), *admissions]


def _on_a_move(state: State, turn: Turn, subject: Proposal | None) -> list[Suggestion]:
    if state.is_ended_by_arbiter:
        return [_leave()]
    name, unknown = state.record.name(turn.player), state.vocabulary.unknown(turn.breakdown)
    which = {"turn": turn_index(turn.number, turn.player)}
    not_a_word = _("Not in the word list: %(words)s", words=", ".join(unknown)) + "."
    keep = Suggestion(
        _("Keep the move"),
        _("Nothing changes, and play goes on."),
        _("The move is correct.") if not unknown else _("The word is correct."),
        {"kind": RulingKind.KEEP},
    )
    replay = Suggestion(
        _("Have the move replayed"),
        _("It is taken back with all after it, and %(name)s plays again.", name=name),
        not_a_word if unknown else _("It was an honest mistake."),
        {"kind": RulingKind.REPLAY, **which},
    )
    zero = Suggestion(
        _("Give a zero"),
        _("The tiles leave the board, and %(name)s loses the turn.", name=name),
        not_a_word if unknown else _("The move breaks the rules."),
        {"kind": RulingKind.ZERO, **which},
    )
    if unknown:
        return [replay, zero, keep]
    return [replay, keep] if subject and subject.asker is turn.player else [keep, replay]


def _correct(turn: Turn, instead: Turn) -> Suggestion:
    return Suggestion(
        _("Change it to %(move)s", move=instead.move),
        _("The later moves stay, as far as they still fit."),
        _("The move was %(move)s.", move=instead.move),
        {
            "kind": RulingKind.AS_PLAYED,
            "turn": turn_index(turn.number, turn.player),
            "message": str(instead),
        },
    )


def _on_waiting(state: State) -> list[Suggestion]:
    """The caller has moved and nothing was refused, so the partner may have fallen silent."""
    assert state.call
    if not state.game.next or state.game.next == state.call.role:
        return [_leave()]
    award = Suggestion(
        _("Award the game to %(name)s", name=state.record.name(state.call.player)),
        _("For a partner who no longer answers. The game ends now."),
        _("%(name)s no longer answers.", name=state.record.name(state.game.next)),
        {"kind": RulingKind.AWARD, "player": state.call.player},
    )
    return [_leave(), award]


def _resume(state: State) -> Suggestion:
    return Suggestion(
        _("Set the resignation aside"),
        _("The game goes on from where it stopped."),
        _("It was an honest mistake."),
        {"kind": RulingKind.RESUME, "player": state.game.resigner},
    )


def _leave() -> Suggestion:
    return Suggestion(
        _("Change nothing"),
        _("The game stays as it is, and is no longer held up."),
        _("I have looked at the game."),
        {"kind": RulingKind.KEEP},
    )
