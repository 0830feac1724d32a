"""Files of every kind find their game, or say why not."""

import io
import json
import zipfile
from email.message import EmailMessage

import pytest
from django.apps import apps
from django.core import serializers
from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import Image

from sirag.language import Unusable
from sirag.notation import Record, write_game_file
from sirag.rules import Player
from sirag.rules.ruling import Ruling, RulingKind
from sirag.sheet import draw_sheet
from sirag.web.desk.models import Part, Piece, Reading, Upload
from sirag.web.desk.tables import tables
from sirag.web.inbox.files.clues import Clues, KnownGame, Register
from sirag.web.inbox.files.copies import Copy
from sirag.web.inbox.files.examining import examine
from sirag.web.inbox.files.leaves import unpack
from sirag.web.inbox.turns import read_all
from sirag.words.shelf import built_in
from tests.door.writers import WRITERS, zipped
from tests.pencil.sheets import filled
from tests.samples import played
from tests.web.contests import NAMES, photo_with_a_location
from tests.web.games import text_of
from tests.web.piles import GAME, SCORES, Inbox, as_jpeg, last_link, printed, record_of
from tests.web.tables import press

SECRET = "mâine merg la dentist"
WHATSAPP = next(write for name, write in WRITERS.items() if name.startswith("whatsapp"))


def chat(game=GAME, senders=("Eu", "Prietenul"), string=True):
    moves = [(senders[at % 2], str(turn)) for at, turn in enumerate(game.turns)]
    opening = [(senders[0], f"Șir: {game.string}")] * string
    return [*opening, *moves[:3], (senders[0], SECRET), *moves[3:]]


def all_kept():
    models = (Upload, Part, Piece, Reading, *apps.get_app_config("inbox").get_models())
    return serializers.serialize("json", [row for one in models for row in one.objects.all()])


def mail_with(picture):
    letter = EmailMessage()
    letter["From"], letter["Subject"] = "mama@example.org", "fisa"
    letter.set_content(f"Bună ziua! {SECRET}")
    letter.add_attachment(picture, "image", "png", filename="fisa.png")
    return bytes(letter)


def scan_of(*pictures):
    pdf, (first, *others) = io.BytesIO(), (Image.open(io.BytesIO(one)) for one in pictures)
    first.convert("RGB").save(
        pdf, "PDF", save_all=True, append_images=[one.convert("L") for one in others]
    )
    return pdf.getvalue()


def test_a_pile_of_every_kind_is_filed_by_its_names_on_a_shared_string_and_accepted_at_once():
    inbox = Inbox([f"Copil {letter * 3}" for letter in "abcdefghijklmnop"], shared=True)
    games = inbox.pairings
    page = inbox.drop(
        {
            "scan.pdf": scan_of(printed(games[0]), printed(games[1])),
            "fisa.eml": mail_with(printed(games[2])),
            "toate.zip": zipped(
                {
                    "poze/1.jpg": as_jpeg(printed(games[3])),
                    "fisa.pdf": draw_sheet(record_of(games[4])),
                    "chat.zip": zipped(
                        {"_chat.txt": WHATSAPP(chat(senders=("Eu", str(games[5].b))))}
                    ),
                }
            ),
        },
        text=f"uite: {last_link(games[6], 'A')}.",
    )
    assert (inbox.pile("ready"), inbox.pile("missing")) == (games[:7], games[7:])
    assert "fără partidă" not in text_of(page)
    assert f"partida%20ta%20cu%20{str(games[7].b).replace(' ', '%20')}" in page.text
    assert "dentist" not in all_kept()
    assert "Am acceptat 7 rezultate" in text_of(inbox.accept_all())
    assert sorted(row[-1] for row in tables(inbox.contest)[0].rows) == sorted([0, 0, *SCORES * 7])


