"""Someone at a running Sirag, with a browser that keeps cookies and runs no scripts."""

import html
import json
import re
import urllib.parse
import urllib.request
from types import SimpleNamespace

from sirag.web.games.days import date_of
from sirag.web.pages.dates import day
from tests.web.tables import fields_of


class Visitor:
    def __init__(self, server):
        self._url = server.url
        self._browser = urllib.request.build_opener(urllib.request.HTTPCookieProcessor())

    def open(self, path, form=None):
        return self._ask(path, form and urllib.parse.urlencode(form).encode())

    def call(self, path, cookies="", **body):
        """As the app does."""
        headers = {"Content-Type": "application/json", "Cookie": cookies}
        return json.loads(self._ask(path, json.dumps(body).encode(), headers).content)

    def _ask(self, path, data, headers=None):
        request = urllib.request.Request(self._url + path, data, headers or {})
        with self._browser.open(request) as answer:
            content, path = answer.read(), urllib.parse.urlsplit(answer.url).path
        return SimpleNamespace(content=content, text=content.decode(errors="replace"), path=path)

    def press(self, path, action="", **filled):
        """Sends the page's fields back, with the button and what was typed."""
        return self.open(path + action, fields_of(self.open(path)) | filled)

    def rows(self, path):
        rows = re.findall(r"<(?:tr|li)>(.*?)</(?:tr|li)>", self.open(path).text, re.DOTALL)
        return [" ".join(html.unescape(re.sub("<[^>]*>", " ", row)).split()) for row in rows]


def shown_at(server, link):
    """The page, or for the app what it is told. It puts a guest and a day into words itself."""
    page = Visitor(server).open(link)
    app = re.fullmatch(r"/([gp])/\w+/", page.path)
    told = app and server.call(page.path + {"g": "open", "p": "games"}[app[1]])[1]
    if not told or told.get("kind") == "page":
        return html.unescape(page.text)
    seats = told.get("snapshot", {}).get("seats", {}).values()
    guests = ["Invitat" for seat in seats if not seat["name"]]
    camps = [day(date_of(days["last"])) for seat in seats for days in seat["absences"]]
    return str([told, guests, camps])
