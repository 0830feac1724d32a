"""A seat is its child's: invitations, and getting a lost seat back."""

import pytest

from sirag.web.channels.models import Recipient
from sirag.web.games.models import Seat
from tests.samples import STRING
from tests.web.games import Online
from tests.web.phones import TIV, VENIT, Phone, path_of


@pytest.fixture
def ana():
    return Phone()


@pytest.fixture
def started(ana):
    return ana.start("Ana", string=STRING)


@pytest.fixture
def invitation(started):
    return started["addresses"]["invitation"]


@pytest.fixture
def sofia():
    return Phone()


@pytest.fixture
def joined(sofia, invitation):
    return sofia.join(invitation, "Sofia")["snapshot"]


def test_a_guest_gives_a_name_and_has_a_move_to_make(ana, started, invitation, sofia):
    assert (started["me"], started["seats"]["A"]["name"]) == ("B", "")
    assert sofia.open(invitation) == {"kind": "invitation", "inviter": "Ana", "guest": ""}
    assert "la fel" in sofia.join(invitation, " ana ")["detail"]
    assert "nume" in sofia.join(invitation, " ")["detail"]
    joined = sofia.join(invitation, "Sofia")["snapshot"]
    assert (joined["me"], "move" in joined["may"]) == ("A", True)
    seen = ana.see(started["id"])
    assert (seen["seats"]["A"]["name"], seen["addresses"]["invitation"]) == ("Sofia", "")
    assert seen["stamp"] != started["stamp"]


def test_an_invitation_is_never_a_seat_itself(invitation, client):
    address, token = path_of(invitation), invitation.split("/")[-2]
    assert Phone().post(address + "command", kind="resign", version=0).status_code == 404
    assert client.get(address + "game.txt").status_code == 404
    game = f"/api/games/{Seat.objects.first().game_id}"
    assert client.get(game, headers={"Authorization": f"Bearer {token}"}).status_code == 401


def test_a_used_invitation_tells_a_third_phone_who_has_it(invitation, joined):
    third, taken = Phone(), {"kind": "taken", "inviter": "Ana", "guest": "Sofia"}
    assert third.open(invitation) == taken
    assert third.join(invitation, "Sofia") == third.join(invitation, "Dan") == taken
    assert third.listed() == []


def test_joining_again_after_a_lost_answer_gives_the_same_seat(sofia, invitation, joined):
    sofia.client.cookies.clear()
    assert sofia.join(invitation, "Sofia")["snapshot"]["id"] == joined["id"]


def test_the_links_in_the_chat_open_each_childs_own_seat(ana, started, invitation, sofia, joined):
    for link in (invitation, joined["addresses"]["partner"]):
        assert ana.open(link)["snapshot"]["id"] == started["id"]
        assert sofia.open(link)["snapshot"]["id"] == joined["id"]
    assert Phone().open(joined["addresses"]["partner"])["snapshot"]["me"] is None


def test_neither_player_is_ever_told_the_others_token(ana, started, sofia, joined):
    sofia.do(joined["id"], "move", move=VENIT)
    assert joined["id"].split("/")[2] not in str([started, ana.see(started["id"])])
    assert started["id"].split("/")[2] not in str([joined, sofia.see(joined["id"])])


def test_the_inviter_who_taps_her_own_invitation_keeps_her_seat(ana, started, invitation):
    assert ana.open(invitation)["kind"] == "invitation"
    assert ana.reclaim(invitation)["snapshot"]["id"] == started["id"]


def test_a_game_on_the_phone_does_not_stand_in_the_way_of_an_invitation(invitation, sofia):
    own = sofia.start("Sofia")
    joined = sofia.join(invitation, "Sofia")["snapshot"]
    assert sofia.open(joined["id"])["snapshot"]["me"] == "A"
    assert set(sofia.listed()) == {own["id"], joined["id"]}


def test_before_a_guest_has_come_the_inviter_gets_her_seat_back_at_once(invitation, sofia):
    cleared = Phone()
    own = cleared.reclaim(invitation)["snapshot"]
    assert (own["me"], own["addresses"]["invitation"]) == ("B", invitation)
    sofia.do(sofia.join(invitation, "Sofia")["snapshot"]["id"], "move", move=VENIT)
    assert len(cleared.do(own["id"], "move", move=TIV)["game"]["moves"]) == 2


