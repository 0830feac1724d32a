"""What the desk offers for publishing."""

import io
import re
import zipfile

from pypdf import PdfReader

from sirag.contest.rosters import Entrant
from sirag.door.rosters import roster_in
from sirag.web.desk.actions import players
from sirag.web.desk.carrying_over import roster_table
from sirag.web.desk.tables import as_xlsx, tables
from tests.web.contests import Desk
from tests.web.games import text_of

CHILDREN = [
    Entrant("Maria", "Pop", 2013, None, "maria@example.org", "+40722123456"),
    Entrant("Maria", "Pop", 2014, None, "alta@example.org", "+40722123457"),
    Entrant("Ana Maria", "Șoim", 2013, "Cluj"),
]


def finished():
    desk = Desk([], is_public=True)
    players.enter(desk.contest, CHILDREN)
    desk.post("players/consent/", all="")
    desk.start(3).accept_scores()
    return desk


def test_it_holds_no_year_of_birth_and_no_contact(client):
    desk = finished()
    download = desk.get("standings.xlsx")
    book = zipfile.ZipFile(io.BytesIO(download.content))
    cells = [re.sub("<.*?>", " ", book.read(name).decode()) for name in book.namelist()]
    published = [download["Content-Disposition"] + " ".join(cells)]
    published.append(text_of(client.get(f"/standings/{desk.contest.public_token}/")))
    for kind in ("standings", "diplomas"):
        pdf = PdfReader(io.BytesIO(desk.printed(kind)))
        published.append(f"{pdf.metadata} {[page.extract_text() for page in pdf.pages]}")
    for text in published:
        assert "Maria" in text
        assert re.findall(r"\b201[34]\b|722123|example", text) == []


def test_the_standings_still_give_next_years_names_and_say_what_they_lack():
    roster = roster_in(finished().get("standings.xlsx").content)
    found = sorted((one.given, one.family, one.club or "") for one in roster.players)
    assert found == [("Ana Maria", "Șoim", "Cluj"), ("Maria", "Pop", "")]
    assert "nașterii" in roster.remarks[0]
    assert "Maria Pop" in roster.remarks[1]


def test_standings_with_the_sheet_of_players_that_they_once_had_give_the_years():
    contest = finished().contest
    roster = roster_in(as_xlsx([*tables(contest), roster_table(contest)]))
    assert sorted(one.born for one in roster.players) == [2013, 2013, 2014]
