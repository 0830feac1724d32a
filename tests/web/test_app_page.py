"""The child's page on a running Sirag, and the files that it and its worker name."""

import json
import re

from tests.web.contests import Desk
from tests.web.games import Online


def test_every_address_of_the_app_gives_one_page_under_the_policy(client):
    online, entry = Online(), Desk().start().contest.entries.first()
    addresses = ["/", "/pocket/", "/pocket/index.html", f"/p/{entry.token}/"]
    addresses += [online.url(role) for role in ("A", "viewer")]
    answers = [client.get(address) for address in addresses]
    assert {answer.content for answer in answers} == {answers[0].content}
    assert b'<html lang="ro" data-server>' in answers[0].content
    assert all("script-src 'self'" in answer["Content-Security-Policy"] for answer in answers)
    assert {answer["Referrer-Policy"] for answer in answers} == {"strict-origin"}


def test_all_that_the_page_and_its_worker_name_is_served(client):
    page = client.get("/pocket", follow=True).content.decode()
    settings = client.get("/service-worker.js").content.decode().partition("\n")[0]
    kept = json.loads(settings.removeprefix("Object.assign(self, ").removesuffix(");"))
    bundled = json.loads(client.get("{FOLDER}{VERSION}/{BUNDLE}".format(**kept)).content)
    assert all(client.get(f"/pocket/{path}").text == text for path, text in bundled.items())
    named = [*re.findall(r'(?:href|src)="([^"]+)"', page), *kept["FILES"], "/pocket/worker.js"]
    assert {one for one in named if one.endswith((".css", "/main.js"))} <= {
        f"/pocket/{path}" for path in bundled
    }
    assert len(bundled) > 100
    assert {client.get(address).status_code for address in named} == {200}
    for path in ("00000000/ro/dom.js", "words-0.bin", "../settings.py"):
        assert client.get(f"/pocket/{path}").status_code == 404


def test_the_page_speaks_the_chosen_language_and_the_worker_stays_the_same(client):
    worker = client.get("/service-worker.js").content
    client.post("/preferences/", {"language": "en"})
    assert not client.cookies["language"]["httponly"]
    assert b'<html lang="en"' in client.get("/").content
    assert client.get("/service-worker.js").content == worker
