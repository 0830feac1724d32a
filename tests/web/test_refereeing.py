import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from sirag.referee import check
from sirag.sheet import draw_sheet
from sirag.web.games import typed_moves
from sirag.web.games.actions import consent
from sirag.web.games.models import StoredGame
from sirag.web.games.refusals import Unplayable
from sirag.web.games.state import State
from sirag.words import WordList, shelf
from tests.samples import DATA, game_text
from tests.web.games import Online, text_of
from tests.web.tables import press
from tests.web.test_api import call, move


def test_a_conversation_is_refereed_and_goes_on_online(client):
    with (DATA / "messages/slip-tile-not-held.txt").open("rb") as file:
        page = client.post("/referee/", {"file": file})
    assert "Ana nu are W" in text_of(page)
    assert not StoredGame.objects.exists()
    assert press(client, page, "keep/", **{"as": "pdf"}).content.startswith(b"%PDF")
    press(client, page, "keep/", **{"as": "online"})
    state = State.of(StoredGame.objects.get())
    assert (state.version, state.reported_turns, state.awaited) == (6, set(range(6)), ("A",))


def test_all_that_a_file_holds_goes_on_online(client):
    text = (DATA / "messages/slip-skipped-a-tile.txt").read_text("utf-8")
    text += "Cuvânt admis: XU\nDecizie: ajustare B 7. De ce\n"
    press(client, client.post("/referee/", {"text": text}), "keep/", **{"as": "online"})
    state = State.of(StoredGame.objects.get())
    assert (state.game, state.admitted) == (check(text).record.game, ["XU"])
    again = check(client.get(state.stored.seat["A"].get_absolute_url() + "game.txt").text)
    assert (again.record.game, again.findings) == (state.game, [])


def test_a_picture_is_compared_with_pasted_text(client):
    picture = SimpleUploadedFile("a.png", draw_sheet(check(game_text("rulebook")).record, "png"))
    wrong = game_text("rulebook").replace("UMAN 25", "UMAN 27")
    page = text_of(client.post("/compare/", {"first-file": picture, "second-text": wrong}))
    assert "turul 2 (Ana)" in page
    assert "Prima fișă are dreptate" in page


def test_an_empty_upload_gets_a_sentence(client):
    assert "gol" in text_of(client.post("/referee/", {"file": SimpleUploadedFile("a.txt", b"")}))


def test_a_word_that_the_built_in_list_doubts_needs_insisting():
    online = Online()
    assert move(online, "A", "H8 TCV", 0).json()["findings"][0]["kind"] == "word"
    assert move(online, "A", "H8 TCV", 0, insist=True).status_code == 200


def test_the_partner_admits_a_word_that_a_strict_list_refuses():
    earlier = call("", {"a": "Ana", "b": "Bogdan"}).json()["id"]
    shelf.add(WordList.of(["VIN"], "club"))
    later = call("", {"a": "Ana", "b": "Bogdan"}).json()["id"]
    assert [StoredGame.objects.get(pk=id).word_list for id in (earlier, later)] == ["", "club"]
    online = Online(word_list="club")
    with pytest.raises(Unplayable):
        typed_moves.send(online.state, online.a, "H4 VENIT", 0, insist=True)
    asked = consent.ask_admission(
        online.a, typed_moves.refused_words(online.state, online.a, "H4 VENIT"), 0
    ).proposal
    consent.answer(online.b, asked.number, 0, agree=True)
    assert typed_moves.send(online.state, online.a, "H4 VENIT", 0).version == 1
