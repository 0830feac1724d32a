"""A real server's worker, and a phone that subscribed before the data moved."""

import json
from urllib.request import ProxyHandler, Request, build_opener

import pytest

from tests.samples import STRING
from tests.servers import Server, eventually


def turn_on(service, link):
    browser = build_opener(ProxyHandler({}))
    phone = service.subscribe(json.load(browser.open(f"{link}notices"))["push"]["key"])
    body, headers = json.dumps(phone.fields).encode(), {"Content-Type": "application/json"}
    browser.open(Request(f"{link}push", body, headers))
    return phone


@pytest.mark.long
def test_a_phone_is_still_told_after_a_backup_is_restored_elsewhere(tmp_path, push_services):
    service, backup = push_services(), tmp_path / "backup.zip"
    for name in ("old", "new"):
        (tmp_path / name).mkdir()
    with Server(tmp_path / "old", SIRAG_PUSH_SERVICES=service.origin) as old:
        _, game = old.call("/api/games", {"a": "Ana", "b": "Bogdan", "string": STRING})
        bogdan = turn_on(service, game["links"]["B"])
        assert old.run("backup", backup).returncode == 0
    new = Server(tmp_path / "new", SIRAG_PUSH_SERVICES=service.origin)
    assert new.run("restore", backup).returncode == 0
    with new:
        move = {"message": "H4 VENIT", "version": 0}
        assert new.call(f"/api/games/{game['id']}/moves", move, game["tokens"]["A"])[0] == 200
        assert eventually(lambda: bogdan.said)[0].startswith("E rândul tău în partida cu Ana.")
