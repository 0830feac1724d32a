"""What a visitor can make the server do is bounded."""

import io
import os
import zlib
from contextlib import suppress
from dataclasses import asdict

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import Image

from sirag.contest.rosters import Entrant
from sirag.door.pictures.pixels import open_picture
from sirag.helper import pool
from sirag.language import Unusable
from sirag.notation import write_game_file
from sirag.referee import check
from sirag.rules import Move, Player
from sirag.rules.ruling import Ruling, RulingKind
from sirag.web.desk.actions import players, preparing
from sirag.web.games import ledger
from sirag.web.games.actions import common, mediation, playing, presence
from sirag.web.games.models import EventKind
from sirag.web.games.refusals import Refused
from tests.samples import DATA, STRING
from tests.web.contests import Desk
from tests.web.games import Online
from tests.web.tables import fields_of


@pytest.mark.parametrize(
    "lines",
    ["Decizie: ajustare A 1. m\n" * 20_000, "A: " + "Ana " * 15_000],
    ids=["rulings", "name"],
)
def test_a_game_past_the_limits_gets_no_table_to_keep_it_from(client, lines):
    file = SimpleUploadedFile("joc.txt", f"Șir: {STRING}\n{lines}".encode())
    page = client.post("/referee/", {"file": file})
    assert ("draft" in fields_of(page), 'role="alert"' in page.text) == (False, True)


def saved(size, kind, mode="L", **options):
    file = io.BytesIO()
    Image.new(mode, size, "grey").save(file, kind, **options)
    return file.getvalue()


def claiming_8000_squared(kind):
    """A small picture with a large one's header, which is all that a refusal may read."""
    side = 8000
    data = bytearray(saved((64, 64), kind, "RGB", progressive=True, lossless=True))
    if kind == "PNG":
        data[16:24] = side.to_bytes(4) * 2
        data[29:33] = zlib.crc32(data[12:29]).to_bytes(4)
    elif kind == "WEBP":
        data[21:25] = (side - 1 | side - 1 << 14).to_bytes(4, "little")
    else:
        at = data.index(b"\xff\xc2") + 5
        data[at : at + 4] = side.to_bytes(2) * 2
    return bytes(data)


@pytest.mark.parametrize("kind", ["PNG", "WEBP", "JPEG"])
def test_a_picture_that_would_not_fit_in_memory_is_refused(kind):
    with pytest.raises(Unusable, match="megapixeli"):
        open_picture(claiming_8000_squared(kind), 4200)


def test_a_64_megapixel_photo_is_read():
    assert open_picture(saved((9248, 6936), "JPEG"), 1000).size == (1000, 750)


def test_the_main_one_of_a_heics_images_is_read():
    assert open_picture((DATA / "sheets/second-of-two.heic").read_bytes(), 4200).size == (500, 400)


def test_shrinking_by_bands_leaves_no_seams():
    noise, file = Image.effect_noise((701, 903), 60).convert("RGB"), io.BytesIO()
    noise.save(file, "PNG")
    shrunk = open_picture(file.getvalue(), 400)
    pairs = zip(shrunk.tobytes(), noise.resize(shrunk.size).tobytes(), strict=True)
    assert max(abs(ours - whole) for ours, whole in pairs) <= 1


def test_a_games_events_are_counted(monkeypatch):
    monkeypatch.setattr(common, "MOST_TURNS", 2)
    monkeypatch.setitem(common.MOST_EVENTS, EventKind.ASKED, 0)
    online = Online(moves=2)
    with pytest.raises(Refused, match="cel mult 2"):
        playing.make_move(online.a, Move(), 2)
    with pytest.raises(Refused, match="cel mult 0"):
        online.ask(online.a, 0)
    assert playing.resign(online.a, 2).game.resigner == "A"


@pytest.mark.parametrize(
    ("ruling", "most"),
    [(Ruling(RulingKind.KEEP, "x" * 300), 40), (Ruling(RulingKind.ADMIT, word="ZZ"), 100)],
)
def test_a_game_takes_no_more_rulings_than_its_file_can_hold(ruling, most):
    with ledger.locked(Online().id) as state:
        for _ in range(most):
            common.append(state, EventKind.RULED, "arbiter", **asdict(ruling))
    with pytest.raises(Refused, match="cel mult"):
        mediation.rule(state.stored.id, ruling)
    assert len(check(write_game_file(state.record)).record.rulings) == most


def test_a_child_is_erased_from_a_game_that_takes_no_more_rulings():
    desk = Desk().start()
    game, ruling = desk.game(), Ruling(RulingKind.KEEP)
    with ledger.locked(game.id) as state, suppress(Refused):
        for _ in range(1000):
            common.append(
                state, EventKind.RULED, "arbiter", **mediation.ruling_facts(state, ruling)
            )
    desk.post(f"players/{game.pairing.a_id}/erase/")
    assert (desk.game().pairing.a.is_erased, game.state.game.result.winner) == (True, "B")


def test_a_contests_players_and_games_are_counted(monkeypatch):
    desk = Desk()
    monkeypatch.setattr(players, "MOST_PLAYERS", 5)
    monkeypatch.setattr(preparing, "MOST_GAMES", 5)
    with pytest.raises(Refused, match="cel mult 5"):
        players.enter(desk.contest, [Entrant("Eva", "Pop"), Entrant("Ion", "Pop")])
    with pytest.raises(Unusable, match="cel mult 5"):
        desk.start(count=3)
    monkeypatch.setattr(preparing, "MOST_GAMES_A_ROUND", 1)
    with pytest.raises(Unusable, match="cel mult 1"):
        desk.start()
    assert (desk.contest.entries.count(), desk.contest.rounds.count()) == (4, 0)


@pytest.fixture
def helpers():
    yield (own := pool.Pool())
    own.close()


def test_a_helper_that_dies_over_a_sheet_is_told_of_in_a_sentence(client, helpers, monkeypatch):
    monkeypatch.setattr("sirag.web.helper.call", lambda *_task: helpers.call(os._exit, 1))
    online = Online()
    bearer = {"Authorization": f"Bearer {online.seat['A'].token}"}
    for address in (online.url("A", "sheet.pdf"), f"/api/games/{online.id}/sheet.pdf"):
        assert client.get(address, headers=bearer).status_code == 503


def test_a_child_uses_up_only_their_own_share_of_events(monkeypatch):
    monkeypatch.setattr(common, "MOST_OF_ANOTHER_KIND", 1)
    online = Online(arbiter=True)
    presence.set_on_paper(online.id, Player.A, True, by="A")
    with pytest.raises(Refused, match="cel mult 1"):
        presence.set_on_paper(online.id, Player.A, False, by="A")
    presence.set_on_paper(online.id, Player.A, False, by="arbiter")
    assert not online.state.stored.seat["A"].on_paper
