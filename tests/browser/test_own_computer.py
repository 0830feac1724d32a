"""`sirag desk` as real processes, in a real browser."""

import http.client
import socket
from contextlib import closing
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

import pytest
from playwright.sync_api import expect

from tests.samples import DATA
from tests.servers import Computer, eventually, is_alive


def test_a_failure_to_start_is_shown_in_the_browser(tmp_path):
    computer = Computer(tmp_path, SIRAG_DATA=f"{__file__}/<data>")
    assert computer.run("desk").returncode == 2
    page = Path(url2pathname(urlsplit(computer.next_address()).path))
    assert "Șirag nu a putut porni" in page.read_text("utf-8")
    assert "&lt;data&gt;" in page.read_text("utf-8")
    page.unlink()


@pytest.mark.long
def test_from_the_icon_to_closing(tmp_path, device, picture):
    computer, page = Computer(tmp_path), device()
    with socket.create_server(("127.0.0.1", computer.port)), computer:
        page.goto(computer.next_address())
        assert computer.run("desk").returncode == 0
        second = computer.next_address()
        assert urlsplit(second).port == urlsplit(page.url).port != computer.port
        with closing(http.client.HTTPConnection(urlsplit(second).netloc)) as rebound:
            rebound.request("GET", urlsplit(second).path, headers={"Host": "example.org"})
            assert rebound.getresponse().status == 400

        page.get_by_role("link", name="Salvări de siguranță").click()
        page.get_by_label("Fișierul salvat").set_input_files(DATA / "format-1/backup.zip")
        page.get_by_role("button", name="Arată ce conține").click()
        contest = page.get_by_role("main").get_by_role("listitem").inner_text()
        picture(page, "computer-restore")
        page.get_by_role("button", name="Readu copia").click()
        picture(page, "computer-restoring")
        expect(page.get_by_text("Copia a fost readusă")).to_be_visible(timeout=120_000)
        expect(page.get_by_text(contest)).to_be_visible()
        picture(page, "computer-desk")
        page.get_by_role("link", name="Salvări de siguranță").click()
        page.get_by_text("făcută automat").click()
        expect(page.get_by_text("înainte de readucerea")).to_be_visible()
        picture(page, "computer-backups", whole=True)

        processes = computer.tree()
        page.goto(second)
        page.get_by_role("button", name="Închide Șirag").click()
        expect(page.get_by_text("Șirag s-a închis")).to_be_visible()
        picture(page, "computer-closed")
        assert computer.process.wait(60) == 0
        eventually(lambda: not any(map(is_alive, processes)))


@pytest.mark.long
def test_after_a_crash_that_damaged_the_data_the_last_backup_is_back(tmp_path, device):
    computer, page, data = Computer(tmp_path), device(), tmp_path / "data"
    for folder in ("backups", "desk"):
        (data / folder).mkdir(parents=True)
    (data / "backups/sirag-1.zip").write_bytes((DATA / "format-1/backup.zip").read_bytes())
    (data / "backups/sirag-2.zip").write_bytes(b"PK")
    (data / "sirag.sqlite3").write_bytes(b"not a database" * 100)
    (data / "desk/address").write_text(computer.url)
    (data / "desk/order").write_text("[]")
    with computer:
        page.goto(computer.next_address())
        expect(page.get_by_text("le-a luat locul copia de siguranță")).to_be_visible()
        assert list(data.glob("backups/*-damaged.sqlite3"))
        assert computer.run("desk", "--close").returncode == 0
        assert computer.process.wait(5) == 0