def test_what_could_be_anothers_is_not_filed_until_the_arbiter_says_whose_it_is():
    inbox = Inbox(shared=True)
    page = inbox.drop({"chat.txt": WHATSAPP(chat())})
    assert ("2 partide au acest șir" in text_of(page), inbox.pile("ready")) == (True, [])
    address = f"inbox/{Piece.objects.get().pk}/"
    assert str(GAME.turns[0]) in text_of(inbox.get(address))
    for game in reversed(inbox.pairings):
        inbox.post(f"inbox/{Piece.objects.get().pk}/", game=game.pk)
        read_all()
        assert inbox.pile("ready") == [game]
        inbox.post(f"inbox/{Piece.objects.get().pk}/", remove="")
        read_all()
    assert (inbox.pile("ready"), inbox.pile("missing")) == ([], inbox.pairings)


@pytest.mark.parametrize(
    ("clues", "number"),
    [
        (Clues("S", names={"A": "pop ana", "B": "Ion Taran"}), 1),
        (Clues("S", names={"A": "Ana Popp", "B": "Ion Țăran"}), 1),
        (Clues("S", names={"A": "Ana Pop", "B": "Dan Rus"}), None),
        (Clues("S", names={"A": "Ion Țăran", "B": "Ana Pop"}), 1),
        (Clues("S", names={"A": "Eva", "B": "Dan"}), 2),
        (Clues("S", reference=2), 2),
        (Clues("S", reference=2, names={"A": "Ana Pop", "B": "Ion Țăran"}), None),
        (Clues("S", senders=("Eu", "Mama Eva Sas")), 2),
        (Clues("S", senders=("+40 722 000 001",)), 1),
        (Clues("S", senders=("Ana Pop", "Dan Rus")), None),
        (Clues("S", senders=("Ana",)), None),
        (Clues("T", senders=("Eu",)), 3),
        (Clues("T", reference=1), 3),
        (Clues("T", names={"A": "Alt Copil", "B": "Încă Unul"}), None),
        (Clues("U", reference=1), None),
    ],
)
def test_which_game_the_clues_name(clues, number):
    register = Register(
        [
            KnownGame(1, "S", {"A": "Ana Pop", "B": "Ion Țăran"}, ("+40722000001", "")),
            KnownGame(2, "S", {"A": "Eva Sas", "B": "Dan Rus"}),
            KnownGame(3, "T", {"A": "Ana Pop", "B": "Dan Rus"}),
        ]
    )
    if number:
        assert register.number_for(clues) == number
    else:
        with pytest.raises(Unusable):
            register.number_for(clues)


@pytest.mark.parametrize("writer", WRITERS)
def test_every_kind_of_chat_gives_its_game_and_none_of_its_talk(tmp_path, writer):
    (path := tmp_path / "upload").write_bytes(WRITERS[writer](chat()))
    finds = (one for leaf in unpack("f", path) for one in examine(leaf, [], built_in()))
    find, *again = (one for one in finds if not one.is_stray)
    assert all(one.copy.rows == find.copy.rows for one in again)
    stored = json.dumps(find.copy.as_json())
    report = Copy.from_json(json.loads(stored)).refereed(Record(GAME.rewound(0)), built_in())
    assert (find.clues.string, report.record.game, report.is_clean) == (
        GAME.string.tiles,
        GAME,
        True,
    )
    assert not any(word in stored for word in ("dentist", "Prietenul"))


def test_a_chat_without_its_string_is_filed_by_its_moves_and_only_once():
    inbox = Inbox()
    inbox.drop(dict.fromkeys(("chat.txt", "chat (1).txt"), WHATSAPP(chat(string=False))))
    assert (inbox.pile("ready"), Piece.objects.count()) == (inbox.pairings[:1], 1)


