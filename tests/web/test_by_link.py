"""The pocket on a running Sirag, and a game that goes from link to server and back."""

from datetime import date

from sirag.notation.links import Contest, Correction, read_link
from sirag.web.desk.needs import glances
from sirag.web.games.days import number_of
from sirag.web.games.models import StoredGame
from tests.links.examples import NAMES, address
from tests.samples import MESSAGES, played
from tests.web.contests import Desk
from tests.web.games import Online, text_of
from tests.web.phones import PASS, period
from tests.web.piles import GAME, Inbox, last_link
from tests.web.tables import press


def test_a_game_goes_from_link_to_server_and_back(client):
    press(
        client, client.post("/referee/", {"text": address(4)}), "keep/", **{"as": "online"} | NAMES
    )
    online = Online.of(StoredGame.objects.get())
    online.play(MESSAGES[4])
    own, partners = links_of(online.do("A", "go_by_link"))
    assert (own.receiver, partners.receiver) == ("A", "B")
    assert (partners.record.game, partners.record.names) == (played(count=5), NAMES)


def links_of(snapshot):
    return [read_link(snapshot["addresses"][whose]) for whose in ("movedTo", "partner")]


def test_an_absence_and_an_open_request_go_along(clock):
    online, camp = Online(moves=2), (date(2027, 7, 5), date(2027, 7, 9))
    online.do("B", "away", **period(*camp))
    online.do("B", "correct", index=0, move=None)
    for link in links_of(online.do("A", "go_by_link")):
        assert link.absences == {"B": (camp,)}
        assert link.requests == (Correction("B", 0, None),)


def test_the_old_seats_say_where_the_game_went_and_nobody_is_late_there(clock):
    online = Online(moves=2)
    online.do("A", "go_by_link")
    for role in "AB":
        seen = online.seen_by(role)
        assert (seen["phase"], seen["awaited"], seen["mayReport"]) == ("moved", [], [])
        assert ("come_back" in seen["may"], "move" in seen["may"]) == (True, False)
        assert links_of(seen)[0].receiver == role
    assert online.seen_by("viewer")["addresses"]["movedTo"] == ""
    assert "prin link" in online.refusal("A", "move", move=PASS)
    assert online.state.stored.due_at is None

    clock.jump_to("07-20")
    back = online.do("B", "come_back")
    assert (back["phase"], back["days"]["waitingSince"]) == (
        "playing",
        number_of(date(2027, 7, 20)),
    )
    online.play(MESSAGES[2])


def test_a_contests_ban_on_look_ups_goes_along():
    moved = Desk(may_look_up=False).start().game().do("A", "go_by_link")
    assert [link.contest for link in links_of(moved)] == [Contest(1, may_look_up=False)] * 2


def test_the_desk_waits_for_such_a_games_last_link_and_accepts_it(clock):
    inbox = Inbox(way="server")
    game = inbox.game()
    game.play(*map(str, GAME.turns[:2]))
    game.do("A", "go_by_link")
    assert "continuă acum prin link" in text_of(inbox.client.get(game.url("arbiter")))
    clock.jump_to("07-20")
    inbox.client.force_login(inbox.account)
    assert (glances(inbox.contest)[0].need, inbox.pile("missing")) == ("", [game.pairing])
    inbox.drop(text=last_link(game.pairing, "A"))
    inbox.accept_all()
    assert (game.state.game, game.seen_by("B")["phase"]) == (GAME, "accepted")
