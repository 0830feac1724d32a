"""A phone that has the second release's service workers meets today's app at the same address."""

import shutil

import pytest

from sirag.pocket.site import write_site
from tests.browser.conftest import chromium, device  # noqa: F401
from tests.browser.web_space import web_space
from tests.release import released_pocket
from tests.release.todays_app import App
from tests.samples import MESSAGES
from tests.servers import Server, eventually

pytestmark = pytest.mark.long

IS_KEPT = "() => navigator.serviceWorker.controller?.scriptURL.endsWith('/{}')"


def sit_in_the_released_pocket(page, address, made):
    page.goto(f"{address}#{made['links_to_ana']['Bogdan'][0]}")
    released_pocket.tap(page, "Sunt Ana")
    page.wait_for_function(IS_KEPT.format("worker.js"))


def seat_in(made, kind):
    return next(
        f"/g/{token}/" for token, game in made["games"].items() if game["id"] == made["kinds"][kind]
    )


def test_a_pocket_that_was_written_again(released, device, tmp_path):  # noqa: F811
    release, page = released(2), device(service_workers="allow")
    shutil.copytree(release.folder / "pocket", tmp_path / "pocket")
    with web_space(tmp_path) as site:
        home = f"http://127.0.0.1:{site.server_port}/pocket/"
        sit_in_the_released_pocket(page, home, release.made)
        write_site(tmp_path / "pocket")
        app = App(page.context.new_page(), home)
        app.stands()
        app.kept_for_no_signal()
    app = App(page.context.new_page(), home)
    app.open_game_with("Bogdan")
    app.says("my turn")


def test_a_server_that_was_upgraded(released, device, tmp_path):  # noqa: F811
    release, page = released(2), device(service_workers="allow")
    shutil.copytree(release.folder / "data", tmp_path / "data")
    seat = seat_in(release.made, "blank")
    with Server(tmp_path, (release.python, "-m", "sirag")) as server:
        sit_in_the_released_pocket(page, f"{server.url}/pocket/", release.made)
        page.goto(server.url + seat)
        page.wait_for_function(IS_KEPT.format("service-worker.js"))
        page.wait_for_load_state("networkidle")
        server.kill()
        released_pocket.move_with_no_signal(page, "H4 VENIT")
        page.goto("about:blank")

        server.command = Server(tmp_path).command
        server.start()
        app = App(page, f"{server.url}/pocket/")
        app.stands()
        app.lists(["Bogdan", "Țuțu"])
        game = f"/api/games/{release.made['kinds']['blank']}"
        turns = eventually(lambda: server.call(game, None, seat.split("/")[2])[1]["turns"])
        assert [turn["message"] for turn in turns] == MESSAGES[:1]
        App(page, server.url).kept_for_no_signal()
    for address in ("/", "/pocket/"):
        App(page, server.url + address).lists(["Bogdan", "Țuțu"])


def test_the_addresses_that_were_handed_out_open_the_app(released, device, tmp_path):  # noqa: F811
    """A notice, by push or by mail, leads to a seat's address."""
    made = released(2).made
    shutil.copytree(released(2).folder / "data", tmp_path / "data")
    child = made["games"][seat_in(made, "playing").split("/")[2]]["names"]["A"].split()[0]
    personal = next(
        link for link, said in made["links"].items() if (link[:3], said) == ("/p/", child)
    )
    with Server(tmp_path) as server:
        app = App(device(), server.url + personal)
        app.stands()
        app.lists([child])

        app = App(device(), server.url + seat_in(made, "invitation"))
        app.names("Sanda te invită")
        app.join("Ana")
        app.says("my turn")

        App(device(), server.url + seat_in(made, "asked")).says("I have asked")

        page = device()
        cookies = made["cookies"].items()
        page.context.add_cookies(
            [{"name": name, "value": value, "url": server.url} for name, value in cookies]
        )
        App(page, server.url).counts_games(4)
