"""What is said after a chat's last move never gives a wrong game in silence."""

import json

import pytest

from sirag.referee import check
from tests.chat_endings import assert_fail_safe, chat_ending_in, endings
from tests.referee.chats import chat
from tests.samples import played, shared


def refereed(kind):
    for ending in endings(kind):
        report = check(ending.chat)
        yield ending, (list(map(str, report.record.game.turns)), bool(report.findings))


def test_changes_are_read_or_asked_about_and_everyday_talk_is_let_be():
    assert_fail_safe(list(refereed("changing")), list(refereed("everyday")))


def test_the_finding_quotes_the_talk_and_offers_the_word_in_the_same_place():
    (finding,) = check(chat(2, "B: noapte bună", "B: ba nuuu, fă-l tip, tot acolo")).findings
    assert "„ba nuuu, fă-l tip, tot acolo”" in finding.message
    assert finding.expected[:2] == ["G5 TIV", "G5 TIP"]


def test_a_change_is_found_below_any_amount_of_harmless_talk():
    said = [*["A: mersi", "B: noapte bună"] * 100, "B: las-o baltă"]
    assert check(chat(2, *said[:-1])).is_clean
    assert [one.kind for one in check(chat(2, *said)).findings] == ["unsure"]


@pytest.mark.parametrize(
    "name",
    [
        "longer-word-instead",
        "pass-in-slang",
        "pass-in-slang-first-turn",
        "stretched-word",
        "taken-back-in-slang",
    ],
)
def test_slang(name):
    path = shared(f"odd-files/talk-{name}.txt")
    rows = map(json.loads, path.with_name("expected.jsonl").read_text("utf-8").splitlines())
    expected = next(row["messages"] for row in rows if row["file"] == path.name)
    report = check(path.read_text("utf-8"))
    assert list(map(str, report.record.game.turns))[:4] == expected[:4]
    assert [one.kind for one in report.findings] == ["unsure"]


def test_the_partners_own_last_word_may_be_in_doubt_when_the_game_is_over():
    game = played("two-jokers-first")
    said = f"P: bravo / P: {game.turns[-2].word} era doar o idee"
    assert [one.kind for one in check(chat_ending_in(game, said)).findings] == ["unsure"]


def test_only_the_winner_may_say_that_she_has_won():
    game = played("two-jokers-first")
    winner, loser = "SP" if game.result.winner is game.last_turn.player else "PS"
    assert not check(chat_ending_in(game, f"{winner}: am câștigat / {loser}: m-ai bătut")).findings
    (finding,) = check(chat_ending_in(game, f"{loser}: am câștigat")).findings
    assert finding.kind == "unsure"