def test_each_file_that_holds_no_game_says_why_and_a_chats_other_pictures_are_not_kept():
    inbox = Inbox()
    export = {"_chat.txt": WHATSAPP(chat()), "mare.jpg": photo_with_a_location(), "a.opus": b"OggS"}
    page = inbox.drop(
        {
            "export.zip": zipped(export),
            "alta.txt": write_game_file(Record(played())).encode(),
            "rupt.pdf": b"%PDF-1.7 nothing",
            "rupt.zip": zipped(export)[:90],
            "gol.txt": b"",
            "cont.zip": WRITERS["messenger-json-zip"]([("Eu", "salut"), ("Tu", "salut")]),
            "neclara.jpg": photo_with_a_location(),
        },
        text=last_link(inbox.pairings[0], "A")[:-9],
    )
    unfiled = {one.name: one for one in Piece.objects.filter(folder__pairing=None)}
    assert len(unfiled) == 8
    assert all(one.problem and one.problem in text_of(page) for one in unfiled.values())
    assert [name for name, one in unfiled.items() if one.jpeg] == ["neclara.jpg"]
    assert b"Cluj" not in bytes(unfiled["neclara.jpg"].jpeg)
    refused = inbox.post(f"inbox/{unfiled['alta.txt'].pk}/", game=inbox.pairings[0].pk)
    assert ("alt șir" in text_of(refused), inbox.pile("ready")) == (True, inbox.pairings[:1])
    inbox.post("inbox/", up_to=max(one.pk for one in unfiled.values()))
    assert Piece.objects.get().folder.pairing == inbox.pairings[0]


def test_a_game_that_waits_here_is_neither_cancelled_nor_awarded():
    inbox = Inbox(NAMES[:2])
    inbox.drop(text=last_link(inbox.pairings[0], "A"))
    assert "Rezultate de acceptat (1)" in text_of(inbox.get())
    inbox.post("rounds/1/cancel/")
    inbox.post(f"players/{inbox.pairings[0].a_id}/withdraw/")
    inbox.accept_all()
    assert inbox.game().state.scores == SCORES


def test_a_slip_is_shown_once_and_the_next_game_opens_after_it():
    inbox = Inbox(shared=True)
    for pairing in inbox.pairings:
        slipped = write_game_file(record_of(pairing)).replace("ALIPEAI 95", "ALIPEAI 59")
        inbox.drop(text=slipped)
    first, second = (inbox.game(at) for at in (0, 1))
    page = inbox.get(first.at_desk)
    assert "95" in text_of(page)
    assert press(inbox.client, page, enter="").url == inbox.url + second.at_desk
    inbox.drop(text=last_link(first.pairing, "B"))
    assert (first.state.game, inbox.pile("doubtful")) == (GAME, [second.pairing])


def test_the_daily_page_points_to_a_file_with_no_game_and_to_a_game_that_stops_short():
    desk = Inbox()

    def says():
        page = text_of(desk.get(""))
        return "Câteva fișiere primite" in page

    assert not says()
    desk.drop({"note.txt": b"La multi ani!"})
    assert says()
    desk.post("inbox/", up_to=Piece.objects.get().pk)
    begun = write_game_file(record_of(desk.pairings[0], GAME.rewound(2)))
    desk.drop({"july.txt": begun.encode()})
    assert not says()
    desk.drop({"august.txt": f"{begun}Tur 2. A1 ZEBRA 88.\n".encode()})
    assert "De verificat (1)" in text_of(desk.get())


