"""Corrections, mediation, and a partner on paper."""

import pytest

from sirag.rules import Player
from sirag.web.games import typed_moves
from sirag.web.games.actions import consent, mediation, playing, presence
from sirag.web.games.actions.common import Actor
from sirag.web.games.refusals import Refused
from tests.samples import MESSAGES
from tests.web.games import Online


def ask(online, actor, index, message=""):
    return online.ask(actor, index, message).proposal.number


def test_a_correction_replays_what_fits_and_keeps_the_history():
    online = Online(moves=5)
    number = ask(online, online.a, 2, "9G MANE")
    assert len(online.state.game.turns) == 5
    state = consent.answer(online.b, number, 5, agree=True)
    assert [str(turn.move) for turn in state.game.turns][2] == "9G MANE"
    assert state.version == 6
    assert [entry.event.kind for entry in state.history] == ["moved"] * 5 + ["asked", "agreed"]
    assert online.state.game == state.game


def test_only_the_partner_consents_and_must_answer_before_moving():
    online = Online(moves=1)
    number = ask(online, online.a, 0)
    with pytest.raises(Refused):
        consent.answer(online.a, number, 1, agree=True)
    with pytest.raises(Refused, match="Răspunde mai întâi"):
        online.play(MESSAGES[1])
    consent.answer(online.b, number, 1, agree=False)
    online.play(MESSAGES[1])
    assert len(online.state.game.turns) == 2


def test_consent_names_the_request_and_the_version():
    online = Online(moves=2)
    old = ask(online, online.a, 0)
    consent.withdraw(online.a, old)
    new = ask(online, online.a, 1)
    online.play(MESSAGES[2])
    for number, version in ((old, 3), (new, 2)):
        with pytest.raises(Refused):
            consent.answer(online.b, number, version, agree=True)
    assert len(online.state.game.turns) == 3


def test_the_last_move_can_be_contested_until_both_confirm():
    online = Online(moves=31)
    playing.confirm(online.a, 31)
    consent.answer(online.a, ask(online, online.b, 30), 31, agree=True)
    assert (online.state.status, online.state.confirmed) == ("playing", {})
    online.play(MESSAGES[30])
    assert online.state.game.result.final == {"A": 428, "B": 362}
    for actor in (online.a, online.b):
        playing.confirm(actor, 33)
    with pytest.raises(Refused):
        ask(online, online.b, 30)


def test_a_mediation_stops_the_game_and_needs_an_arbiter():
    with pytest.raises(Refused, match="nu are arbitru"):
        mediation.call_arbiter(Online().a)
    online = Online(arbiter=True)
    mediation.call_arbiter(online.b)
    with pytest.raises(Refused):
        online.play(MESSAGES[0])
    mediation.withdraw_call(online.b)
    online.play(MESSAGES[0])


def test_only_a_seat_on_paper_is_played_by_the_other_side():
    online = Online(moves=1)
    for_bogdan = Actor(online.seat["A"], for_partner=True)
    with pytest.raises(Refused):
        typed_moves.send(online.state, for_bogdan, MESSAGES[1], 1)
    presence.set_on_paper(online.id, Player.B, True, by="B")
    assert typed_moves.send(
        online.state, for_bogdan, MESSAGES[1], 1, insist=True
    ).reported_turns == {1}
    presence.set_on_paper(online.id, Player.B, False, by="B")
    with pytest.raises(Refused):
        playing.resign(for_bogdan, 2)


def test_a_player_cannot_put_the_partner_on_paper(client):
    online = Online()
    assert online.refusal("A", "way", onPaper=True, forPartner=True)
    client.post(online.url("A", "paper/"), {"player": "B", "on_paper": ""})
    assert not online.state.stored.seat["B"].on_paper


def test_a_game_is_accepted_with_the_letters_taken_on_paper():
    online = Online(moves=1)
    state = online.ask(online.a, 0, "H4 VENIT 40. CU+ETMAE", as_played=True)
    state = consent.answer(online.b, state.proposal.number, 1, agree=True)
    assert sorted(state.game.racks["A"]) == sorted("CUETMAE")


def test_a_later_move_that_a_correction_rescores_is_shown_before_and_in_the_history(client):
    online = Online(moves=2)
    online.do("A", "correct", index=0, move={"position": "H4", "word": "CUVIN"})
    asked = online.seen_by("B")["request"]
    assert [move["word"] for move in asked["after"]["moves"]] == ["CUVIN", "TIV"]
    online.do("B", "answer", agrees=True)
    history = client.get(online.url("B", "history/")).text
    old, new = "Tur 1. G5 TIV 39. ROIP+ESO", "Tur 1. G5 TIV 46. ROIP+ESO"
    assert f"<s>{old}</s> → <b>{new}</b>" in history
    assert f"<s>Bogdan: {old}</s> (acum: {new})" in history
    assert "<s>Ana: Tur 1. H4 VENIT 40. CU+ETMAN</s> (nu mai este în partidă)" in history
