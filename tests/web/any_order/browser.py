"""A browser without scripts: it opens pages, and sends their forms as they stand."""

from html.parser import HTMLParser
from urllib.parse import urljoin
from xml.etree.ElementTree import Element, SubElement

_WITHOUT_AN_END = {"br", "col", "hr", "img", "input", "link", "meta", "source", "wbr"}


class Page:
    def __init__(self, client, response):
        assert response.status_code < 500
        self._client = client
        self.address = response.wsgi_request.get_full_path()
        root = _Parser(response.text).root
        self.main = root.find(".//main")
        complaints = root.findall(".//p[@class='flash note problem']")
        self.is_refusal = response.status_code >= 400 or bool(complaints)

    @classmethod
    def at(cls, client, address):
        return cls(client, client.get(address, follow=True))

    def find(self, path):
        return self.main.find(path)

    def all(self, path):
        return self.main.findall(path)

    def form_with(self, path):
        return next((form for form in self.all(".//form") if form.find(path) is not None), None)

    def link_ending(self, ending):
        links = (link.get("href", "") for link in self.all(".//a"))
        return next((urljoin(self.address, one) for one in links if one.endswith(ending)), None)

    def send(self, form, button=None, /, **typed):
        fields = _fields(form) | typed
        action = form.get("action", "")
        if button is not None:
            action = button.get("formaction", action)
            if name := button.get("name"):
                fields[name] = button.get("value", "")
        response = self._client.post(urljoin(self.address, action), fields, follow=True)
        return Page(self._client, response)

    def press(self, path, /, **typed):
        """Gives None if the page has no such button."""
        form = self.form_with(path)
        return None if form is None else self.send(form, form.find(path), **typed)


def text_of(element):
    return " ".join("".join(element.itertext()).split())


def _fields(form):
    fields = {}
    for control in form.iterfind(".//*[@name]"):
        if (value := _value(control)) is not None:
            fields.setdefault(control.get("name"), []).append(value)
    return fields


def _value(control):
    match control.tag, control.get("type"):
        case "input", "checkbox" | "radio":
            return control.get("value", "on") if "checked" in control.attrib else None
        case "input", kind if kind != "file":
            return control.get("value", "")
        case "textarea", _:
            return (control.text or "").removeprefix("\n")
        case "select", _:
            options = control.findall(".//option[@selected]") or control.findall(".//option")
            return options[0].get("value")
    return None


class _Parser(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.root = Element("page")
        self._open = [self.root]
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        element = SubElement(self._open[-1], tag, {name: value or "" for name, value in attrs})
        if tag not in _WITHOUT_AN_END:
            self._open.append(element)

    def handle_endtag(self, tag):
        if tag == self._open[-1].tag:
            self._open.pop()

    def handle_data(self, data):
        parent = self._open[-1]
        if len(parent):
            parent[-1].tail = (parent[-1].tail or "") + data
        else:
            parent.text = (parent.text or "") + data