def test_after_that_the_guest_must_say_that_it_is_her(invitation, sofia, joined):
    cleared = Phone()
    waiting = cleared.reclaim(invitation)["snapshot"]
    assert (waiting["me"], waiting["may"], waiting["request"]["kind"]) == (None, [], "seat")
    assert cleared.send(waiting["id"], "resign").status_code == 403
    assert cleared.reclaim(invitation)["snapshot"]["id"] == waiting["id"]
    assert "Sofia" in Phone().reclaim(invitation)["detail"]

    asked = sofia.see(joined["id"])
    assert (asked["request"]["kind"], asked["request"]["asker"]) == ("seat", "B")
    assert "answer" in asked["may"]
    assert sofia.do(joined["id"], "answer", agrees=True)["request"] is None
    assert cleared.games([waiting])["snapshots"][0]["me"] == "B"


def test_a_stranger_whom_the_guest_refuses_gets_nothing(ana, started, invitation, sofia, joined):
    stranger = Phone()
    waiting = stranger.reclaim(invitation)["snapshot"]
    first = sofia.see(joined["id"])["request"]["id"]
    sofia.do(joined["id"], "answer", agrees=False)
    assert stranger.games([waiting]) == {"snapshots": [], "gone": [waiting["id"].split("/")[2]]}
    Phone().reclaim(invitation)
    assert sofia.refusal(joined["id"], "answer", agrees=True, request=first)
    assert ana.see(started["id"])["me"] == "B"


@pytest.mark.parametrize("has_guest", [False, True])
def test_whoever_still_has_the_seat_takes_it_back_by_using_it(ana, started, invitation, has_guest):
    ana.do(started["id"], "phone", phone="0722 123 456")
    guest, stranger = Phone(), Phone()
    seat = has_guest and guest.join(invitation, "Sofia")["snapshot"]["id"]
    stolen = stranger.reclaim(invitation)["snapshot"]["id"]
    if has_guest:
        guest.do(seat, "answer", agrees=True)
    assert "722" not in str(stranger.see(stolen))
    Seat.objects.filter(role="B").update(recipient=Recipient.objects.create())

    assert ana.see(started["id"])["me"] == "B"
    assert "detail" in stranger.open(stolen)
    assert not Recipient.objects.exists()


def test_asking_for_one_seat_has_a_limit(invitation):
    answers = [Phone().reclaim(invitation) for _ in range(11)]
    assert ["snapshot" in answer for answer in answers] == [True] * 10 + [False]


def test_a_guest_can_be_named_and_put_on_paper_and_invited_after_all(ana, started, invitation):
    here = started["id"]
    assert started["mayReport"] == ["name", "way"]
    assert ana.refusal(here, "way", onPaper=True, forPartner=True)
    ana.do(here, "name", name="Bunica", forPartner=True)
    on_paper = ana.do(here, "way", onPaper=True, forPartner=True)
    assert on_paper["seats"]["A"] | {"name": "Bunica", "way": "paper"} == on_paper["seats"]["A"]
    assert "move" in on_paper["mayReport"]
    assert Phone().join(invitation, "Dan")["kind"] == "taken"
    ana.do(here, "move", move=VENIT, forPartner=True)

    assert ana.do(here, "way", onPaper=False, forPartner=True)["addresses"]["invitation"]
    assert len(Phone().join(invitation, "Bunica")["snapshot"]["game"]["moves"]) == 1


def test_a_guest_who_has_come_is_nobody_elses_to_name_or_seat(ana, started, joined):
    assert ana.see(started["id"])["mayReport"] == []
    assert ana.refusal(started["id"], "name", name="Dan", forPartner=True)
    assert ana.refusal(started["id"], "way", onPaper=True, forPartner=True)
    assert ana.do(started["id"], "name", name="Anca")["seats"]["B"]["name"] == "Anca"


def test_between_siblings_a_message_is_for_the_one_who_is_awaited():
    game, shared = Online(moves=1), Phone()
    for role in "BA":
        shared.open(game.url(role))
    assert shared.open(game.url("viewer"))["snapshot"]["me"] == "B"
    assert shared.open(game.url("A"))["snapshot"]["me"] == "A"


def test_two_who_keep_asking_for_a_seat_leave_it_with_the_first(invitation):
    first, second = Phone(), Phone()
    own = first.reclaim(invitation)["snapshot"]["id"]
    for phone in (second, first, second, first):
        phone.client.cookies.clear()
        assert phone.reclaim(invitation)["snapshot"]["me"] == "B"
    assert Seat.objects.get(role="B").get_absolute_url() == own
