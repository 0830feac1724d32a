"""Settings changed while games are running."""

from datetime import date

from sirag.rules import Player
from sirag.web.games.actions import presence
from sirag.web.games.models import Seat
from sirag.web.notices.models import Notice
from tests.web.contests import NAMES, Desk


def on_paper():
    return set(Seat.objects.filter(on_paper=True).values_list("name", flat=True))


def test_a_corrected_first_day_reaches_the_games_but_not_before_their_start(clock):
    desk = Desk(NAMES[:2], first_day=date(2027, 8, 1)).start()
    desk.change(first_day=date(2027, 6, 20))
    assert desk.game().state.stored.first_day == date(2027, 7, 1)
    clock.live_until("07-04")
    assert Notice.objects.get(kind="late").at.day == 3


def test_a_later_first_day_holds_the_reminders_back(clock):
    Desk(NAMES[:2]).start().change(first_day=date(2027, 7, 10))
    clock.live_until("07-13")
    assert Notice.objects.get(kind="late").at.day == 12


def test_ticking_paper_and_taking_it_back_leaves_everyone_as_they_were():
    desk = Desk(NAMES)
    desk.contest.entries.filter(given="Ana").update(way="paper")
    desk.start()
    for given, is_own_choice in (("Bogdan", True), ("Carla", False)):
        seat = desk.entry(given).seats.get()
        by = seat.role if is_own_choice else "arbiter"
        presence.set_on_paper(seat.game_id, Player(seat.role), True, by=by)
    desk.change(way="paper")
    assert on_paper() == set(NAMES)
    desk.change(way="server")
    assert on_paper() == set(NAMES[:3])


def test_in_a_contest_on_paper_one_players_tick_puts_nobody_online():
    desk = Desk(NAMES[:2], way="paper")
    desk.contest.entries.update(way="paper")
    desk.start().post(f"players/{desk.entry('Ana').pk}/", given="Ana", family="Țăranu", way="")
    assert on_paper() == set(NAMES[:2])
    desk.change(way="server")
    assert on_paper() == {NAMES[1]}
