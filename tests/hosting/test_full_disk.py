"""A full disk gets a sentence, and an upload that fails takes no room."""

import errno
import os
from pathlib import Path

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import OperationalError, connection

from sirag.web import disk, scratch
from sirag.web.desk.models import Upload
from sirag.web.games.refusals import Refused
from sirag.web.inbox import uploads
from sirag.web.limits.sizes import pile_token
from tests.web.contests import Desk

pytestmark = pytest.mark.django_db(transaction=True)


def test_an_upload_that_would_fill_the_disk_is_refused(monkeypatch):
    monkeypatch.setattr(disk, "has_room_for", lambda size: size < 20)
    with pytest.raises(Refused, match="este plin"):
        uploads.take_in(Desk().contest, "a.jpg", 10, [bytes(10)])
    assert not Upload.objects.exists()


def test_an_upload_that_fills_the_database_gives_its_room_back():
    if connection.vendor != "sqlite":
        pytest.skip("the limit is SQLite's")
    contest, file = Desk().contest, Path(connection.settings_dict["NAME"])
    with connection.cursor() as cursor:
        (pages,) = cursor.execute("PRAGMA page_count").fetchone()
        cursor.execute(f"PRAGMA max_page_count = {pages + 1000}")
    try:
        with pytest.raises(OperationalError) as failure:
            uploads.take_in(contest, "a.zip", 1, [bytes(uploads.PART_SIZE)] * 20)
    finally:
        size = sum(one.stat().st_size for one in file.parent.glob(f"{file.name}*"))
        connection.close()
    assert (disk.is_full(failure.value), Upload.objects.exists()) == (True, False)
    assert size < pages * 4096 + uploads.PART_SIZE / 2


def test_a_disk_that_fills_while_a_form_is_read_gets_a_sentence(monkeypatch):
    def full(*_arguments):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    monkeypatch.setattr(scratch.NamelessFiles, "new_file", full)
    desk = Desk()
    desk.client.get(desk.url + "inbox/")
    desk.client.handler.enforce_csrf_checks, desk.client.raise_request_exception = True, False
    file = SimpleUploadedFile("a.jpg", bytes(3_000_000))
    page = desk.post(f"inbox/drop/{pile_token(desk.contest.pk)}/", files=file)
    assert (page.status_code, "este plin" in page.text) == (503, True)
