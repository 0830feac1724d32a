"""Sends a page's fields back, as a browser without scripts does."""

import re
from html import unescape

_INPUT = re.compile(r'<input[^>]* name="([^"]+)" value="([^"]*)"')


def fields_of(page):
    return {name: unescape(value) for name, value in _INPUT.findall(page.text)}


def press(client, page, path="", /, **changed):
    """`changed` holds the button pressed, and what was typed."""
    typed = {name.replace("row_", "row-"): value for name, value in changed.items()}
    return client.post(page.request["PATH_INFO"] + path, fields_of(page) | typed)
