"""A file that was made earlier is never handed out as today's."""

import pytest

from sirag.web.bulletin import jobs as bulletin
from sirag.web.desk.actions import contests, players
from sirag.web.desk.printing import PRINTS
from sirag.web.jobs.running import run_due_jobs
from sirag.web.reports.printing import REPORTS
from tests.web.contests import NAMES, Desk
from tests.web.summers import demo_games, play_and_accept, start_round

WITH_RESULTS = [
    ("print/", "standings"),
    ("print/", "diplomas"),
    ("reports/print/", "reports"),
    ("reports/print/", "own_reports"),
    ("bulletin/", "bulletin"),
]


class Summer:
    """One result is accepted, and one game waits."""

    def __init__(self):
        self.desk = Desk(NAMES[:4])
        games = [one for one in demo_games() if one.result]
        first, self.second = start_round(self.desk.contest, games)[:2]
        play_and_accept(*first)

    def made(self, page, kind):
        address = self.desk.post(page, kind=kind).redirect_chain[-1][0] + "?download=pdf"
        run_due_jobs(dict.fromkeys([*PRINTS, *REPORTS, bulletin.KIND], lambda *_given: b"file"))
        assert self.gives(address)
        return address

    def gives(self, address):
        return self.desk.client.get(address).content == b"file"


@pytest.fixture
def summer(monkeypatch):
    monkeypatch.setattr("sirag.web.bulletin.views.form_of", lambda job, _form: job.whole_result())
    return Summer()


def test_a_new_result_outdates_the_files_that_show_results_and_no_others(summer):
    addresses = [summer.made(*one) for one in WITH_RESULTS]
    sheets = summer.made("print/", "sheets")
    play_and_accept(*summer.second)
    assert list(filter(summer.gives, [*addresses, sheets])) == [sheets]
    summer.made("print/", "diplomas")


def test_so_does_a_child_who_leaves(summer):
    address = summer.made("print/", "diplomas")
    players.withdraw(summer.second[0].a)
    assert not summer.gives(address)


def test_new_settings_outdate_all(summer):
    addresses = [summer.made("print/", kind) for kind in ("sheets", "diplomas")]
    contests.change(summer.desk.contest, {"name": "Cupa Toamnei"})
    assert not any(map(summer.gives, addresses))
