import pytest
from django.apps import apps

from sirag.web.channels.models import PushKeys
from sirag.web.desk.actions import sheets
from sirag.web.desk.digests import queue_digests
from sirag.web.desk.models import Contest, Logo, Reading
from sirag.web.jobs.models import Job
from sirag.web.jobs.running import ask_for
from sirag.web.links import new_token
from tests.web.contests import NAMES, Desk, photo_with_a_location
from tests.web.games import text_of
from tests.web.phones import Phone


def rows():
    labels = ("desk", "games", "notices", "jobs", "channels")
    models = [model for label in labels for model in apps.get_app_config(label).get_models()]
    models += map(apps.get_model, ("accounts.Invitation", "accounts.Panel"))
    return {
        model: set(model.objects.values_list("pk", flat=True))
        for model in models
        if model is not PushKeys
    }


def lived_in():
    desk = Desk(NAMES[:5], arbiter_email="contact@example.org").start()
    Logo.objects.create(contest=desk.contest, jpeg=photo_with_a_location())
    game = desk.game()
    desk.post("links/")
    desk.post("invite/")
    desk.post("print/", kind="slips")
    Job.objects.filter(kind="slips").latest("key").parts.create(data=b"%PDF")
    desk.post("rounds/", method="round_robin", count=1)
    Phone().ask_for_mail(game.url("A"), "mama@example.org")
    game.do("A", "call_arbiter")
    game.seat["A"].former_tokens.create(token=new_token())
    sheets.hand_in(game.pairing, "A", photo_with_a_location(), [1, 2])
    folder = desk.contest.folders.get()
    folder.uploads.create(size=1).parts.create(data=b"1")
    folder.pieces.create(is_photo=True)
    Reading.objects.create(folder=folder, revision=folder.revision)
    ask_for(f"search-{game.id}", "search", game=game.id)
    queue_digests()
    return desk


@pytest.mark.parametrize("is_archived", [False, True])
def test_all_its_data_goes_and_nothing_else(clock, smtp, is_archived):
    lived_in()
    before = rows()
    desk = lived_in()
    assert [model for model, found in rows().items() if not found > before[model]] == []
    if is_archived:
        desk.post("archive/")
    assert "a fost șters" in text_of(desk.post("delete/", name="cupa verii"))
    # The arbiter's account stays, and its digest is dropped when it would leave.
    owner = desk.account.recipient
    desk.account.delete(), owner.delete()
    assert rows() == before


def test_it_takes_the_contests_name():
    desk = Desk().start()
    assert "jucătorii (4), partidele (2)" in text_of(desk.get("delete/"))
    for name in ("", "Cupa"):
        desk.post("delete/", name=name)
    assert Contest.objects.exists()
