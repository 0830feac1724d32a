"""Whose seat a link opens, on phones that are shared, cleared, or in a class group."""

import pytest
from playwright.sync_api import expect

from sirag.web.games.models import Seat
from tests.browser.hands import keeps_everything, sees, tap, visit
from tests.web.games import Online
from tests.web.phones import Phone, path_of

pytestmark = pytest.mark.long


def invitation_of(name="Ana"):
    return path_of(Phone().start(name)["addresses"]["invitation"])


def join(page, invitation, name):
    visit(page, invitation)
    page.get_by_label("Cum te cheamă?").fill(name)
    page.keyboard.press("Enter")
    sees(page, f"E rândul tău, {name}")


def lose_the_signal(page):
    keeps_everything(page)
    page.context.set_offline(True)


def test_an_invitation_is_used_once_and_its_inviter_gets_her_own_seat_back(phone, picture):
    invitation, sofia, cleared = invitation_of(), phone(), phone()
    join(sofia, invitation, "Sofia")
    visit(cleared, invitation)
    sees(cleared, "Sofia a")
    picture(cleared, "invitation-taken")
    tap(cleared, "Sunt Ana")
    sees(cleared, "Sofia trebuie")
    picture(cleared, "seat-asked")
    expect(cleared.locator(".rack")).to_have_count(0)
    sofia.locator("main[data-stage=question] .primary").wait_for()
    picture(sofia, "seat-request")
    sofia.locator("main .primary").click()
    expect(cleared.locator(".rack")).to_be_visible(timeout=15_000)
    picture(cleared, "seat-given-back")
    assert cleared.url.endswith(Seat.objects.get(name="Ana").get_absolute_url())


def test_a_phone_with_a_game_joins_another_and_has_both_at_home_with_no_signal(phone):
    page = phone(service_workers="allow")
    for inviter in ("Ana", "Dan"):
        join(page, invitation_of(inviter), "Sofia")
    lose_the_signal(page)
    visit(page, "/")
    for inviter in ("Ana", "Dan"):
        sees(page, inviter)


def test_siblings_are_asked_with_no_signal_too(phone):
    online, page = Online(), phone(service_workers="allow")
    visit(page, online.url("A"))
    sees(page, "E rândul tău, Ana")
    visit(page, online.url("B"))
    tap(page, "Da, sunt Bogdan")
    lose_the_signal(page)
    visit(page, online.url("A"))
    sees(page, "Ești Ana?")
    tap(page, "Da, sunt Ana")
    sees(page, "E rândul tău, Ana")


def test_after_safari_has_cleared_the_storage_the_last_link_in_the_chat_is_my_seat(phone):
    online, page = Online(2), phone()
    visit(page, online.url("A"))
    sees(page, "E rândul tău, Ana")
    page.evaluate("() => localStorage.clear()")
    visit(page, online.url("viewer"))
    sees(page, "E rândul tău, Ana")
    page.evaluate("() => localStorage.clear()")
    visit(page, "/")
    sees(page, "Bogdan")
