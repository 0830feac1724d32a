"""Starting a game, and finding it again."""

import pytest
from django.test import Client

from sirag.notation.links import Link, write_link
from sirag.web.games.models import Seat, StoredGame
from tests.samples import STRING
from tests.web.games import Online, text_of


def invites(client, name="Ana"):
    """Gives the inviter's page and the invitation."""
    own = client.post("/new/", {"name": name}).url
    return own, Seat.objects.get(token=own.split("/")[2]).partner.get_absolute_url()


def test_a_guest_gives_their_own_name_and_moves_first(client):
    (own, invitation), guest = invites(client), Client()
    stamp = client.get(f"{own}stamp").content
    assert "Ana te invită" in text_of(guest.get(invitation))
    page = guest.post(f"{invitation}claim/", {"name": " <b>Matei "}, follow=True)
    assert "E rândul tău, <b>Matei!" in text_of(page)
    assert b"<b>Matei" not in page.content
    assert invitation in text_of(guest.get("/"))
    assert client.get(f"{own}stamp").content != stamp
    assert invitation not in text_of(client.get(own))


def test_no_game_and_no_invitation_is_lost_by_going_home_or_starting_another(client):
    games = [invites(client), invites(client)]
    home = text_of(client.get("/"))
    for own, invitation in games:
        assert own in home
        assert invitation in text_of(client.get(own))
        assert f"http://testserver{own} " in text_of(client.get(f"{own}options/"))


def test_the_links_of_every_game_started_with_two_names_can_be_found(client):
    pages = [client.post("/new/", {"a": "Ana", "b": name}).url for name in ("Dan", "Ilie")]
    assert all(links in text_of(client.get("/")) for links in pages)
    own = Seat.objects.get(name="Dan").partner
    assert pages[0] in text_of(client.get(own.get_absolute_url()))
    client.post("/forget/", {"token": own.token})
    assert [links in text_of(client.get("/")) for links in pages] == [False, True]


def test_a_chat_apps_preview_and_the_inviters_own_tap_leave_the_invitation_open(client):
    own, invitation = invites(client)
    Client().get(invitation)
    assert own in text_of(client.get(invitation))
    assert own not in text_of(Client().get(invitation))
    assert invitation not in text_of(client.get("/"))
    assert Seat.objects.filter(is_unclaimed=True).count() == 1


def test_a_second_guest_is_told_and_a_double_tap_is_not(client):
    claim = f"{invites(client)[1]}claim/"
    answers = [Client().post(claim, {"name": name}) for name in ("Matei", "Matei", "Ioana")]
    assert [answer.status_code for answer in answers] == [302, 302, 409]
    assert "Matei" in text_of(answers[2])
    assert StoredGame.objects.get().names == {"A": "Matei", "B": "Ana"}


@pytest.mark.parametrize("name", ["", "  ", "ana", "x" * 61])
def test_a_guest_needs_a_name_of_their_own(client, name):
    assert Client().post(f"{invites(client)[1]}claim/", {"name": name}).status_code == 422
    assert Seat.objects.filter(is_unclaimed=True).exists()


def test_a_named_seat_cannot_be_renamed(client):
    online = Online()
    assert client.post(online.url("A", "claim/"), {"name": "Eva"}).status_code == 409
    assert online.state.stored.names["A"] == "Ana"


def test_the_phone_remembers_my_name(client):
    invites(client, "Ilinca")
    assert b'value="Ilinca"' in client.get("/new/").content


def test_a_game_with_a_partner_on_paper_opens_at_once(client):
    given = {"name": "Bogdan", "partner": "Ana", "is_second": "on", "string": STRING}
    own = client.post("/paper/new/", given).url
    client.post(f"{own}send/", {"position": "H4", "word": "VENIT", "version": 0, "for_partner": 1})
    assert "E rândul tău, Bogdan" in text_of(client.get(own))


def test_a_link_can_be_pasted_on_a_phone_that_has_no_games(client):
    online = Online(2)
    assert "/open/" in text_of(client.get("/"))
    pasted = f"[1.07, 9:00] Ana: Hai! https://club.example{online.url('B')[:-1]}. Te aștept"
    assert client.post("/open/", {"link": pasted}, follow=True).status_code == 200
    assert online.url("B") in text_of(client.get("/"))
    by_link = write_link(Link(online.state.record), "https://club.example/joc/")
    assert client.post("/open/", {"link": by_link}).url == f"/pocket/#{by_link.split('#')[1]}"


@pytest.mark.parametrize(
    ("pasted", "cause"),
    [
        ("salut", "niciun link întreg"),
        ("https://example.org/g/abc", "niciun link întreg"),
        (f"https://example.org/g/{'a' * 22}/", "de pe alt site"),
    ],
)
def test_a_paste_that_opens_nothing_says_why_and_is_kept(client, pasted, cause):
    answer = client.post("/open/", {"link": pasted})
    assert answer.status_code == 422
    assert cause in text_of(answer)
    assert pasted in text_of(answer)


def test_my_games_says_who_won(client):
    online = Online(2)
    client.get(online.url("A"))
    Client().post(online.url("B", "resign/"), {"version": online.state.version})
    for role in "AB":
        Client().post(online.url(role, "confirm/"), {"version": online.state.version})
    assert "Bogdan Ai câștigat! 40 – 39" in text_of(client.get("/"))


def test_the_tools_of_adults_are_in_the_options_only(client):
    online = Online(2)
    assert "game.gcg" not in text_of(client.get(online.url("A")))
    assert "game.gcg" in text_of(client.get(online.url("A", "options/")))
