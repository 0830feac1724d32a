"""What a first visit costs, up to the first "Play", with the headers of HTTP/1.1."""

import gzip
from datetime import UTC, datetime, timedelta

import pytest

from tests.browser.hands import square, tap
from tests.browser.places import Pocket

MOST_COMPRESSED, MOST_PLAIN = 100_000, 300_000


def start_at_home(page, place):
    page.goto(place.home)
    tap(page, "cu un prieten")
    page.get_by_label("Cum te cheamă").fill("Ana")
    page.get_by_text("Am un șir").click()
    page.get_by_label("Cu cine joci").fill("Bogdan")
    tap(page, "Începe partida")


def come_by_a_link(page, place):
    place.sit(page)


@pytest.mark.parametrize(
    "arrive", [come_by_a_link, pytest.param(start_at_home, marks=pytest.mark.long)]
)
def test_it_is_small_and_asks_no_other_host(place, device, arrive):
    page, responses = device(), []
    # What comes once the board stands waits for a timer.
    page.clock.install()
    page.clock.pause_at(datetime.now(UTC) + timedelta(minutes=1))
    page.on("response", lambda response: responses.append(response))
    arrive(page, place)
    square(page, "H8").tap()
    for tile in page.locator(".rack .tile").filter(has_not_text="?").all()[:2]:
        tile.tap()
    tap(page, "Joacă · ")
    page.get_by_role("button", name="Închide").wait_for()

    # The word list follows in the background, and no move waits for it.
    responses = [response for response in responses if not response.url.endswith(".bin")]
    bodies = [response.body() for response in responses]
    headers = sum(response.request.sizes()["responseHeadersSize"] for response in responses)
    assert MOST_COMPRESSED < sum(map(len, bodies)) + headers <= MOST_PLAIN
    assert sum(len(gzip.compress(body)) for body in bodies) + headers <= MOST_COMPRESSED
    addresses = [response.url for response in responses]
    assert all(address.startswith(place.home) for address in addresses)
    assert any("carriers/server" in one for one in addresses) != isinstance(place, Pocket)
