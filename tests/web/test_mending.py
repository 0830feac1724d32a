"""The mending table on its pages, with no scripts."""

from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client

from sirag.referee import check
from sirag.web.games.models import StoredGame
from tests.referee.chats import chat
from tests.samples import DATA, MESSAGES, STRING, game_text, played
from tests.web.contests import Desk
from tests.web.games import text_of
from tests.web.tables import fields_of, press

GREEN = 'class="card good"'
ONLINE = {"as": "online"}


def upload(text, name="chat.txt"):
    return SimpleUploadedFile(name, text.encode())


def test_a_typo_is_mended_without_a_second_upload(client):
    text = chat(5, "B: Tur 3. J8 BXL 21", then=range(6, 31))
    page = client.post("/referee/", {"file": upload(text)})
    assert "<h2>M-am oprit după 5 din 31" in page.text
    assert 'class="primary"' not in page.text
    page = press(client, page, row_5="J8 BEL 21")
    assert "Ana a câștigat" in text_of(page) or "A câștigat Ana" in text_of(page)
    assert "Tur 3. J8 BXL 21" in text_of(page)
    kept = check(press(client, page, "keep/", **{"as": "txt"}, B="Matei").text)
    assert (kept.record.game, kept.record.name(kept.record.game.turns[1].player)) == (
        played(),
        "Matei",
    )


def test_a_reading_is_chosen_with_a_button(client):
    page = client.post("/referee/", {"text": chat(3, "A: nu stai, nu pun aia")})
    assert GREEN not in page.text
    assert '<button name="choose" value="2:1">9F UMAN</button>' in page.text
    for choice, scores in (("2:1", "65 – 39"), ("2:0", "40 – 39")):
        mended = press(client, page, choose=choice)
        assert (GREEN in mended.text, scores in mended.text) == (True, True)


def test_unknown_words_are_on_top_and_never_green(client):
    page = client.post("/referee/", {"text": chat(0, "A: H4 VNEIT")})
    assert GREEN not in page.text
    assert page.text.index("VNEIT") < page.text.index('class="board"')


def test_a_finished_game_with_a_slip_says_who_won_and_its_sum_once(client):
    page = client.post("/referee/", {"text": game_text("rulebook").replace("VENIT 40", "VENIT 38")})
    assert "428 – 362" in page.text
    assert "Partida s-a încheiat" in page.text
    assert page.text.count("(16+1+1+1+1)×2") == 1


def test_an_error_keeps_the_upload(client):
    page = client.post("/referee/", {"file": upload("\n".join(MESSAGES[:4])), "string": "ABC"})
    page = press(client, page)
    assert "Șir" in text_of(page)
    assert "chat.txt" in text_of(page)
    assert GREEN in press(client, page, string=STRING).text


def test_compare_keeps_one_copy_while_the_other_is_missing_and_lends_its_string(client):
    page = client.post("/compare/", {"first-file": upload(game_text("rulebook"))})
    assert "se potrivesc" not in text_of(page)
    page = press(client, page, **{"second-text": "\n".join(MESSAGES)})
    assert check(game_text("rulebook")).as_json()["check_code"] in text_of(page)


def test_another_game_of_the_chat_is_chosen(client):
    with (DATA / "inputs/talk-two-games.txt").open("rb") as file:
        page = client.post("/referee/", {"file": file})
    assert "1. 8F ADOR" in page.text
    assert "TESE" not in page.text
    kept = {name: value for name, value in fields_of(page).items() if name in ("kept", "name")}
    assert "TESE" in client.post("/referee/", kept | {"number": 1}).text


def test_going_online_twice_makes_one_game(client):
    text = chat(4)
    page = client.post("/referee/", {"text": text})
    links = press(client, page, "keep/", **ONLINE).url
    again = client.post("/referee/", {"text": text})
    assert press(client, again, "keep/", **ONLINE, A="Anca").url == links
    assert StoredGame.objects.count() == 1
    assert press(Client(), page, "keep/", **ONLINE).url != links


def test_namesakes_are_asked_to_differ_and_the_table_stays(client):
    page = press(client, client.post("/referee/", {"text": chat(4)}), "keep/", **ONLINE, B="ana")
    assert "nume diferite" in text_of(page)
    assert "SPOIT" in page.text
    assert not StoredGame.objects.exists()


def test_a_table_that_was_tampered_with_is_refused(client):
    page = client.post("/referee/", {"text": chat(2)})
    assert press(client, page, draft=fields_of(page)["draft"][1:]).status_code == 400
    assert press(client, page, choose="9:9", remove="x", insert="²").status_code == 200


def test_the_arbiter_mends_a_sheet_and_saves_it():
    desk = Desk(way="paper").start()
    game = desk.game()
    moves = [*MESSAGES[:2], "9F UMXN 25", *MESSAGES[3:]]
    page = desk.type_moves(game, moves)
    assert not press(desk.client, page, enter="").has_header("Location")
    page = press(desk.client, page, row_2="9F UMAN 25")
    assert (game.state.version, "nu sunt încă salvate" in text_of(page)) == (0, True)
    press(desk.client, page, enter="")
    assert game.state.game == played()
    assert desk.game().pairing.is_accepted