@pytest.mark.long
def test_a_sheet_with_its_code_covered_asks_for_its_game_and_not_for_another_photo(tmp_path):
    page = filled(GAME.rewound(0))
    page.paste("white", (page.width * 84 // 100, page.height * 78 // 100, *page.size))
    page.save(path := tmp_path / "fisa.jpg")
    (find,) = examine(*unpack(path.name, path), [], built_in())
    assert find.jpeg
    assert "Alegeți partida" in find.problem


def test_a_game_in_mid_summer_shows_on_the_daily_page():
    inbox, half = Inbox(), GAME.rewound(8)
    assert "0–0" not in text_of(inbox.get())
    inbox.drop({"iulie.png": printed(inbox.pairings[0], half)})
    assert "{A}–{B}".format(**half.totals) in text_of(inbox.get())
    assert (inbox.pile("missing"), inbox.pile("doubtful")) == (inbox.pairings, [])


def test_words_outside_the_unofficial_list_are_shown_and_have_a_button_of_their_own():
    game = played("out-with-seven")
    inbox = Inbox(game=game)
    page = inbox.drop(text=write_game_file(Record(game)))
    assert ("DECOAFATE" in text_of(page), inbox.pile("ready")) == (True, [])
    inbox.accept_all()
    assert inbox.game().pairing.is_accepted


def test_the_last_link_of_a_game_is_accepted_and_its_confirmations_stay_reported():
    inbox = Inbox(way="link")
    game = inbox.game()
    assert "raportat" in text_of(inbox.drop(text=last_link(game.pairing, "B")))
    inbox.accept_all()
    assert (game.state.game, game.state.phase) == (GAME, "accepted")
    assert game.state.confirmed == {Player.A: True, Player.B: True}
    inbox.drop(text=last_link(game.pairing, "A"))
    assert (game.state.confirmed, game.state.phase) == (dict.fromkeys(Player, True), "accepted")


AWARD = Ruling(RulingKind.ADJUST, player=Player.B, number=500)


@pytest.mark.parametrize(
    ("links", "problem"),
    [
        ([{"confirmed": "A"}], "Nu au confirmat"),
        ([{"rulings": (AWARD,)}], "nu a fost dată aici"),
        ([{}, {"game": GAME.rewound(6).resign(Player.A)}], "cu turul 4"),
        ([{}, {"game": GAME.rewound(6).pass_turn()}], "cu turul 4"),
    ],
)
def test_links_that_need_a_look(links, problem):
    inbox = Inbox(NAMES[:2], way="link")
    sent = (last_link(inbox.pairings[0], who, **one) for who, one in zip("AB", links, strict=False))
    inbox.drop(text="\n".join(sent))
    assert (problem in inbox.problems(), inbox.pile("ready")) == (True, [])


def test_what_came_in_after_the_page_was_shown_is_not_accepted_unseen():
    inbox = Inbox(NAMES[:2], way="link")
    inbox.drop(text=last_link(inbox.pairings[0], "A"))
    (seen,) = inbox.stamps()
    inbox.drop(text=last_link(inbox.pairings[0], "B"))
    assert "s-a schimbat" in text_of(inbox.post("inbox/accept/", game=seen))
    assert not inbox.game().pairing.is_accepted


@pytest.mark.parametrize("action", ["players/{}/erase/", "archive/", "delete/"])
def test_all_of_it_goes_with_the_child_or_the_contest(action):
    inbox = Inbox(NAMES[:2])
    game = inbox.pairings[0]
    inbox.drop({"a.png": printed(game)}, last_link(game, "A"))
    exported = zipfile.ZipFile(io.BytesIO(inbox.get(f"players/{game.a_id}/export.zip").content))
    assert any("inbox" in name for name in exported.namelist())
    inbox.post(action.format(game.a_id), name="Cupa Verii")
    read_all()
    assert all_kept() == "[]"


def test_only_the_inboxs_own_address_takes_a_large_pile():
    inbox = Inbox(NAMES[:2])

    def status(path, files, **headers):
        pile = [SimpleUploadedFile(f"{at}.txt", b"x") for at in range(files)]
        return inbox.client.post(inbox.url + path, {"files": pile}, **headers).status_code

    guessed = f"inbox/drop/{'a' * 22}/"
    assert [status(inbox.drop_path, count) for count in (60, 201)] == [302, 400]
    assert (status(guessed, 9), status(guessed, 1, CONTENT_LENGTH="50000000")) == (400, 413)
    assert "încă 55 de fișiere" in text_of(inbox.get("inbox/"))
