"""The arbiter at her desk. She reads its pages and presses their buttons, and knows no more."""

import re

from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client

from tests.web.any_order.browser import Page, text_of
from tests.web.any_order.model import ERASED, Row
from tests.web.contests import Desk

_MAIN_BUTTON = ".//button[@class='primary']"
_GAME = re.compile(r"/desk/\d+/games/\d+/")


class Arbiter:
    """To her, a game is the address of its result page."""

    def __init__(self):
        desk = Desk([], way="paper", age_limits=[])
        self._home = desk.url
        self._client = Client(enforce_csrf_checks=True)
        self._client.force_login(desk.account)
        self._client.cookies["language"] = "en"

    def open(self, address=""):
        return Page.at(self._client, address if address[:1] == "/" else self._home + address)

    def enter(self, names):
        page = self.open("players/")
        rows = "\n".join(["Prenume;Nume", *(name.replace(" ", ";") for name in names)])
        page.send(page.form_with(".//textarea[@name='text']"), text=rows).press(_MAIN_BUTTON)

    def start_round(self, strings):
        """Gives its games as (address, players, string), and its byes. It may have neither."""
        page = self.open("rounds/")
        form = page.form_with(".//*[@name='typed']")
        pairs = page.send(form, method="round_robin", count=1, typed="\n".join(strings))
        if pairs.address == page.address:
            return [], []
        pairs.send(pairs.all(f".//form[@action='{self._home}rounds/start/']")[-1])
        games, byes = [], []
        for line in self.open(pairs.address).all(".//ul[@class='pairs']/li"):
            players = tuple(text_of(one).split(": ")[-1] for one in line.findall("span"))
            if len(players) == 1:
                byes += players
            else:
                games.append((line.find(".//a").get("href"), players, strings[len(games)]))
        return games, byes

    def drop(self, name, data):
        page = self.open("inbox/")
        page.send(page.find(".//form[@id='drop']"), files=SimpleUploadedFile(name, data))

    def is_unfiled(self, label):
        cards = self.open("inbox/").all(".//section[@class='card problem']")
        return any(label in text_of(card) for card in cards)

    def delete_the_unfiled(self):
        while self.open("inbox/").press(".//button[@name='remove']"):
            pass

    def take_out(self, game, label):
        while True:
            page = self.open(game)
            lines = [line for line in page.all(".//li[form]") if label in text_of(line)]
            if not lines:
                return
            page.send(lines[0].find("form"), lines[0].find("form/button"))

    def offered_at_one_press(self, inbox):
        return {game for form in self._one_press_forms(inbox) for game in games_listed_in(form)}

    def accept_all(self, inbox):
        for form in self._one_press_forms(inbox):
            inbox.send(form)

    def _one_press_forms(self, inbox):
        return inbox.all(f".//form[@action='{self._home}inbox/accept/']")

    def say_who_began(self, game, colour):
        """Gives whether the desk asked."""
        page = self.open(game)
        answers = page.all(".//form[h2]//button[@name='first']")
        if answers:
            page.send(page.form_with(".//button[@name='first']"), answers[colour])
        return bool(answers)

    def versions(self, game):
        """The game's page, starting from each of the copies that differ. The longest is first."""
        page = self.open(game)
        links = (link.get("href").partition("#")[0] for link in page.all(".//*[@id='versions']//a"))
        pages = [page, *(self.open(game + link) for link in links)]
        return sorted(pages, key=lambda one: -len(one.all(".//table[@class='rows']//input")))

    def mend(self, page, at, text):
        return page.send(page.form_with(".//input[@name='draft']"), **{f"row-{at}": text})

    def accept(self, page):
        """Only a result: moves that don't end the game are left unsaved."""
        button = page.find(".//button[@name='enter']")
        if button is not None and "accept" in text_of(button):
            self.save_the_moves(page)
        else:
            page.press(".//button[@name='accept']")

    def save_the_moves(self, page):
        page.press(".//button[@name='enter']")

    def rulings_page(self, game):
        links = (link.get("href") for link in self.open(game).all(".//a"))
        return self.open(next(one for one in links if re.fullmatch(r"/g/\w+/", one)))

    def rule(self, page, kind, **typed):
        """Gives whether the desk took the ruling."""
        form = page.form_with(f".//input[@name='kind'][@value='{kind}']")
        if form is None:
            return False
        preview = page.send(form, reason="Așa am hotărât.", **typed)
        form = preview.form_with(".//input[@name='events']")
        return form is not None and not preview.send(form).is_refusal

    def accept_the_ruling(self, game):
        self.open(game).press(".//button[@name='accept']")

    def question_about(self, name, action):
        """The page that asks whether to withdraw the child, say."""
        (link,) = (one for one in self.open("players/").all(".//li//a") if text_of(one) == name)
        return self.open(self.open(link.get("href")).link_ending(f"{action}/"))

    def agree(self, question):
        """Gives whether the desk did it."""
        answer = question.press(_MAIN_BUTTON)
        return answer is not None and not answer.is_refusal

    def standings(self, names):
        """Each row that has a result, with its place. A name that is not given is an erased one."""
        found = []
        for line in self.open("standings/").all(".//tbody/tr"):
            cells = {cell.get("data-column"): text_of(cell) for cell in line}
            if "Spread" in cells:
                name = next((one for one in names if cells["Player"].startswith(one)), ERASED)
                wins = float(cells["Wins"].replace("½", ".5"))
                row = Row(name, wins, int(cells["Spread"]), int(cells["Points"]))
                found += [(cells["Place"], row)] if any(row[1:]) else []
        return found


def games_listed_in(element):
    """Once for each line that names it."""
    links = (link.get("href", "") for link in element.iterfind(".//li//a"))
    return [one for one in links if _GAME.fullmatch(one)]
