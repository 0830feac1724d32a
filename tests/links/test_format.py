"""A link holds the whole game, in few characters that nothing mangles."""

import random
import re
from dataclasses import replace
from datetime import date

import pytest

from sirag.language import Unusable
from sirag.notation import Record
from sirag.notation.links import Absence, Contest, Link, decode, read_link, write_link
from sirag.notation.links.envelope import sealed
from sirag.referee import check
from sirag.rules import Player
from sirag.rules.ruling import Ruling, RulingKind
from tests.links.examples import BASE, NAMES, address, random_link
from tests.random_games import random_game
from tests.samples import DATA, played

FIRST_VERSION = (
    "https://club.example/joc/#sirag13bqNSc4nYb5LTnbrjWzcbXk467p0MzK19wSfU7Jhv8wVnH4YBj40e"
    "KZwFQlg3PRGXuvJ2fRp42a3KqCaxczx8O2dS3KHvhGiCu60FrYW"
)


@pytest.mark.parametrize("seed", range(8))
def test_every_field_comes_back(seed):
    positions = random_game(seed)
    for link in (random_link(positions, 8 * seed + one) for one in range(8)):
        assert read_link(write_link(link, BASE)) == link


def test_links_of_the_first_version_still_open():
    link = read_link(FIRST_VERSION)
    assert link == Link(Record(played(count=2), NAMES), Player.B, Player.A, revision=1)


def test_every_field_of_the_first_version_goes_into_the_second():
    links = [decode(code) for code in (DATA / "format-2/links.txt").read_text("utf-8").split()]
    assert all(any(getattr(link, field) for link in links) for field in ("requests", "absences"))
    assert [read_link(write_link(link, BASE)) for link in links] == links


def test_a_game_as_played_keeps_its_draws():
    game = check((DATA / "messages/slip-skipped-a-tile.txt").read_text("utf-8")).record.game
    assert any(turn.move.drawn for turn in game.turns)
    assert read_link(write_link(Link(Record(game)), BASE)).record.game == game


def test_fifty_turns_take_at_most_400_characters_with_long_names_and_every_date():
    name, day = "Alexandra-Ștefania Constantinescu-Brâncoveanu", date(2027, 7, 1)
    record = Record(played("very-long", 50), dict.fromkeys(Player, name), word_list="LOC 5.0")
    link = Link(
        record,
        Player.A,
        Player.B,
        revision=9,
        floor=9,
        first_day=day,
        moved_on=day,
        last_day=day,
        absences=dict.fromkeys(Player, (Absence(day, day),)),
        reference=2**32 - 1,
        contest=Contest(3),
        stamps=dict.fromkeys(Player, 2**31 - 1),
    )
    assert len(record.game.turns) == 50
    assert re.fullmatch("#[0-9A-Za-z]{1,399}", write_link(link, BASE).removeprefix(BASE))


@pytest.mark.parametrize(
    "sent", ["{}.", "*{}*", "_{}_", "~{}~", "```{}```", "({})", "<{}>", "Uite: {} Pa", "{}\nAna"]
)
def test_marks_around_a_link_do_no_harm(sent):
    assert read_link(sent.format(address(9))).record.game == played(count=9)


@pytest.mark.parametrize("inside", ["\n", "\r\n> ", "\u200b", "\xad", "_"])
def test_a_link_that_was_wrapped_is_put_together(inside):
    link = address()
    wrapped = inside.join(link[at : at + 70] for at in range(0, len(link), 70))
    assert read_link(wrapped).record.game == played()


def test_any_cut_and_any_changed_character_is_refused():
    link = address(9)
    for at in range(len(BASE), len(link)):
        for harmed in (link[:at], link[:at] + "xy"[link[at] == "x"] + link[at + 1 :]):
            with pytest.raises(Unusable, match="tăiat sau schimbat"):
                read_link(harmed)


def test_a_newer_version_is_told_from_damage():
    with pytest.raises(Unusable, match="mai nou"):
        read_link(f"{BASE}#{sealed('3anything')}")


def test_a_sound_checksum_over_nonsense_gives_a_game_or_a_sentence():
    rng, body, refused = random.Random(1), address(name="very-long").partition("#sirag")[2][:-6], 0
    for _ in range(150):
        at = rng.randrange(1, len(body))
        try:
            read_link(f"{BASE}#{sealed(body[:at] + rng.choice('0Az') + body[at + 1 :])}")
        except Unusable:
            refused += 1
    assert refused


def test_confirmations_are_only_reported_and_reasons_stay_behind():
    ruling = Ruling(RulingKind.KEEP, "Sună la 0722 000 000")
    record = Record(played(), confirmed={Player.A: False}, rulings=(ruling,))
    read = read_link(write_link(Link(record), BASE)).record
    assert (read.confirmed, read.rulings) == ({Player.A: True}, (replace(ruling, reason=""),))


def test_a_record_past_the_limits_is_refused():
    with pytest.raises(Unusable, match="prea lung"):
        write_link(Link(Record(played(), admitted=("ZGRIBULITORILOR",) * 200)), BASE)
