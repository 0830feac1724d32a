import re
from html import unescape

import pytest

from sirag.rules.ruling import Ruling, RulingKind
from sirag.web.games.actions import consent, mediation
from sirag.web.games.models import Event
from sirag.web.games.phase import Phase
from tests.samples import MESSAGES
from tests.web.contests import Desk
from tests.web.games import Online, text_of


def disputed(game, asker, index, message=""):
    state = game.ask(asker, index, message)
    other = game.b if asker is game.a else game.a
    consent.answer(other, state.proposal.number, state.version, agree=False)
    mediation.call_arbiter(asker)
    return game


def fields_of(form):
    return {
        name: unescape(value) for name, value in re.findall(r'name="(\w+)" value="([^"]*)"', form)
    }


def suggestions(client, game):
    page = client.get(game.url("arbiter")).text
    forms = re.findall(r'<form[^>]*rule/" class="card">(.*?)</form>', page, re.DOTALL)
    return {re.search(r"<button[^>]*>(.*?)<", form)[1]: fields_of(form) for form in forms}


def give(client, game, fields):
    preview = client.post(game.url("arbiter", "rule/"), fields)
    client.post(game.url("arbiter", "rule/"), fields | fields_of(preview.text.split("<main")[1]))
    return text_of(preview)


def test_a_contests_dispute_opens_on_what_the_two_disagree_about():
    desk = Desk().start()
    game = desk.game()
    game.play("H4 VNEIT")
    disputed(game, game.b, 0)
    page = text_of(desk.get(game.at_desk))
    said = [
        "retragerea depunerii H4 VNEIT",
        "nu a fost de acord",
        "VNEIT nu",
        "pierde turul",
        "Altă decizie",
    ]
    assert [page.index(one) for one in said] == sorted(page.index(one) for one in said)
    assert "Doar cele două scoruri" in text_of(
        desk.client.get(game.url("arbiter", "desk/"), follow=True)
    )


@pytest.mark.parametrize(
    ("moves", "asker", "message", "kinds"),
    [
        (["H4 VNEIT"], "b", "", ["replay", "zero", "keep"]),
        (MESSAGES[:1], "b", "", ["keep", "replay"]),
        (MESSAGES[:1], "a", "", ["replay", "keep"]),
        (MESSAGES[:2], "a", "H5 VENIT", ["as_played", "replay", "keep"]),
    ],
)
def test_the_likely_rulings_come_first_and_each_can_be_given(client, moves, asker, message, kinds):
    for at, kind in enumerate(kinds):
        game = Online(arbiter=True)
        game.play(*moves)
        disputed(game, getattr(game, asker), 0, message)
        offered = list(suggestions(client, game).values())
        assert [one["kind"] for one in offered] == kinds
        give(client, game, offered[at])
        assert (game.state.phase, game.state.rulings[-1].kind) == (Phase.PLAYING, kind)
        if kind == "as_played":
            assert (str(game.state.game.turns[0].move), game.state.record.as_played) == (
                message,
                False,
            )


def test_a_call_with_no_request_offers_what_fits_whoever_waits(client):
    game = Online(1, arbiter=True)
    mediation.call_arbiter(game.a)
    assert [one["kind"] for one in suggestions(client, game).values()] == ["keep", "award"]


def test_a_call_about_a_silent_partner_says_since_when(client, clock):
    clock.jump_to("07-03")
    game = Online(arbiter=True)
    game.play("H4 VNEIT", "PAS")
    clock.jump_to("07-09")
    mediation.call_arbiter(game.b)
    page = text_of(client.get(game.url("arbiter")))
    assert "Ana este la rând din 3 iulie" in page
    assert "VNEIT nu este în lista" in page


def test_the_preview_of_a_zero_says_that_the_move_is_taken_back(client):
    game = Online(1, arbiter=True)
    preview = give(client, game, {"kind": "zero", "turn": 0, "reason": "Nu."})
    assert "S-ar retrage 1 depunere" in preview
    assert "Tur 1. H4 VENIT 40" in preview


def test_undoing_a_ruling_reopens_its_dispute_and_strikes_it_out(client):
    game = Online(1, arbiter=True)
    disputed(game, game.b, 0)
    give(client, game, {"kind": "zero", "turn": 0, "reason": "Greșit."})
    assert "se redeschide" in give(client, game, {"kind": "undo", "number": 1, "reason": "Pardon."})
    state = game.state
    assert (state.phase, state.call.role, state.refused.index) == (Phase.MEDIATION, "B", 0)
    for role, page in (("arbiter", ""), ("A", "history/")):
        assert re.search(r"<s>[^<]*Greșit.</s> \(anulată\)", client.get(game.url(role, page)).text)
    give(client, game, next(iter(suggestions(client, game).values())))
    assert game.state.phase is Phase.PLAYING


def test_a_game_that_went_on_after_an_earlier_releases_undoing_goes_on():
    game = Online(1, arbiter=True)
    mediation.call_arbiter(game.b)
    mediation.rule(game.id, Ruling(RulingKind.KEEP, "Da."))
    mediation.rule(game.id, Ruling(RulingKind.UNDO, "Nu.", number=1))
    undoing = Event.objects.filter(game=game.id).latest("number")
    del undoing.facts["reopens"]
    undoing.save()
    assert game.state.phase is Phase.PLAYING
