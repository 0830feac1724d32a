"""Every stored column follows from the events, whatever the history and whenever it is asked."""

import random
from collections import Counter
from contextlib import suppress
from datetime import timedelta

import pytest
import time_machine
from django.utils import timezone

from sirag.notation import Record
from sirag.rules import Move, Player
from sirag.rules.ruling import Ruling, RulingKind
from sirag.web.desk.actions import results
from sirag.web.games import ledger
from sirag.web.games.actions import consent, mediation, playing, presence, rematches
from sirag.web.games.actions import results as standing
from sirag.web.games.models import Event, EventKind, StoredGame
from sirag.web.games.phase import Phase
from sirag.web.games.refusals import Refused
from sirag.web.notices.reminders import remind
from tests.random_games import random_move
from tests.samples import MESSAGES
from tests.web.contests import NAMES, Desk
from tests.web.games import Online
from tests.web.test_undoing import random_ruling


def something_to_do(game, rng):
    state, actor, player = game.state, rng.choice([game.a, game.b]), rng.choice(list(Player))
    on_turn, version = game.a if state.game.next == "A" else game.b, state.version
    asked = state.proposal.number if state.proposal else 0
    today, scores = timezone.localdate(), (300, rng.choice([295, 300]))
    sheets = [one.event for one in state.sheets.standing][: rng.randint(1, 2)]
    away = state.absences[-1][1] if state.absences else (today, today)

    def after():
        return random_move(state.game, rng) if state.game.next else state.game

    def move():
        return after().turns[-1].move if state.game.next and rng.random() < 0.7 else Move()

    def locked(action, *facts):
        with ledger.locked(game.id) as state:
            action(state, *facts)

    weights = {
        lambda: playing.make_move(on_turn, move(), version): 8,
        lambda: playing.resign(actor, version): 1,
        lambda: playing.confirm(actor, version): 15 * (not state.game.next),
        lambda: consent.ask_correction(actor, rng.randrange(3), None, version): 3,
        lambda: consent.ask_admission(actor, ["ZZ"], version): 1,
        lambda: consent.answer(actor, asked, version, rng.random() < 0.5): 30 * bool(asked),
        lambda: consent.withdraw(actor, asked): 10 * bool(asked),
        lambda: mediation.call_arbiter(actor): 1,
        lambda: mediation.withdraw_call(actor): 20 * bool(state.call),
        lambda: mediation.rule(game.id, random_ruling(state, rng)): 3,
        lambda: mediation.rule(game.id, Ruling(RulingKind.EXTEND, "x", number=3)): 0.5,
        lambda: presence.say(actor, "hello"): 1,
        lambda: presence.announce_absence(actor, today, today + timedelta(rng.randrange(9))): 1,
        lambda: presence.end_absence(actor, *away): 2,
        lambda: presence.set_on_paper(game.id, player, rng.random() < 0.5, by=player): 1,
        lambda: locked(standing.hand_in, player, scores): 2,
        lambda: locked(standing.set_aside, "arbiter", sheets, [player]): 2,
        lambda: results.accept(game.pairing, version): 1,
        lambda: results.accept_scores(game.pairing, scores, version): 0.3,
        lambda: locked(standing.accept_moves, Record(after()), version): 1,
        lambda: locked(standing.archive): 0.2,
        remind: 4,
    }
    return rng.choices(list(weights), weights.values())[0]


def test_deriving_every_column_again_changes_nothing():
    phases = Counter()
    for seed in range(10):
        rng, desk = random.Random(seed), Desk(NAMES[:2]).start()
        game = desk.game()
        with time_machine.travel(timezone.now().timestamp()) as clock:
            for _step in range(50):
                with suppress(Refused):
                    something_to_do(game, rng)()
                clock.shift(timedelta(hours=rng.choice([0, 1, 13, 50])))
                before = StoredGame.objects.values().get(pk=game.id)
                phases[before["phase_name"]] += 1
                StoredGame.objects.filter(pk=game.id).update(
                    phase_name="", status="", awaited="AB", opening="", summary_json={}, due_at=None
                )
                assert ledger.rebuild(only_underived=True) == (1, 1)
                assert StoredGame.objects.values().get(pk=game.id) == before
        with suppress(Refused):
            rematches.join(game.seat["A"])
    assert ledger.rebuild() == (StoredGame.objects.count(), 0)
    # A contest's games have their arbiter from the start.
    friends = Online(moves=1)
    for agrees in (False, True):
        friends.do("A", "add_arbiter", name="Dl Pop")
        friends.do("B", "answer", agrees=agrees)
    moved = friends.do("A", "go_by_link")["phase"]
    assert (ledger.rebuild()[1], {*phases, moved}) == (0, set(Phase))
    friends.do("B", "come_back")
    assert ledger.rebuild()[1] == 0
    assert set(Event.objects.values_list("kind", flat=True)) == set(EventKind)


@pytest.mark.parametrize("count", [0, 99])
def test_a_wrong_count_of_events_is_mended_too(count):
    game = Desk(NAMES[:2]).start().game()
    game.play(*MESSAGES[:3])
    StoredGame.objects.update(event_count=count)
    assert (ledger.rebuild(), game.state.stored.event_count) == ((1, 1), 3)


def test_an_accepted_game_waits_for_nobody():
    game = Desk(NAMES[:2]).start().game()
    game.play(*MESSAGES)
    assert "A" in game.seen_by("A")["awaited"]
    results.accept(game.pairing, len(MESSAGES))
    ledger.rebuild()
    assert StoredGame.objects.values_list("awaited", "due_at").get() == ("", None)
    assert game.seen_by("A")["awaited"] == []
